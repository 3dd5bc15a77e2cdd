#pragma once

#include "model/edit/entry_edits.h"

#include <QString>

/// Between fields and the text that is typed or pasted into them.
namespace espalier::editor {

class Document;

struct TypedField {
    content::Target target;
    std::string path;
    QString text;
};

struct Renaming {
    content::Target before;
    content::Target after;
};

struct TypedEdit {
    edit::Snapshot snapshot;
    bool changed = false;
    std::vector<Renaming> renamings;
};

/// With the edited mod's ids bare.
QString fieldText(const content::Content& content, int editedMod, content::Kind kind, int entry, std::string_view path);

/// Text that a field shows already is left out, so that pasting a block back writes only what differs.
Result<TypedEdit> withTyped(const edit::Snapshot& snapshot, std::span<const TypedField> typed);
/// That as one undo step. An entry whose id changes stays selected.
bool applyTyped(Document& document, const QString& title, std::span<const TypedField> typed);

} // namespace espalier::editor
