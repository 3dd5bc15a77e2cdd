#include "editor/spelllab/entry_page.h"

#include "editor/document/document.h"
#include "editor/models/fields/entry_names.h"
#include "editor/models/plain_text.h"
#include "editor/panels/views/entry_table_view.h"
#include "model/check/spells/spell_evidence.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace espalier::editor {

EntryPage::EntryPage(Document& document, content::Kind kind, const QString& title, std::vector<TableColumn> columns,
                     const QList<QAction*>& commands, QWidget* parent)
    : Panel(parent), m_document(document), m_kind(kind)
{
    using content::Kind;
    // The last column may be out of sight, so a leading sentence bears the badge too.
    if (const auto sentence = columns.front().compute) {
        columns.front().compute = [this, sentence](const content::Content& shown, int entry) {
            Cell cell = sentence(shown, entry);
            cell.badge = verdict(shown, entry).badge;
            return cell;
        };
    }
    columns.push_back({.path = "verdict",
                       .title = kind == Kind::Test ? tr("Result") : tr("Problem"),
                       .compute = [this](const content::Content& shown, int entry) { return verdict(shown, entry); }});
    m_model = new EntryTableModel(document, kind, std::move(columns), this);
    const bool orderMatters = kind == Kind::Rule || kind == Kind::Spell;
    m_view = new EntryTableView(
        *m_model, orderMatters ? EntryTableView::Order::Draggable : EntryTableView::Order::Sortable, this);
    m_view->setObjectName(toQString(content::sectionOf(kind)) + QStringLiteral("Table"));
    m_view->setAccessibleName(title);
    m_view->horizontalHeader()->setStretchLastSection(true);
    connect(m_view, &EntryTableView::sourceRequested, this, &Panel::sourceRequested);

    QList<QWidget*> buttons;
    if (kind == Kind::Rule) {
        buttons.append(makeMenuButton(tr("Add Rule"), tr("Add a rule"), commands));
    } else {
        for (QAction* command : commands)
            buttons.append(makeButton(command));
    }
    arrange(makeHeading(), buttons, m_view);

    connect(&document, &Document::problemsChanged, this, &EntryPage::readProblems);
    connect(&document, &Document::settled, this, &EntryPage::readProblems);
    if (kind == Kind::Test)
        connect(&document, &Document::contentChanged, this, &EntryPage::readProblems);
    readProblems();
}

QWidget* EntryPage::makeHeading()
{
    if (m_kind == content::Kind::Spellbar) {
        QLabel* label = makeLabel();
        label->setText(tr("The animation is tuned in the preview, under Timing."));
        return label;
    }
    QLineEdit* filter = makeFilterBox(tr("Filter"));
    connect(filter, &QLineEdit::textChanged, m_view, &EntryTableView::setFilter);
    return filter;
}

void EntryPage::readProblems()
{
    const EntryNames names(m_document.content(), m_document.snapshot().editedMod());
    std::map<std::string, Cell> findings;
    bool testsRan =
        m_kind == content::Kind::Test && m_document.isSettled() && check::hasSoundRules(m_document.content());
    for (const content::Diagnostic& problem : m_document.problems()) {
        if (!problem.subject || problem.subject->kind != m_kind)
            continue;
        testsRan = testsRan && problem.code != content::Code::NotAnalysed;
        findings.try_emplace(problem.subject->id,
                             Cell{.text = names.messageOf(problem),
                                  .badge = problem.isError() ? Cell::Badge::Error : Cell::Badge::Warning});
    }
    if (findings == m_findings && testsRan == m_testsRan)
        return;
    m_findings = std::move(findings);
    m_testsRan = testsRan;
    m_model->invalidate();
}

Cell EntryPage::verdict(const content::Content& content, int entry) const
{
    if (const auto found = m_findings.find(content.entry(m_kind, entry).id); found != m_findings.end())
        return found->second;
    if (m_kind != content::Kind::Test)
        return {};
    return m_testsRan ? Cell{.text = tr("✓ Passes")} : Cell{.text = tr("Not run yet"), .tone = Cell::Tone::Muted};
}

void EntryPage::reveal(const content::Target& target)
{
    m_model->catchUp();
    m_view->scrollTo(m_view->indexOf(target, m_model->columnKey(0)));
}

void EntryPage::editField(const content::Target& target, std::string_view path)
{
    m_view->editField(target, path);
}

} // namespace espalier::editor
