#include "editor/models/typing/cell_typing.h"

#include "editor/models/typing/provisional_id.h"
#include "model/edit/fields/form_edits.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace espalier::editor {

CellTyping::CellTyping(Document& document, CellEdit edit)
    : m_document(document), m_edit(std::move(edit)), m_transaction(document.begin(m_edit.title, m_edit.joins)),
      m_seen(document.snapshot())
{
    for (const content::Target& target : m_edit.targets)
        m_entries.push_back(m_seen.handleOf(target));
    if (const int index = m_edit.targets.size() == 1 ? m_seen.content().find(m_edit.targets.front()) : content::none;
        index != content::none) {
        const content::Entry& entry = m_seen.content().entry(m_edit.targets.front().kind, index);
        m_formerText = QString::fromStdString(m_edit.part == CellEdit::Part::Id ? entry.id : entry.name);
    }
    connect(&document, &Document::contentChanged, this, &CellTyping::followContent);
    connect(&document.selection(), &Selection::changed, this, [this] {
        if (!m_writing)
            releaseRows();
    });
}

std::vector<content::Target> CellTyping::targetsIn(const edit::Snapshot& snapshot) const
{
    std::vector<content::Target> targets;
    for (const edit::Handle& entry : m_entries) {
        if (auto target = snapshot.targetOf(entry))
            targets.push_back(std::move(*target));
    }
    return targets;
}

void CellTyping::followContent()
{
    const edit::Snapshot before = std::exchange(m_seen, m_document.snapshot());
    if (m_writing)
        return;
    const auto valueIn = [this](const edit::Snapshot& snapshot, const edit::Handle& entry) {
        const auto target = snapshot.targetOf(entry);
        return target ? edit::formValue(snapshot.content(), target->kind, snapshot.content().find(*target), m_edit.path)
                      : content::Value();
    };
    const bool isOvertaken = std::ranges::any_of(
        m_entries, [&](const edit::Handle& entry) { return valueIn(before, entry) != valueIn(m_seen, entry); });
    releaseRows();
    if (isOvertaken) {
        m_transaction.commit();
        m_hasChangedId = false;
        Q_EMIT overtaken();
    }
}

Result<void> CellTyping::update(const QString& text)
{
    return m_edit.part == CellEdit::Part::Id || m_edit.part == CellEdit::Part::Key ? Result<void>() : write(text);
}

bool CellTyping::settle(const QString& text)
{
    m_settled.reset();
    const std::vector<content::Target> before = targetsIn(m_document.snapshot());
    if (!m_document.report(write(text)))
        return false;
    m_settled = text;
    // A save may be about to store the new id, so a further change must keep it as an alias.
    if (m_edit.part == CellEdit::Part::Id)
        m_transaction.commit();
    if (m_edit.part == CellEdit::Part::Name && m_transaction.isPending()) {
        const QScopedValueRollback writing(m_writing, true);
        for (const content::Target& target : targetsIn(m_document.snapshot()))
            letIdFollowName(m_document, target, m_transaction);
    }
    m_hasChangedId = m_hasChangedId || (!m_transaction.isPending() && before != targetsIn(m_document.snapshot()));
    return true;
}

Result<void> CellTyping::write(const QString& text)
{
    if (m_transaction.isPending() && m_written == text)
        return {};
    const QScopedValueRollback writing(m_writing, true);
    return m_transaction.update([&](const edit::Snapshot& snapshot) {
        const std::vector<content::Target> targets = targetsIn(snapshot);
        Result<edit::Snapshot> edited = targets.empty() ? snapshot : m_edit.apply(snapshot, targets, text);
        if (edited && &edited->edited() != &snapshot.edited()) {
            m_holding = m_edit.holdsRows;
            m_written = text;
        }
        return edited;
    });
}

void CellTyping::cancel()
{
    m_settled.reset();
    const QScopedValueRollback writing(m_writing, true);
    m_transaction.cancel();
    // A change of id is committed at once, so the former text is typed back.
    if (std::exchange(m_hasChangedId, false) && !m_formerText.isEmpty())
        m_document.report(write(m_formerText));
}

void CellTyping::end()
{
    m_transaction.commit();
    releaseRows();
    if (const std::optional<QString> text = std::exchange(m_settled, std::nullopt); text && m_edit.committed)
        m_edit.committed(*text);
}

void CellTyping::releaseRows()
{
    if (std::exchange(m_holding, false))
        Q_EMIT rowsReleased();
}

} // namespace espalier::editor
