#include "editor/models/cell_typing.h"

#include "editor/document/document.h"
#include "editor/models/provisional_id.h"
#include "editor/models/typed_fields.h"
#include "model/content/fields.h"

#include <QScopedValueRollback>
#include <QUndoStack>
#include <QUuid>

#include <algorithm>
#include <utility>

namespace espalier::editor {

CellTyping::CellTyping(Document& document, CellEdit edit)
    : m_document(document), m_edit(std::move(edit)), m_seen(document.snapshot().sharedContent())
{
    connect(&document, &Document::contentChanged, this, &CellTyping::followContent);
    connect(&document.selection(), &Selection::changed, this, [this] {
        if (!m_writing)
            releaseRows();
    });
}

void CellTyping::followContent()
{
    const content::ContentPointer before = std::exchange(m_seen, m_document.snapshot().sharedContent());
    if (m_writing)
        return;
    const bool isOvertaken = std::ranges::any_of(m_edit.targets, [&](const content::Target& target) {
        return valueOfTarget(*before, target, m_edit.path) != valueOfTarget(*m_seen, target, m_edit.path);
    });
    // Going back to before the drafts would now undo someone else's change.
    forgetDrafts();
    releaseRows();
    if (isOvertaken)
        Q_EMIT overtaken();
}

void CellTyping::forgetDrafts()
{
    m_hasForgottenDrafts = m_hasForgottenDrafts || (m_drafts && m_drafts->text);
    m_drafts.reset();
}

Result<void> CellTyping::draft(const QString& text)
{
    return m_edit.part == CellEdit::Part::Id || m_edit.part == CellEdit::Part::Key ? Result<void>() : write(text);
}

bool CellTyping::settle(const QString& text)
{
    // Drafts keep out of the step that is to be joined, since they could not be taken back without it.
    const QString joins = std::exchange(m_edit.joins, {});
    if (!joins.isEmpty())
        takeBack();
    if (const Result<void> written = write(text, joins); !written) {
        m_settled.reset();
        return m_document.apply(m_edit.title, tl::unexpected(written.error()));
    }
    m_settled = text;
    if (m_drafts && (followIds() || !joins.isEmpty()))
        forgetDrafts();
    return true;
}

// Each draft starts from the snapshot before the first, so what was typed and erased leaves no trace in the file.
Result<void> CellTyping::write(const QString& text, const QString& joins)
{
    if (!m_drafts) {
        const QUndoStack& stack = m_document.undoStack();
        m_drafts = Drafts{.before = m_document.snapshot(),
                          .stepBefore = stack.command(stack.index() - 1),
                          .mergeKey = joins.isEmpty() ? QUuid::createUuid().toString() : joins};
    }
    if (m_drafts->text == text)
        return {};
    Result<edit::Snapshot> edited = m_edit.apply(m_drafts->before, m_edit.targets, text);
    if (!edited)
        return tl::unexpected(edited.error());
    if (&edited->edited() == &m_drafts->before.edited()) {
        takeBack();
        return {};
    }
    const QScopedValueRollback writing(m_writing, true);
    m_holding = m_edit.holdsRows;
    m_drafts->text = text;
    m_document.apply(m_edit.title, std::move(edited), m_drafts->mergeKey);
    return {};
}

/// Whether an id has changed. Further typing then starts from there, so that an id once saved is not forgotten.
bool CellTyping::followIds()
{
    const QScopedValueRollback writing(m_writing, true);
    const std::vector<content::Target> former = m_edit.targets;
    for (content::Target& target : m_edit.targets) {
        if (m_edit.part == CellEdit::Part::Name)
            target = letIdFollowName(m_document, target, m_drafts->mergeKey);
        else if (m_edit.part == CellEdit::Part::Id)
            target.id = m_document.content().entry(target.kind, m_drafts->before.content().find(target)).id;
    }
    return m_edit.targets != former;
}

void CellTyping::takeBack(const std::optional<QString>& former)
{
    m_settled.reset();
    const std::optional<Drafts> drafts = std::exchange(m_drafts, std::nullopt);
    const QScopedValueRollback writing(m_writing, true);
    // Saving in between ends a step, so there can be several.
    QUndoStack& stack = m_document.undoStack();
    while (drafts && drafts->text && stack.canUndo() && stack.command(stack.index() - 1) != drafts->stepBefore)
        stack.undo();
    if (former && m_edit.part != CellEdit::Part::Key && std::exchange(m_hasForgottenDrafts, false))
        m_document.apply(m_edit.title, m_edit.apply(m_document.snapshot(), m_edit.targets, *former));
}

void CellTyping::end()
{
    m_drafts.reset();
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
