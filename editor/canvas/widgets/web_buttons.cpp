#include "editor/canvas/widgets/web_buttons.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/commands/canvas_commands.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace espalier::editor {

WebButtons::WebButtons(CanvasView& view, const CanvasCommands& commands, QWidget* parent) : QWidget(parent)
{
    setObjectName(QStringLiteral("webButtons"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(0);
    const auto addButton = [&](const QString& name, QMenu* menu) {
        auto* button = new QToolButton;
        button->setAccessibleName(name);
        button->setText(tr("%1 ▾").arg(name));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, menu,
                [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
        layout->addWidget(button);
        return button;
    };
    QToolButton* snap = addButton(tr("Snapping"), commands.snapMenu());
    addButton(tr("Arrange"), commands.arrangeMenu());

    const auto follow = [this, &view, snap, patterns = commands.snapMenu()->actions()] {
        snap->setText(tr("%1 ▾").arg((*std::ranges::find_if(patterns, &QAction::isChecked))->iconText()));
        setVisible(view.guide().applies());
    };
    connect(&view.guide(), &WebGuide::changed, this, follow);
    connect(&view.tree(), &ShownTree::treeSceneChanged, this, follow);
    follow();
}

} // namespace espalier::editor
