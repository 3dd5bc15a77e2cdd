#include "model/check/skills/unreachable.h"

#include "model/check/skills/unreachable_reasons.h"
#include "model/check/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace espalier::check {
namespace {

class ReachReport {
public:
    ReachReport(const progress::Rulebook& rules, const Cycles& cycles)
        : m_rules(rules), m_content(rules.content()), m_relaxed(rules, cycles), m_reasons(m_relaxed),
          m_verdicts(rules.skillCount()), m_gateVerdicts(m_content.disciplines.size())
    {
    }

    std::vector<content::Diagnostic> run(const StopToken& stop) &&
    {
        decide(stop);
        for (int discipline = 0; discipline < std::ssize(m_content.disciplines); ++discipline) {
            reportGate(discipline);
            reportSkillsOf(discipline);
        }
        if (m_found.empty())
            reportFirstUnreachable();
        reportUndecided();
        return std::move(m_found);
    }

private:
    void decide(const StopToken& stop)
    {
        const std::vector<bool> reached = reachedGreedily(m_relaxed);
        SkillSearch search(m_relaxed);
        for (int index = 0; index < std::ssize(m_gateVerdicts); ++index) {
            const content::Discipline& discipline = m_content.disciplines[index];
            if (std::ranges::none_of(discipline.skills, [&](int skill) { return reached[skill]; }))
                m_gateVerdicts[index] = search.find(m_rules.gateOf(index));
        }
        for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
            if (reached[skill] || m_relaxed.excused[skill])
                m_verdicts[skill].type = Verdict::Type::Reachable;
            else if (m_relaxed.positions[skill] == content::none || isShut(m_rules.groupOf(skill)))
                m_verdicts[skill] = {Verdict::Type::Unreachable, {DeadEnd::Type::MinSpent, skill}};
        }
        for (const int skill : m_relaxed.order) {
            if (m_verdicts[skill].type == Verdict::Type::Unknown && !stop.isRequested())
                m_verdicts[skill] = search.find(skill);
            if (isUnreachable(skill))
                search.ruleOut(skill);
        }
    }

    bool isShut(int discipline) const { return m_gateVerdicts[discipline].type == Verdict::Type::Unreachable; }
    bool isUnreachable(int skill) const { return m_verdicts[skill].type == Verdict::Type::Unreachable; }
    bool anyUnreachable(std::span<const content::Link> links) const
    {
        return std::ranges::any_of(links, [&](const content::Link& link) { return isUnreachable(link.from); });
    }

    void reportGate(int index)
    {
        const content::Discipline& discipline = m_content.disciplines[index];
        if (!isShut(index))
            return;
        std::optional<Reason> reason = m_reasons.ownFault(m_rules.gateOf(index));
        if (!reason && !anyUnreachable(m_rules.links().linksInto(m_rules.gateOf(index))))
            reason = m_reasons.explainGate(m_gateVerdicts[index].why, index);
        if (reason)
            report(content::Kind::Discipline, index, "discipline " + discipline.id + " can never be opened", *reason);
    }

    void reportSkillsOf(int discipline)
    {
        const content::Discipline& entry = m_content.disciplines[discipline];
        std::set<int> enteredTiers;
        for (const int skill : entry.skills) {
            if (!isUnreachable(skill) && !m_relaxed.excused[skill])
                enteredTiers.insert(m_content.skills[skill].tier);
        }
        std::vector<int> shutOutByTier;
        for (const int index : entry.skills) {
            if (!isUnreachable(index))
                continue;
            const content::Skill& skill = m_content.skills[index];
            if (const std::optional<Reason> reason = m_reasons.ownFault(index))
                reportSkill(index, *reason);
            else if (isBelowUnreachable(index))
                continue;
            else if (!enteredTiers.contains(skill.tier) && isHeldUpByTier(index))
                shutOutByTier.push_back(index);
            else
                reportSkill(index, m_reasons.explainSkill(m_verdicts[index].why, index, skill.place));
        }
        if (!shutOutByTier.empty())
            reportTier(discipline, shutOutByTier);
    }

    bool isBelowUnreachable(int index) const
    {
        const content::Skill& skill = m_content.skills[index];
        const auto isAvailable = [&](const content::Link& link) { return !isUnreachable(link.from); };
        const DeadEnd& why = m_verdicts[index].why;
        const bool lacksOwnPoints = m_rules.minSpentOf(index) > m_relaxed.mostSpent[skill.discipline];
        return isShut(skill.discipline) || !allHold(m_rules.links().clausesOf(index), isAvailable) ||
               (anyUnreachable(m_rules.links().linksInto(index)) && !lacksOwnPoints) ||
               (why.type == DeadEnd::Type::Prerequisite && !why.oneOfSeveral);
    }

    bool isHeldUpByTier(int skill) const
    {
        const content::Tier* tier = m_rules.tierOf(skill);
        const DeadEnd& why = m_verdicts[skill].why;
        if (!tier || tier->minSpent == 0 || tier->minSpent < m_content.skills[skill].minSpent.wholeAt(1))
            return false;
        const std::optional<int> budget = m_rules.group(m_rules.groupOf(skill)).budget;
        return (why.type == DeadEnd::Type::MinSpent && why.skill == skill) ||
               (budget && tier->minSpent + m_rules.priceOf(skill, 1) > *budget);
    }

    // Only the first tier that cannot be entered is reported: the later ones lack the points that would be spent in it.
    void reportTier(int index, std::vector<int> skills)
    {
        const content::Discipline& discipline = m_content.disciplines[index];
        std::ranges::stable_sort(skills, {}, [&](int skill) { return m_rules.minSpentOf(skill); });
        const int first = skills.front();
        Reason reason = m_reasons.explainSkill(m_verdicts[first].why, first, discipline.place);
        reason.skills = skills;
        report(content::Kind::Discipline, index,
               fmt::format("tier {} of {} can never be entered, which shuts out {}", m_rules.tierOf(first)->id,
                           discipline.id, listSkills(m_content, skills)),
               reason);
    }

    void report(content::Kind kind, int index, const std::string& headline, const Reason& reason)
    {
        content::Diagnostic& problem = m_found.emplace_back(
            m_content.problem(content::Code::Unreachable, kind, index, reason.place, headline + ": " + reason.words));
        for (const int skill : reason.skills) {
            if (kind != content::Kind::Skill || skill != index)
                problem.ids.push_back(m_content.skills[skill].id);
        }
    }

    // Where links loop through a gate, every unreachable skill can lie below another, and none has been reported yet.
    void reportFirstUnreachable()
    {
        const auto first = std::ranges::find_if(
            m_relaxed.order, [&](int skill) { return isUnreachable(skill) && !isShut(m_rules.groupOf(skill)); });
        if (first != m_relaxed.order.end())
            reportSkill(*first, m_reasons.explainSkill(m_verdicts[*first].why, *first, m_content.skills[*first].place));
    }

    void reportSkill(int skill, const Reason& reason)
    {
        report(content::Kind::Skill, skill, m_content.skills[skill].id + " can never be unlocked", reason);
    }

    void reportUndecided()
    {
        std::vector<int> skills;
        std::ranges::copy_if(m_relaxed.order, std::back_inserter(skills), [&](int skill) {
            return m_verdicts[skill].type == Verdict::Type::Unknown &&
                   !m_content.skills[skill].allows(content::Code::NotAnalysed);
        });
        if (skills.empty())
            return;
        m_found.push_back(m_content.problem(
            content::Code::NotAnalysed, content::Kind::Skill, skills.front(), m_content.skills[skills.front()].place,
            fmt::format("there are too many ways to try to tell whether {} can be unlocked",
                        listSkills(m_content, skills))));
    }

    const progress::Rulebook& m_rules;
    const content::Content& m_content;
    Relaxation m_relaxed;
    Reasons m_reasons;
    std::vector<Verdict> m_verdicts;
    std::vector<Verdict> m_gateVerdicts;
    std::vector<content::Diagnostic> m_found;
};

} // namespace

std::vector<content::Diagnostic> unreachableSkills(const progress::Rulebook& rules, const Cycles& cycles,
                                                   const StopToken& stop)
{
    return ReachReport(rules, cycles).run(stop);
}

} // namespace espalier::check
