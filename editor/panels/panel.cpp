#include "editor/panels/panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace espalier::editor {
namespace {

/// Escape empties it, and Down or Enter goes on to the results.
class FilterBox : public QLineEdit {
public:
    explicit FilterBox(QWidget* panel) : QLineEdit(panel) {}

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape && !text().isEmpty())
            clear();
        else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            parentWidget()->setFocus(Qt::TabFocusReason);
        else
            QLineEdit::keyPressEvent(event);
    }
};

} // namespace

Panel::Panel(QWidget* parent) : QWidget(parent) {}

void Panel::arrange(QWidget* wide, const QList<QWidget*>& tools, QWidget* view)
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 6);
    bar->setSpacing(4);
    bar->addWidget(wide, 1);
    for (QWidget* tool : tools)
        bar->addWidget(tool);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(view, 1);
    QWidget* previous = wide;
    for (QWidget* next : tools + QList<QWidget*>{view})
        setTabOrder(std::exchange(previous, next), next);
    setFocusProxy(view);
}

QLineEdit* Panel::makeFilterBox(const QString& name)
{
    auto* box = new FilterBox(this);
    box->setObjectName(QStringLiteral("filter"));
    box->setAccessibleName(name);
    box->setPlaceholderText(name);
    box->setClearButtonEnabled(true);
    return box;
}

QToolButton* Panel::makeButton(QAction* action)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setAutoRaise(true);
    return button;
}

QToolButton* Panel::makeMenuButton(const QString& text, const QString& toolTip, const QList<QAction*>& actions)
{
    auto* action = new QAction(text + QStringLiteral(" ▾"), this);
    action->setToolTip(toolTip);
    QToolButton* button = makeButton(action);
    button->setAccessibleName(toolTip);
    auto* menu = new QMenu(button);
    menu->addActions(actions);
    connect(action, &QAction::triggered, menu, [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QLabel* Panel::makeLabel()
{
    auto* label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* Panel::makeFootnote(int lines)
{
    constexpr int margin = 6;
    QLabel* label = makeLabel();
    label->setObjectName(QStringLiteral("footnote"));
    label->setWordWrap(true);
    label->setMargin(margin);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    label->setMinimumHeight(lines * fontMetrics().lineSpacing() + 2 * margin);
    return label;
}

void Panel::askText(const QString& title, const QString& label, const QString& text,
                    std::function<void(const QString&)> done)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    dialog->findChild<QLineEdit*>()->setAccessibleName(title);
    connect(dialog, &QInputDialog::textValueSelected, this, std::move(done));
    dialog->open();
}

} // namespace espalier::editor
