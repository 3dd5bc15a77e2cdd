#include "model/check/skills/unreachable.h"

#include "model/check/skills/playthrough.h"
#include "model/check/skills/unreachable_reasons.h"
#include "model/check/wording.h"
#include "model/content/fields/fields.h"
#include "model/content/links/traversal.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace espalier::check {
namespace {

class ReachReport {
public:
    ReachReport(const progress::Rulebook& rules, const Cycles& cycles)
        : m_rules(rules), m_content(rules.content()), m_relaxed(rules, cycles), m_reasons(m_relaxed),
          m_verdicts(rules.skillCount()), m_gateVerdicts(rules.groupCount())
    {
    }

    std::vector<content::Diagnostic> run(const StopToken& stop) &&
    {
        decide(stop);
        for (int discipline = 0; discipline < std::ssize(m_content.disciplines); ++discipline) {
            reportGate(discipline);
            reportSkillsOf(discipline);
        }
        reportCutOffWebs();
        if (m_found.empty() && !m_isWebInDoubt)
            reportFirstUnreachable();
        reportUndecided();
        return std::move(m_found);
    }

    std::vector<bool> verdicts() &&
    {
        decide({});
        std::vector<bool> unreachable(m_verdicts.size());
        for (int skill = 0; skill < m_rules.skillCount(); ++skill)
            unreachable[skill] = isUnreachable(skill);
        return unreachable;
    }

private:
    void decide(const StopToken& stop)
    {
        const std::vector<bool> reached = reachedGreedily(m_relaxed);
        SkillSearch search(m_relaxed);
        search.surveyWebs(reached);
        for (int index = 0; index < std::ssize(m_content.disciplines); ++index) {
            const content::Discipline& discipline = m_content.disciplines[index];
            if (std::ranges::none_of(discipline.skills, [&](int skill) { return reached[skill]; }))
                m_gateVerdicts[index] = search.find(m_rules.gateOf(index));
        }
        for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
            if (reached[skill] || m_relaxed.isExcused(skill))
                m_verdicts[skill].type = Verdict::Type::Reachable;
            else if (!m_relaxed.isReached(skill))
                m_verdicts[skill] = search.find(skill);
            else if (isShut(m_rules.groupOf(skill)))
                m_verdicts[skill] = {Verdict::Type::Unreachable, {DeadEnd::Type::MinSpent, skill}};
        }
        for (const int skill : m_relaxed.order) {
            if (m_verdicts[skill].type == Verdict::Type::Unknown && !stop.isRequested())
                m_verdicts[skill] = search.find(skill);
            else if (isUnreachable(skill))
                search.ruleOut(skill);
        }
    }

    bool isShut(int discipline) const { return m_gateVerdicts[discipline].type == Verdict::Type::Unreachable; }
    bool isUnreachable(int skill) const { return m_verdicts[skill].type == Verdict::Type::Unreachable; }
    std::function<bool(const content::Link&)> isAvailable() const
    {
        return [this](const content::Link& link) { return !isUnreachable(link.from); };
    }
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
            if (!isUnreachable(skill) && !m_relaxed.isExcused(skill))
                enteredTiers.insert(m_content.skills[skill].tier);
        }
        std::vector<int> shutOutByTier;
        std::vector<int> beyondBudget;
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
            else if (m_verdicts[index].why.type == DeadEnd::Type::Budget && isInWeb(index))
                beyondBudget.push_back(index);
            else
                reportSkill(index, m_reasons.explainSkill(m_verdicts[index].why, index, skill.place));
        }
        if (!shutOutByTier.empty())
            reportTier(discipline, shutOutByTier);
        // A budget cuts a web all round its rim.
        if (!beyondBudget.empty()) {
            const int first = beyondBudget.front();
            Reason reason = m_reasons.explainSkill(m_verdicts[first].why, first, m_content.skills[first].place);
            if (beyondBudget.size() > 1)
                reason.words = fmt::format("for {}, {}", m_content.skills[first].id, reason.words);
            reportSkills(beyondBudget, std::move(reason));
        }
    }

    bool isInWeb(int skill) const { return !m_rules.links().neighboursOf(skill).empty(); }

    /// From what is out of reach to the skills and the gate that it lacks, and that are out of reach too.
    void addAwaited(int node, std::vector<int>& next) const
    {
        const bool isSkill = !m_rules.links().isGate(node);
        const int group = m_rules.groupOf(node);
        if (!(isSkill ? isUnreachable(node) : isShut(group)) || m_reasons.ownFault(node))
            return;
        for (const content::Clause& clause : m_rules.links().clausesOf(node)) {
            if (clause.holds(isAvailable()))
                continue;
            for (const content::Link& link : clause.links) {
                if (isUnreachable(link.from))
                    next.push_back(link.from);
            }
        }
        if (isSkill && isShut(group))
            next.push_back(m_rules.gateOf(group));
    }

    /// Skills that wait only for one another are one error.
    void reportCutOffWebs()
    {
        const auto awaited = [this](int node, std::vector<int>& next) { addAwaited(node, next); };
        // The link to the start may be the one that could not be read.
        const auto mayLackLink = [](const content::Skill& skill) {
            return isMisread(content::Kind::Skill, skill, {fieldNameOf(LinkKind::Neighbour)});
        };
        const std::vector<std::vector<int>> circles =
            content::componentsOf(m_rules.links().nodeCount(), awaited).cycles;
        m_isWebInDoubt = !circles.empty() && (!m_content.whole || std::ranges::any_of(m_content.skills, mayLackLink));
        if (m_isWebInDoubt)
            return;
        for (std::vector<int> nodes : circles) {
            std::ranges::sort(nodes);
            std::vector<int> next;
            for (const int node : nodes)
                addAwaited(node, next);
            if (std::ranges::all_of(next, [&](int node) { return std::ranges::binary_search(nodes, node); }))
                reportCutOff(std::move(nodes));
        }
    }

    void reportCutOff(std::vector<int> nodes)
    {
        std::erase_if(nodes,
                      [this](int node) { return m_rules.links().isGate(node) || isShut(m_rules.groupOf(node)); });
        if (nodes.empty())
            return;
        const auto waysInAvailable = [this](int skill) {
            const content::Clause waysIn = m_rules.waysInOf(skill);
            return waysIn.needed - waysIn.shortfall(isAvailable());
        };
        const auto fitnessAsStart = [&](int skill) {
            const bool hasRequired = m_rules.links().clauseOf(skill, LinkKind::Requires).holds(isAvailable());
            return std::tuple(hasRequired, waysInAvailable(skill) > 0, m_rules.minSpentOf(skill) == 0);
        };
        const auto subject = std::ranges::max_element(nodes, {}, fitnessAsStart);
        std::rotate(nodes.begin(), subject, subject + 1);
        reportSkills(nodes, m_reasons.explainCutOff(nodes.front(), waysInAvailable(nodes.front()), nodes.size() == 1));
    }

    bool isBelowUnreachable(int index) const
    {
        const content::Skill& skill = m_content.skills[index];
        const DeadEnd& why = m_verdicts[index].why;
        const bool lacksOwnPoints = m_rules.minSpentOf(index) > m_relaxed.reach.spentIn(skill.discipline);
        return isShut(skill.discipline) || !allHold(m_rules.links().clausesOf(index), isAvailable()) ||
               (anyUnreachable(m_rules.links().linksInto(index)) && !lacksOwnPoints && !isInWeb(index)) ||
               (why.type == DeadEnd::Type::Prerequisite && !why.oneOfSeveral && isUnreachable(why.skill));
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
        problem.fix = reason.fix;
        for (const int skill : reason.skills) {
            if (kind != content::Kind::Skill || skill != index)
                problem.ids.push_back(m_content.skills[skill].id);
        }
    }

    // Where links loop through a gate, every unreachable skill can lie below another, and none has been reported yet.
    void reportFirstUnreachable()
    {
        std::vector<int> skills = m_relaxed.order;
        std::ranges::copy(std::views::iota(0, m_rules.skillCount()), std::back_inserter(skills));
        const auto first = std::ranges::find_if(
            skills, [&](int skill) { return isUnreachable(skill) && !isShut(m_rules.groupOf(skill)); });
        if (first != skills.end())
            reportSkill(*first, m_reasons.explainSkill(m_verdicts[*first].why, *first, m_content.skills[*first].place));
    }

    void reportSkill(int skill, const Reason& reason)
    {
        report(content::Kind::Skill, skill, m_content.skills[skill].id + " can never be unlocked", reason);
    }

    /// The first of them is the subject.
    void reportSkills(const std::vector<int>& skills, Reason reason)
    {
        reason.skills = skills;
        report(content::Kind::Skill, skills.front(), listSkills(m_content, skills) + " can never be unlocked", reason);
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
    bool m_isWebInDoubt = false;
    std::vector<content::Diagnostic> m_found;
};

} // namespace

std::vector<content::Diagnostic> unreachableSkills(const progress::Rulebook& rules, const Cycles& cycles,
                                                   const StopToken& stop)
{
    return ReachReport(rules, cycles).run(stop);
}

std::vector<bool> findUnreachable(const progress::Rulebook& rules, const Cycles& cycles)
{
    return ReachReport(rules, cycles).verdicts();
}

} // namespace espalier::check
