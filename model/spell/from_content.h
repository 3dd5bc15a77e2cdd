#pragma once

#include "model/content/content.h"
#include "model/spell/animation/timing.h"
#include "model/spell/rules/rule_table.h"

namespace espalier::spell {

/// Elements, rules and spells keep their indices. Broken rules and spells never apply.
Definition definitionOf(const content::Content& content);
std::shared_ptr<const RuleTable> tableOf(const content::Content& content);
Timing timingOf(const content::Spellbar& spellbar);

/// The same elements after the content changed, less those that are gone.
Bar carryOver(const Bar& bar, const content::Content& before, const content::Content& after);

/// The parts of a rule as Rule::parts holds them.
std::vector<content::Part> partsOf(const content::Rule& rule);

/// What players call one of RuleTable::modes(): the name that the spellbar gives it, or else its id.
std::string modeNameOf(const content::Content& content, std::string_view mode, std::string_view language = {});

/// The ids of some elements, and their keys with spaces between. An element without a key goes by its id.
std::vector<std::string> idsOf(const content::Content& content, std::span<const int> elements);
std::string keysOf(const content::Content& content, std::span<const int> elements);

/// Ids as a list, for a mod's file or for JSON.
content::Value idList(const std::vector<std::string>& ids);

} // namespace espalier::spell
