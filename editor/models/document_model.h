#pragma once

#include "editor/models/keyed_model.h"
#include "model/content/content.h"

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

/// A model of a document. It holds on to the content that it shows, so it may fall behind while it is hidden.
class DocumentModel : public KeyedModel {
    Q_OBJECT

public:
    Document& document() const { return m_document; }
    const content::Content& shown() const { return *m_shown; }
    int editedMod() const { return m_editedMod; }

    /// The entry that a row stands for.
    virtual std::optional<content::Target> targetAt(const QModelIndex& index) const = 0;
    virtual std::optional<SourceLocation> locationAt(const QModelIndex& index) const;

protected:
    DocumentModel(Document& document, QObject* parent);

    /// For the document's current content, which becomes `shown` when the plan is adopted.
    virtual Plan planFor(const content::Content& content) = 0;

    /// An entry's name with its icon, toned down if it is another mod's.
    Cell nameCell(content::Kind kind, int entry) const;
    QString entryToolTip(content::Kind kind, int entry) const;

private:
    Plan plan() final;

    Document& m_document;
    content::ContentPointer m_shown;
    int m_editedMod = content::none;
};

} // namespace espalier::editor
