#include "model/balance/program/translation.h"

#include "model/balance/program/ascent.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

namespace espalier::balance {
namespace {

using progress::Progress;
using progress::Rulebook;
using Role = Variable::Role;

/// These stand in place of a variable where the player's state settles the matter.
constexpr int always = -2;
constexpr int never = -3;

void include(Requirement& requirement, int variable, double weight = 1)
{
    if (variable == always)
        requirement.needed -= weight;
    else if (variable != never && weight > 0)
        requirement.terms.push_back({variable, weight});
}

Requirement requirementOf(int variable)
{
    Requirement requirement;
    include(requirement, variable);
    return requirement;
}

class Translator {
public:
    explicit Translator(const Progress& player)
        : m_player(player), m_rules(player.rules()), m_content(player.content()), m_gates(m_rules.groupCount(), none)
    {
    }

    Result<Program> run() &&
    {
        for (int skill = 0; skill < m_rules.skillCount() && fits(); ++skill)
            addVariables(skill);
        for (int skill = 0; skill < m_rules.skillCount() && fits(); ++skill)
            addRequirements(skill);
        if (!fits())
            return fail(fmt::format("there is too much to search: over {} ranks, options and links", mostProgramSize));
        addPrices();
        addRivalries();
        return std::move(m_program);
    }

private:
    bool fits() const { return m_size <= mostProgramSize; }

    int add(Variable variable)
    {
        ++m_size;
        m_program.variables.push_back(std::move(variable));
        return m_program.size() - 1;
    }

    double roomIn(int pool) const
    {
        const auto balance = m_player.balanceOf(m_rules.pools()[pool]);
        return balance ? static_cast<double>(*balance) : std::numeric_limits<double>::infinity();
    }

    bool hasCounters(const content::Condition& condition) const
    {
        return std::ranges::all_of(condition.needs, [&](const content::Need& need) {
            const auto supplied = m_player.supplies().find(need.counter);
            return supplied == m_player.supplies().end() || supplied->second >= need.least.wholeAt(condition.rank);
        });
    }

    /// Up to the first rank that no other purchase could open.
    int countOpenRanks(int skill) const
    {
        using Type = progress::Obstacle::Type;
        const auto isForGood = [](const progress::Obstacle& obstacle) {
            return obstacle.type == Type::Needs || obstacle.type == Type::Excluded || obstacle.type == Type::TagMax ||
                   obstacle.isPrice();
        };
        if (std::ranges::any_of(m_player.obstaclesTo(skill), isForGood))
            return 0;
        const int owned = m_player.rankOf(skill);
        std::map<int, double> paid;
        for (int rank = owned + 1; rank <= m_content.skills[skill].ranks; ++rank) {
            bool isOpen = hasCounters(conditionOf(m_content, skill, rank));
            for (const auto& [pool, amount] : m_rules.pricesOf(skill, rank)) {
                paid[pool] += static_cast<double>(amount);
                isOpen = isOpen && paid[pool] <= roomIn(pool);
            }
            if (!isOpen)
                return rank - owned - 1;
        }
        return m_content.skills[skill].ranks - owned;
    }

    void addVariables(int index)
    {
        const int owned = m_player.rankOf(index);
        const int optionCount = owned == 0 ? static_cast<int>(m_content.skills[index].options.size()) : 0;
        const SkillVariables skill{m_program.size(), owned, countOpenRanks(index), optionCount,
                                   m_player.optionOf(index)};
        m_program.skills.push_back(skill);
        for (int option = none; option < optionCount && fits(); ++option) {
            for (int step = 0; step < skill.rankCount; ++step)
                add({option == none ? Role::Rank : Role::Pick, index, owned + 1 + step, option});
        }
    }

    int variableOf(int index, int rank) const
    {
        const SkillVariables& skill = m_program.skills[index];
        if (rank <= skill.ownedRank)
            return always;
        return rank - skill.ownedRank <= skill.rankCount ? skill.rankAt(rank - skill.ownedRank - 1) : never;
    }

    /// The first one that `feeds` becomes the variable's feed.
    void require(int index, Requirement requirement, bool feeds = false)
    {
        if (requirement.needed <= 0)
            return;
        m_size += requirement.terms.size();
        Variable& variable = m_program.variables[index];
        const bool becomesFeed = feeds && !variable.isFed;
        variable.requirements.insert(becomesFeed ? variable.requirements.begin() : variable.requirements.end(),
                                     std::move(requirement));
        variable.isFed = variable.isFed || feeds;
    }

    void requireAll(int variable, std::span<const content::Link> links)
    {
        for (const content::Link& link : links)
            require(variable, requirementOf(variableOf(link.from, link.rank)), true);
    }

    Requirement choiceOf(const content::Clause& clause)
    {
        Requirement requirement{.needed = static_cast<double>(clause.needed)};
        if (clause.needed == 0)
            return requirement;
        clause.forEachAlternative([&](std::span<const content::Link> links) {
            if (links.size() == 1)
                return include(requirement, variableOf(links.front().from, links.front().rank));
            const int together = add({});
            requireAll(together, links);
            include(requirement, together);
        });
        return requirement;
    }

    void requireLinksAndTags(int variable, int node)
    {
        const content::Condition condition = conditionOf(m_content, node);
        // A choice comes first, since it is the better feed.
        for (const content::Clause& clause : condition.clauses) {
            if (clause.isChoice())
                require(variable, choiceOf(clause), true);
        }
        for (const content::Clause& clause : condition.clauses) {
            if (!clause.isChoice())
                requireAll(variable, clause.links);
        }
        for (const content::TagCount& asked : condition.tagCounts) {
            Requirement requirement{.needed = static_cast<double>(asked.count)};
            for (const int other : m_rules.skillsTagged(asked.tag))
                include(requirement, other == node ? never : variableOf(other, 1));
            require(variable, std::move(requirement));
        }
    }

    int gateOf(int group)
    {
        if (m_gates[group] == none) {
            const bool isOpen = m_player.obstaclesToDiscipline(group).empty();
            m_gates[group] = isOpen ? always : add({});
            if (!isOpen)
                requireLinksAndTags(m_gates[group], m_rules.gateOf(group));
        }
        return m_gates[group];
    }

    /// What the group's skills take from its own pool.
    std::vector<Term> spendingIn(int group) const
    {
        std::vector<Term> terms;
        for (const int index : m_rules.group(group).skills) {
            const SkillVariables& skill = m_program.skills[index];
            for (int step = 0; step < skill.rankCount; ++step) {
                if (const int cost = m_content.skills[index].costOf(skill.ownedRank + 1 + step); cost > 0)
                    terms.push_back({skill.rankAt(step), static_cast<double>(cost)});
            }
        }
        return terms;
    }

    int hasSpent(int group, int points)
    {
        const auto lacking = static_cast<double>(points - m_player.spentIn(group));
        if (lacking <= 0)
            return always;
        const auto [found, isNew] = m_thresholds.try_emplace({group, points}, m_program.size());
        if (isNew)
            require(add({}), {spendingIn(group), lacking});
        return found->second;
    }

    /// A start that is not the first needs another before it, and a way in.
    Requirement firstOrLedTo(int skill)
    {
        const int group = m_rules.groupOf(skill);
        Requirement anyOther;
        for (const int start : m_rules.rivalStartsIn(group))
            include(anyOther, start == skill ? never : variableOf(start, 1));
        const bool isAnyOwned = anyOther.needed <= 0;
        const int ledTo = add({});
        require(ledTo, choiceOf(m_rules.waysInOf(skill)), true);
        require(ledTo, std::move(anyOther));
        Requirement either = requirementOf(ledTo);
        if (!isAnyOwned) {
            include(either, add({Role::FirstStart, skill}));
            m_firstStarts[group].push_back(either.terms.back());
        }
        return either;
    }

    void addRequirements(int index)
    {
        const SkillVariables skill = m_program.skills[index];
        const int group = m_rules.groupOf(index);
        for (int step = 0; step < skill.rankCount && fits(); ++step) {
            const int variable = skill.rankAt(step);
            const int rank = skill.ownedRank + 1 + step;
            if (step > 0) {
                require(variable, requirementOf(variable - 1), true);
            } else {
                if (rank == 1 && m_rules.isRivalStart(index))
                    require(variable, firstOrLedTo(index), true);
                requireLinksAndTags(variable, index);
                require(variable, requirementOf(gateOf(group)), true);
            }
            if (step == 0 || m_rules.minSpentOf(index, rank) > m_rules.minSpentOf(index, rank - 1))
                require(variable, requirementOf(hasSpent(group, m_rules.minSpentOf(index, rank))));
        }
    }

    void addPrices()
    {
        std::vector<std::vector<Term>> byPool(m_rules.pools().size());
        for (int index = 0; index < m_program.size(); ++index) {
            const Variable& variable = m_program.variables[index];
            if (variable.role != Role::Rank)
                continue;
            for (const auto& [pool, amount] : m_rules.pricesOf(variable.skill, variable.rank))
                byPool[pool].push_back({index, static_cast<double>(amount)});
        }
        for (int pool = 0; pool < std::ssize(byPool); ++pool) {
            if (m_player.balanceOf(m_rules.pools()[pool]))
                m_program.capacities.push_back({std::move(byPool[pool]), std::max(0.0, roomIn(pool)), true, pool});
        }
        for (int group = 0; group < m_rules.groupCount(); ++group) {
            if (const std::optional<int> budget = m_rules.group(group).budget) {
                const auto room = static_cast<double>(*budget - m_player.spentIn(group));
                m_program.capacities.push_back({spendingIn(group), std::max(0.0, room), true});
            }
        }
    }

    void limitRivals(std::span<const int> skills, int most)
    {
        Capacity capacity{.most = static_cast<double>(std::max(most, 0))};
        for (const int skill : skills) {
            if (const int variable = variableOf(skill, 1); variable >= 0)
                capacity.terms.push_back({variable});
        }
        if (std::ssize(capacity.terms) > most)
            m_program.capacities.push_back(std::move(capacity));
    }

    void addRivalries()
    {
        for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
            for (const content::Link& exclusion : m_rules.links().exclusionsOf(skill)) {
                if (exclusion.from < skill)
                    limitRivals(std::array{exclusion.from, skill}, 1);
            }
        }
        for (int tag = 0; tag < std::ssize(m_content.tags); ++tag) {
            if (const std::optional<int> most = m_content.tags[tag].max)
                limitRivals(m_rules.skillsTagged(tag), *most - m_player.countTagged(tag));
        }
        for (auto& [group, firstStarts] : m_firstStarts)
            m_program.capacities.push_back({std::move(firstStarts), 1});
    }

    const Progress& m_player;
    const Rulebook& m_rules;
    const content::Content& m_content;
    Program m_program;
    std::size_t m_size = 0;
    std::vector<int> m_gates;
    std::map<std::pair<int, int>, int> m_thresholds; ///< by group and points
    std::map<int, std::vector<Term>> m_firstStarts;  ///< by group
};

void dropTermsOutside(Variable& variable, const Ascent& ascent)
{
    for (Requirement& requirement : variable.requirements)
        std::erase_if(requirement.terms, [&](const Term& term) { return !ascent.isSet(term.variable); });
}

/// Drops from each requirement the variables that cannot come first. That gives the branches of a web a direction, and
/// keeps the skills behind a `min_spent` from paying for it.
void dropLaterTerms(Program& program)
{
    constexpr std::size_t mostWork = 30'000'000;
    Ascent ascent(program);
    std::vector<bool> isAllowed(program.size(), true);
    ascent.reach(isAllowed);
    std::size_t size = 0;
    for (int index = 0; index < program.size(); ++index) {
        Variable& variable = program.variables[index];
        const bool isPick = variable.role == Role::Pick;
        if (!ascent.isSet(isPick ? program.skills[variable.skill].rankAt(variable.rank - 1) : index))
            variable = {variable.role, variable.skill, variable.rank, variable.option, {}, false, false};
        dropTermsOutside(variable, ascent);
        for (const Requirement& requirement : variable.requirements)
            size += 1 + requirement.terms.size();
    }
    const auto isChoice = [](const Requirement& requirement) { return requirement.terms.size() > 1; };
    // Conditions stand last, and gain the most.
    for (std::size_t index = program.variables.size(), work = 0; index > 0 && work < mostWork; --index) {
        Variable& variable = program.variables[index - 1];
        if (std::ranges::none_of(variable.requirements, isChoice))
            continue;
        isAllowed[index - 1] = false;
        ascent.reach(isAllowed);
        isAllowed[index - 1] = true;
        dropTermsOutside(variable, ascent);
        work += size + program.variables.size();
    }
}

} // namespace

Result<Program> programOf(const Progress& player)
{
    Result<Program> program = Translator(player).run();
    if (program)
        dropLaterTerms(*program);
    return program;
}

} // namespace espalier::balance
