#include "model/spell/combinations/combinations.h"

#include "model/spell/from_content.h"
#include "model/spell/instant_bar.h"
#include "model/stats/cast_stats.h"

#include <algorithm>
#include <string>
#include <unordered_map>

namespace espalier::spell {
namespace {

constexpr std::size_t mostStatValues = 12'000'000; // under 100 MB

/// Writes what decides a cast's stats: the elements that have effects, in no matter what order, and likewise the spell.
void writeEffectKey(const content::Content& content, const Bar& bar, int spell, std::u32string& key)
{
    key.clear();
    for (const int element : bar) {
        if (!content.elements[element].effects.empty())
            key.push_back(static_cast<char32_t>(element));
    }
    std::ranges::sort(key);
    key.push_back(spell < 0 || content.spells[spell].effects.empty() ? 0 : static_cast<char32_t>(spell + 1));
}

} // namespace

Combinations::Combinations(const stats::Sheet& player, std::string_view mode, const ExploreOptions& options)
    : m_content(&player.graph().content()), m_table(tableOf(*m_content)), m_reached(listBars(m_table, options)),
      m_playerStats(player.values().begin(), player.values().end()), m_columns(m_playerStats.size(), -1)
{
    InstantBar instant(m_table);
    instant.unlockAll();
    const int button = m_table->findMode(mode);

    stats::CastStats cast(player);
    for (const int stat : cast.varying()) {
        m_columns[stat] = static_cast<int>(m_varying.size());
        m_varying.push_back(stat);
    }

    std::unordered_map<std::u32string, int> outcomes;
    std::u32string key;
    m_rows.reserve(m_reached.steps.size());
    for (const ReachableBars::Step& step : m_reached.steps) {
        if (options.stop.isRequested() || m_values.size() > mostStatValues || instant.work() > 4 * options.budget)
            break;
        const Bar bar = barAt(size());
        instant.rewind(bar);
        const int spell = instant.spell(button);
        writeEffectKey(*m_content, bar, spell, key);
        const auto [outcome, isNew] = outcomes.try_emplace(key, outcomeCount());
        if (isNew) {
            m_firstRows.push_back(size());
            const std::span<const double> values = cast.of({bar.begin(), bar.end()}, spell);
            for (const int stat : m_varying)
                m_values.push_back(values[stat]);
        }
        m_rows.push_back({step.from < 0 ? 0 : pressCountAt(step.from) + 1, spell, outcome->second});
    }
}

double Combinations::statAt(int row, int stat) const
{
    return m_columns[stat] < 0 ? m_playerStats[stat] : valuesOf(outcomeAt(row))[m_columns[stat]];
}

} // namespace espalier::spell
