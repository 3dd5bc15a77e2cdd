#include "model/check/builds/recording.h"

#include "model/check/builds/seen_by.h"
#include "model/stats/replay.h"
#include "model/stats/supplies.h"

#include <fmt/format.h>

namespace espalier::check {

namespace {

progress::Progress newPlayerOf(const progress::Progress& player, int mod)
{
    progress::Progress fresh = mod == content::none ? player : progress::Progress(contentSeenBy(player.content(), mod));
    fresh.reset();
    for (const auto& [name, amount] : player.supplies())
        fresh.supply(name, amount);
    return fresh;
}

} // namespace

Recording::Recording(progress::Progress player, int mod)
    : m_player(std::move(player)), m_buyer(newPlayerOf(m_player, mod))
{
    const content::Content& seen = m_buyer.content();
    for (content::Take take : stats::takesOf(m_player)) {
        take.skill = indexOf(content::Kind::Skill, take.skill);
        if (take.skill != content::none && stats::take(m_buyer, take).empty())
            m_takes.push_back(content::Value::ofText(stats::textOf(seen, take)));
        else
            ++m_ranksLeftOut;
    }
}

int Recording::indexOf(content::Kind kind, int index) const
{
    return index == content::none ? index : m_buyer.content().find(kind, m_player.content().entry(kind, index).id);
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
    expected.reserve(stats.size());
    for (const int stat : stats)
        expected.push_back(
            {m_buyer.content().stats[stat].id, content::Value::ofPlain(fmt::format("{:.12g}", values[stat]))});
    return expected.empty() ? content::Value() : content::Value::ofMap(std::move(expected));
}

} // namespace espalier::check
