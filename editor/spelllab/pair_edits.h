#pragma once

#include "model/edit/snapshot.h"
#include "model/spell/instant_bar.h"

namespace espalier::editor {

/// What two elements do to each other, by id. Under Absorb the first absorbs the second.
struct PairRule {
    content::Rule::Type type = content::Rule::Type::Cancel;
    std::string first;
    std::string second;
    std::string product;
};

content::Value fieldsOfPair(const PairRule& rule);

/// The first rule to fire when two elements are pressed, or nothing. It uses the bar, which must have nothing locked.
std::optional<spell::Fix> reactionOf(spell::InstantBar& bar, int first, int second);

/// A bar on the content's rules with nothing locked.
spell::InstantBar openBar(const content::Content& content);

/// Changes the rule that this pair has to itself. A rule that other pairs share stays, and a new one goes before it.
Result<edit::Snapshot> setPairRule(const edit::Snapshot& snapshot, const PairRule& wanted);

} // namespace espalier::editor
