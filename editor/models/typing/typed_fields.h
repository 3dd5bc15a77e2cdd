#pragma once

#include "model/edit/entry_edits.h"

#include <QString>

/// Between fields and the text that is typed or pasted into them.
namespace espalier::editor {

struct TypedField {
    content::Target target;
    std::string path;
    QString text;
};

/// With the edited mod's ids bare.
QString fieldText(const content::Content& content, int editedMod, content::Kind kind, int entry, std::string_view path);

/// See edit::setFormTexts.
Result<edit::Snapshot> withTyped(const edit::Snapshot& snapshot, std::span<const TypedField> typed);

} // namespace espalier::editor
