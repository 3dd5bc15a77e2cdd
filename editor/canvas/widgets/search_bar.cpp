#include "editor/canvas/widgets/search_bar.h"

#include "editor/canvas/canvas_view.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace espalier::editor {

SearchBar::SearchBar(CanvasView& view, QWidget* parent)
    : QWidget(parent), m_view(view), m_field(new QLineEdit), m_count(new QLabel)
{
    m_field->setObjectName(QStringLiteral("searchField"));
    m_field->setAccessibleName(tr("Find in the tree"));
    m_field->setPlaceholderText(tr("Name, description or tag"));
    m_field->setMaximumWidth(280);
    m_count->setObjectName(QStringLiteral("searchCount"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    const auto addButton = [&](const QString& text, const auto& run) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(text);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, run);
        layout->addWidget(button);
    };
    layout->addWidget(m_field, 2);
    addButton(tr("Previous"), [this] { step(-1); });
    addButton(tr("Next"), [this] { step(1); });
    layout->addWidget(m_count, 1);
    addButton(tr("Done"), [this] { dismiss(); });

    connect(m_field, &QLineEdit::textChanged, &view.highlights(), &Highlights::setSearch);
    connect(&view.highlights(), &Highlights::changed, this, &SearchBar::showCount);
    connect(&view, &CanvasView::searchDismissed, this, &SearchBar::dismiss);
    hide();
}

void SearchBar::open()
{
    show();
    m_field->selectAll();
    m_field->setFocus();
    m_view.highlights().setSearch(m_field->text());
}

void SearchBar::dismiss()
{
    m_view.highlights().setSearch({});
    m_view.setFocus();
    hide();
}

void SearchBar::step(int way)
{
    const std::vector<int>& matches = m_view.highlights().matches();
    if (matches.empty())
        return;
    const painting::TreeScene& treeScene = *m_view.treeScene();
    const int current = treeScene.indexOf(m_view.edits().currentSkill());
    const auto next = way > 0 ? std::ranges::upper_bound(matches, current) - matches.begin()
                              : std::ranges::lower_bound(matches, current) - matches.begin() - 1;
    const std::string id = treeScene.skill(matches[(next + std::ssize(matches)) % std::ssize(matches)]).id;
    m_view.edits().select({id});
    m_view.tree().reveal(id, ShownTree::Distance::Readable);
}

void SearchBar::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Escape:
        dismiss();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_F3:
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void SearchBar::showCount()
{
    if (!m_view.highlights().isSearching()) {
        m_count->clear();
        return;
    }
    const std::vector<int>& matches = m_view.highlights().matches();
    if (matches.empty() || !m_view.treeScene()) {
        m_count->setText(tr("None in this tree"));
        return;
    }
    const auto current = std::ranges::find(matches, m_view.treeScene()->indexOf(m_view.edits().currentSkill()));
    m_count->setText(current == matches.end() ? tr("%1 found").arg(matches.size())
                                              : tr("%1 of %2").arg(current - matches.begin() + 1).arg(matches.size()));
}

} // namespace espalier::editor
