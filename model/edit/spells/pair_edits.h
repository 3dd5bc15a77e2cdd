#pragma once

#include "model/edit/entry_edits.h"
#include "model/spell/instant_bar.h"

namespace espalier::edit {

/// What two elements do to each other, by id. Under Absorb the first absorbs the second.
struct PairRule {
    content::Rule::Type type = content::Rule::Type::Cancel;
    std::string first;
    std::string second;
    std::string product;
    bool ordered = false; ///< for Combine and Cancel: only if the first is the older
};

/// For two elements that do not react yet, if there are such. The content must have an element.
Value fieldsOfNewRule(const content::Content& content, content::Rule::Type type);

/// The first rule to fire when two elements are pressed, or nothing. It uses the bar, which must have nothing locked.
std::optional<spell::Fix> reactionOf(spell::InstantBar& bar, int first, int second);

/// A bar on the content's rules with nothing locked.
spell::InstantBar openBar(const content::Content& content);

/// Changes the rule that this pair has to itself. A rule that other pairs share stays, and a new one goes before it.
Result<Snapshot> setPairRule(const Snapshot& snapshot, const PairRule& wanted);

} // namespace espalier::edit
