#pragma once

#include "model/check/skill_search.h"

#include <map>

namespace espalier::check {

/// Why something is out of reach: the words after its id, where to point, and the skills that they name.
struct Reason {
    std::string words;
    content::Place place;
    std::vector<int> skills;
};

/// Puts into words why a skill or a discipline is out of reach.
class Reasons {
public:
    explicit Reasons(const Terrain& terrain);

    /// What is wrong with a skill's own links, whatever stands above it.
    std::optional<Reason> ownFault(int index) const;
    /// If fewer than `needed` of the links ask for a rank that exists.
    std::optional<Reason> missingRank(const std::vector<content::Prerequisite>& links, std::ptrdiff_t needed) const;
    /// `subject` is the skill that was searched for; none for a discipline.
    Reason explain(const DeadEnd& why, int subject, const content::Place& place) const;

private:
    std::string explainExclusion(const DeadEnd& why, int subject) const;
    std::string explainBudget(const DeadEnd& why) const;
    std::string explainMinSpent(int waiting, int subject) const;
    /// Names the add-ons that had a hand in it.
    std::string patchesTo(const content::Entry& entry, std::initializer_list<std::string_view> fields) const;
    /// Likewise for the nearest skills that lead to this one.
    std::string patchesAbove(int subject, std::initializer_list<std::string_view> fields) const;
    /// Likewise for the skills on which a discipline's points are spent.
    const std::string& patchesWithin(int group) const;

    const Terrain& m_terrain;
    const progress::Rulebook& m_rules;
    const content::Content& m_content;
    mutable std::map<int, std::string> m_patchesWithin;
};

} // namespace espalier::check
