#pragma once

#include "model/content/fields/fields.h"

#include <functional>

/// The one place that knows where ids stand in each type of field.
namespace espalier::edit {

struct WrittenId {
    content::Kind kind = content::Kind::Skill;
    content::Value id;
    bool maybeSpell = false; ///< in `unlocks`, where an id that is no element's is a spell's
    bool isEmbedded = false; ///< in a key, a formula, a take or a count by tag, and so no value by itself
};

/// Gives what is to stand in an id's place; nothing takes it out.
using IdChanger = std::function<content::Value(const WrittenId&)>;

bool holdsReferences(const content::Field& field);

/// A field's value with each id changed. What cannot do without an id goes with it: a link, an effect, a formula, or
/// a list or a map that loses its last item. What does not change keeps its spelling, as does the rest of a formula.
content::Value withEachId(const content::Field& field, const content::Value& value, const IdChanger& change);

/// The same for the value at a path within a field of stats, such as `crit.percent`.
content::Value withEachIdInAmounts(const content::Field& field, const content::Value& amounts, const IdChanger& change);

/// The kind and the index of what an id means in that mod. The index is `none` if it means nothing.
std::pair<content::Kind, int> meaningIn(const content::Content& content, int mod, const WrittenId& written);

} // namespace espalier::edit
