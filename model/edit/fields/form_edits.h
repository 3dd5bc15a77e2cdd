#pragma once

#include "model/edit/fields/typed_edits.h"

/// Fields as a form shows and takes them. A link that holds both ways is listed at both its ends, whichever writes it,
/// and a tag or a stat can be created where it is first named.
namespace espalier::edit {

/// Before a name, in place of a tag's id in `tags` or a stat's in `effects`, it asks for a new entry.
inline constexpr char newEntrySign = '+';

/// As statedValue and statedText, with the partners that the other side wrote.
Value formValue(const content::Content& content, Kind kind, int index, std::string_view path);
std::string formText(const content::Content& content, int editedMod, Kind kind, int index, std::string_view path);

/// As setTyped, for such texts.
Result<Snapshot> setFormTexts(const Snapshot& snapshot, std::span<const TypedText> typed,
                              const FieldNamer& labelOf = {});

/// A map less the keys that ask for new entries, which cannot be validated yet.
Value withoutNewEntries(const Value& map);

/// As setIcon, for the option at that position in each skill.
Result<Snapshot> setOptionIcon(const Snapshot& snapshot, std::span<const Target> skills, int option,
                               std::string_view fileName, std::string bytes);

} // namespace espalier::edit
