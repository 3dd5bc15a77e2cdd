#pragma once

#include "model/check/skills/skill_search.h"
#include "model/content/problems/skill_blame.h"

namespace espalier::check {

/// Why something is out of reach: the words after its id, where to point, and the skills that they name.
struct Reason {
    std::string words;
    content::Place place;
    std::vector<int> skills;
    std::optional<content::Fix> fix;
};

/// Puts into words why a skill or a discipline is out of reach.
class Reasons {
public:
    explicit Reasons(const Relaxation& relaxed);

    /// What is wrong with the links of a skill or a gate, whatever stands above it.
    std::optional<Reason> ownFault(int node) const;
    Reason explainSkill(const DeadEnd& why, int skill, const content::Place& place);
    Reason explainGate(const DeadEnd& why, int discipline);
    /// For skills that wait for one another, of which this one lacks only ways in and has `available` of them.
    Reason explainCutOff(int skill, int available, bool isAlone);

private:
    /// If too few links of the clause, which those fields of `holder` make, ask for a rank that exists.
    std::optional<Reason> missingRank(const content::Clause& clause, const content::Entry& holder,
                                      const content::FieldNames& fields) const;
    /// `subject` is the skill that was searched for; none for a discipline.
    Reason explain(const DeadEnd& why, int subject, const content::Place& place, content::Blame blame);
    std::string explainExclusion(const DeadEnd& why, int subject) const;
    std::string explainBudget(const DeadEnd& why) const;
    std::string explainMinSpent(const DeadEnd& why, int subject) const;
    std::string explainCircle(const DeadEnd& why, int subject) const;
    std::string explainOneStart(const DeadEnd& why) const;
    std::string explainTagCount(const DeadEnd& why, int subject) const;
    std::string explainTagMax(const DeadEnd& why, int subject) const;
    /// `it` for the subject.
    std::string nameOf(int node, int subject) const;
    /// The one that heeds the fields that can lead to this dead end.
    content::SkillBlame& blameFor(const DeadEnd& why);

    const Relaxation& m_relaxed;
    const progress::Rulebook& m_rules;
    const content::Content& m_content;
    content::SkillBlame m_linkBlame;
    content::SkillBlame m_priceBlame;
    content::SkillBlame m_everyBlame;
    bool m_choosesOnlyAmongAny = true;
    mutable std::map<int, content::Blame> m_rankBlames; ///< by skill
};

} // namespace espalier::check
