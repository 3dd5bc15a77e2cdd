#include "model/check/builds/recording.h"

#include "model/stats/replay.h"
#include "model/stats/supplies.h"

#include <fmt/format.h>

namespace espalier::check {

Recording::Recording(const progress::Progress& player, int mod) : m_buyer(player), m_mod(mod)
{
    const content::Content& content = player.content();
    m_buyer.reset();
    for (const content::Take& take : stats::takesOf(player)) {
        if (sees(content.skills[take.skill]) && stats::take(m_buyer, take).empty())
            m_takes.push_back(content::Value::ofText(stats::textOf(content, take)));
        else
            ++m_ranksLeftOut;
    }
}

bool Recording::sees(const content::Entry& entry) const
{
    return entry.place.mod == m_mod ||
           (m_mod != content::none && m_buyer.content().mods[m_mod].buildsOn(entry.place.mod));
}

content::Value Recording::take() const
{
    return m_takes.empty() ? content::Value() : content::Value::ofList(m_takes);
}

content::Value Recording::have() const
{
    std::vector<content::Member> supplies;
    for (const auto& [name, amount] : m_buyer.supplies()) {
        if (stats::isAskedFor(m_buyer.content(), name))
            supplies.push_back({name, content::Value::ofInteger(amount)});
    }
    return supplies.empty() ? content::Value() : content::Value::ofMap(std::move(supplies));
}

content::Value Recording::expect(std::span<const int> stats, std::span<const double> values) const
{
    std::vector<content::Member> expected;
    for (const int stat : stats) {
        if (const content::Stat& entry = m_buyer.content().stats[stat]; sees(entry))
            expected.push_back({entry.id, content::Value::ofPlain(fmt::format("{:.12g}", values[stat]))});
    }
    return expected.empty() ? content::Value() : content::Value::ofMap(std::move(expected));
}

} // namespace espalier::check
