#pragma once

#include "editor/models/base/keyed_model.h"
#include "editor/models/fields/entry_names.h"
#include "editor/models/typing/cell_typing.h"
#include "model/edit/entry_edits.h"

#include <QPointer>

namespace espalier::editor {

class Document;

/// A place in a mod's files, to be opened in the user's text editor.
struct SourceLocation {
    QString file;
    int line = 0;
    int column = 0;

    bool operator==(const SourceLocation&) const = default;
};

/// None if the entry is written nowhere, or in a pack.
std::optional<SourceLocation> locationOf(const content::Content& content, const content::Place& place);

/// An entry's name with its icon.
Cell entryCell(const content::Content& content, content::Kind kind, int entry);

/// A model of a document. It holds on to the content that it shows, so it may fall behind while it is hidden.
class DocumentModel : public KeyedModel {
    Q_OBJECT

public:
    Document& document() const { return m_document; }
    const content::Content& shown() const { return *m_shown; }
    const content::ContentPointer& sharedShown() const { return m_shown; }
    int editedMod() const { return m_editedMod; }
    /// Of the shown content.
    const EntryNames& names() const { return m_names; }

    /// The entry that a row stands for.
    virtual std::optional<content::Target> targetAt(const QModelIndex& index) const = 0;
    /// The first cell of an entry's row; invalid if there is none. By default it asks each top row's `targetAt`.
    virtual QModelIndex rowOf(const content::Target& target) const;
    virtual std::optional<SourceLocation> locationAt(const QModelIndex& index) const;

    /// For the editor of an editable cell.
    std::unique_ptr<CellTyping> startTyping(const QModelIndex& index);
    /// With Qt::EditRole, as if the text had been typed and entered.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    /// Adds an entry whose id is provisional; a skill joins that discipline. Naming it here joins the same undo step.
    std::optional<content::Target> addEntry(content::Kind kind, int discipline = 0);
    /// The targets are of one kind.
    bool removeEntries(const std::vector<content::Target>& targets, edit::Orphans orphans = edit::Orphans::Leave);

protected:
    DocumentModel(Document& document, QObject* parent);

    /// For the document's current content, which becomes `shown` when the plan is adopted.
    virtual Plan planFor(const content::Content& content) = 0;

    /// Whether rows are on show, and that content has the same entries of a kind, in the same order, as the shown one.
    bool showsSameEntries(const content::Content& content, content::Kind kind) const;

    /// For Plan::renamedKey: the id that an entry of the shown content has in the document; none if it is gone.
    std::optional<std::string> presentId(const content::Target& shownTarget) const;
    /// The undo step that the naming of an entry joins.
    StepId stepOfAdding(const content::Target& target) const;

    /// Must be overridden by a model with editable cells.
    virtual CellEdit editAt(const QModelIndex& /*index*/) { return {}; }

    /// Its `entryCell`, toned down if it is another mod's.
    Cell nameCell(content::Kind kind, int entry) const;
    QString entryToolTip(content::Kind kind, int entry) const;

private:
    Plan plan() final;
    bool isHeld() const final { return m_typing && m_typing->holdsRows(); }

    Document& m_document;
    content::ContentPointer m_shown;
    int m_editedMod = content::none;
    edit::Handles m_handles;
    EntryNames m_names;
    QPointer<CellTyping> m_typing;
    content::Target m_lastAdded;
    StepId m_addingStep = StepId::None;
};

} // namespace espalier::editor
