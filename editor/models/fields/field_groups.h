#pragma once

#include "model/content/fields/fields.h"

#include <QString>

/// Where the inspector shows a field, and whether.
namespace espalier::editor {

/// The inspector's headings, in its order.
enum class FieldGroup : std::uint8_t { General, Behaviour, Requirements, Data, Layout, Animation, Upkeep };

QString groupLabel(FieldGroup group);
FieldGroup groupOf(content::Kind kind, const content::Field& field);
/// The kind's fields, with those that say what an entry is first.
std::vector<const content::Field*> fieldsByUse(content::Kind kind);

/// Whether there is any element, rule or spell, or a setting of the spellbar.
bool hasSpells(const content::Content& content);
/// The fields that any entry of that kind gives.
content::FieldSet fieldsInUse(const content::Content& content, content::Kind kind);

enum class Relevance : std::uint8_t {
    None,  ///< it has no effect on the entry, as slots in a web
    Spare, ///< the mods do without it so far
    Plain,
};

/// `inUse` is from `fieldsInUse`.
Relevance relevanceOf(const content::Content& content, content::Kind kind, int entry, const content::Field& field,
                      const content::FieldSet& inUse);

} // namespace espalier::editor
