#pragma once

#include "model/content/fields/fields.h"

#include <QString>

/// What the editor calls fields and kinds.
namespace espalier::editor {

/// Made from the field's name. For a key within `data`, the key.
QString fieldLabel(std::string_view path);
QString fieldHelp(const content::Field& field);
QString kindLabel(content::Kind kind);
/// "Skills".
QString sectionLabel(content::Kind kind);
/// "Drop oldest" for `drop_oldest`.
QString keywordLabel(std::string_view keyword);

} // namespace espalier::editor
