#include "model/check/playthrough.h"

#include <algorithm>
#include <ranges>

namespace espalier::check {

Playthrough::Playthrough(const Terrain& terrain)
    : m_terrain(terrain), m_rules(terrain.rules), m_planned(m_rules.skillCount()), m_owned(m_rules.skillCount()),
      m_reserved(m_rules.groupCount()), m_spent(terrain.credit), m_gateLacking(m_rules.groupCount()),
      m_gatesOf(m_rules.skillCount())
{
    for (int skill = 0; skill < m_rules.skillCount(); ++skill)
        m_caps.push_back(terrain.positions[skill] == content::none ? 0 : m_rules.content().skills[skill].ranks);
    for (int group = 0; group < m_rules.groupCount(); ++group) {
        for (const content::Prerequisite& link : m_rules.group(group).requiresAll) {
            if (!terrain.excused[link.skill]) {
                ++m_gateLacking[group];
                m_gatesOf[link.skill].push_back({progress::Dependent::Type::Gate, group, link.rank});
            }
        }
    }
}

bool Playthrough::hasGrounds(int skill)
{
    ++m_work;
    const content::Skill& entry = m_rules.content().skills[skill];
    return m_gateLacking[entry.discipline] == 0 && m_spent[entry.discipline] >= m_rules.minSpentOf(skill) &&
           countMet(entry.requiresAll) == std::ssize(entry.requiresAll) &&
           countMet(entry.requiresAny) >= m_rules.anyCountOf(skill);
}

std::ptrdiff_t Playthrough::countMet(std::span<const content::Prerequisite> links)
{
    addWork(links.size());
    return std::ranges::count_if(links, [&](const content::Prerequisite& link) {
        return m_owned[link.skill] >= link.rank || m_terrain.excused[link.skill];
    });
}

int Playthrough::plannedRivalOf(int skill)
{
    const std::span<const int> rivals = m_rules.rivalsOf(skill);
    addWork(rivals.size());
    const auto found = std::ranges::find_if(rivals, [&](int rival) { return m_planned[rival] > 0; });
    return found == rivals.end() ? content::none : *found;
}

std::optional<std::int64_t> Playthrough::overBudget(int skill, int rank) const
{
    const int group = m_rules.groupOf(skill);
    const std::optional<int> budget = m_rules.group(group).budget;
    if (!budget)
        return std::nullopt;
    const std::int64_t reserved =
        m_reserved[group] + m_rules.priceOf(skill, rank) - m_rules.priceOf(skill, m_planned[skill]);
    return reserved > *budget ? std::optional(reserved) : std::nullopt;
}

void Playthrough::plan(int skill, int rank)
{
    std::int64_t& reserved = m_reserved[m_rules.groupOf(skill)];
    change(reserved, reserved + m_rules.priceOf(skill, rank) - m_rules.priceOf(skill, m_planned[skill]));
    change(m_planned[skill], rank);
}

void Playthrough::buyPlanned(int skill)
{
    addWork(m_gatesOf[skill].size());
    for (const progress::Dependent& gate : m_gatesOf[skill]) {
        if (m_owned[skill] < gate.rank && gate.rank <= m_planned[skill])
            change(m_gateLacking[gate.index], m_gateLacking[gate.index] - 1);
    }
    std::int64_t& spent = m_spent[m_rules.groupOf(skill)];
    change(spent, spent + m_rules.priceOf(skill, m_planned[skill]) - m_rules.priceOf(skill, m_owned[skill]));
    change(m_owned[skill], m_planned[skill]);
}

void Playthrough::change(std::int64_t& variable, std::int64_t value)
{
    ++m_work;
    m_trail.emplace_back(&variable, variable);
    variable = value;
}

void Playthrough::rewind(std::size_t mark)
{
    for (; m_trail.size() > mark; m_trail.pop_back())
        *m_trail.back().first = m_trail.back().second;
}

namespace {

enum class Interest : std::uint8_t { None, LeadsToUnreached, Unreached };

std::vector<Interest> interestsOf(const Terrain& terrain, const std::vector<bool>& reached)
{
    std::vector<Interest> interests(terrain.rules.skillCount(), Interest::None);
    std::vector<bool> wantedGates(terrain.rules.groupCount(), false);
    const auto isWanted = [&](const progress::Dependent& dependent) -> bool {
        return dependent.type == progress::Dependent::Type::Gate ? wantedGates[dependent.index]
                                                                 : interests[dependent.index] != Interest::None;
    };
    for (const int skill : terrain.order | std::views::reverse) {
        if (!reached[skill])
            interests[skill] = Interest::Unreached;
        else if (std::ranges::any_of(terrain.rules.dependentsOf(skill), isWanted))
            interests[skill] = Interest::LeadsToUnreached;
        if (interests[skill] != Interest::None)
            wantedGates[terrain.rules.groupOf(skill)] = true;
    }
    return interests;
}

/// Returns how many skills it was the first to reach.
int playGreedily(const Terrain& terrain, Playthrough& play, std::vector<bool>& reached)
{
    const std::vector<Interest> interests = interestsOf(terrain, reached);
    int gained = 0;
    for (const int skill : terrain.order) {
        const auto isPreferred = [&](int rival) { return interests[rival] > interests[skill]; };
        const int ranks = static_cast<int>(play.capOf(skill));
        const int group = terrain.rules.groupOf(skill);
        const bool needsPoints =
            !terrain.rules.group(group).budget && play.reservedIn(group) < terrain.highestMinSpent[group];
        if ((interests[skill] == Interest::None && !needsPoints) || play.overBudget(skill, ranks) ||
            play.plannedRivalOf(skill) != content::none ||
            std::ranges::any_of(terrain.rules.rivalsOf(skill), isPreferred) || !play.hasGrounds(skill))
            continue;
        play.plan(skill, ranks);
        play.buyPlanned(skill);
        gained += !reached[skill];
        reached[skill] = true;
    }
    play.rewind(0);
    return gained;
}

} // namespace

std::vector<bool> reachedGreedily(const Terrain& terrain)
{
    constexpr int mostGames = 12;
    std::vector<bool> reached(terrain.rules.skillCount(), false);
    Playthrough play(terrain);
    std::ptrdiff_t left = std::ssize(terrain.order);
    for (int game = 0; game < mostGames && left > 0; ++game) {
        const int gained = playGreedily(terrain, play, reached);
        left = gained > 0 ? left - gained : 0;
    }
    return reached;
}

} // namespace espalier::check
