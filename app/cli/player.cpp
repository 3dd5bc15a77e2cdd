#include "app/cli/player.h"

#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "model/content/text.h"
#include "model/stats/build_code.h"
#include "model/stats/replay.h"
#include "model/stats/stat_text.h"
#include "model/stats/supplies.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace espalier::cli {
namespace {

/// Carries out arguments, and keeps what was refused.
class Playthrough {
public:
    explicit Playthrough(const content::ContentPointer& content)
        : m_content(*content), m_player{progress::Progress(content)}
    {
    }

    void supply(const progress::Supplies& supplies)
    {
        for (const auto& [name, amount] : supplies) {
            m_player.progress.supply(name, amount);
            if (!stats::isAskedFor(m_content, name))
                tell(fmt::format("espalier: warning: no pool or counter is called {}", content::inQuotes(name)));
        }
    }

    Result<void> startFromCode(std::string_view code)
    {
        return stats::restoreBuildCode(m_player.progress, code).map([](const std::vector<std::string>& refunded) {
            for (const std::string& id : refunded) {
                tell(id.starts_with('#')
                         ? fmt::format("espalier: warning: the code has a skill that these mods lack ({})", id)
                         : fmt::format("espalier: warning: the code has ranks of {} that the rules no longer allow",
                                       id));
            }
        });
    }

    Result<void> startFromBuild(std::string_view typed)
    {
        return m_content.lookUp(content::Kind::Build, typed).map([&](int index) {
            const content::Build& build = m_content.builds[index];
            for (const auto& [name, amount] : build.have) {
                if (!m_player.progress.supplies().contains(name))
                    m_player.progress.supply(name, amount);
            }
            for (auto& [position, reason] : stats::takeAll(m_player.progress, build.take))
                refuse(build.take[position].skill, std::move(reason));
        });
    }

    void respec(const std::string& disciplines)
    {
        const std::vector<std::string> named = splitAtCommas(disciplines);
        if (named.empty())
            m_player.progress.respec();
        for (const std::string& typed : named) {
            if (const Result<int> discipline = m_content.lookUp(content::Kind::Discipline, typed))
                m_player.progress.respec(*discipline);
            else
                misunderstand(typed, discipline.error().message);
        }
    }

    /// `act` gives the words of its refusal, if any.
    template <typename Act>
    void forEachSkill(const std::string& list, const Act& act)
    {
        for (const std::string& typed : splitAtCommas(list)) {
            const Result<content::Take> take = stats::lookUpTake(m_content, typed);
            if (!take)
                misunderstand(typed, take.error().message);
            else if (std::string reason = act(m_player.progress, *take); !reason.empty())
                refuse(take->skill, std::move(reason));
        }
    }

    Player finish() && { return std::move(m_player); }

private:
    void refuse(int skill, std::string reason)
    {
        m_player.refused.push_back({m_content.skills[skill].id, std::move(reason)});
    }

    void misunderstand(const std::string& typed, const std::string& message)
    {
        failWith(message);
        m_player.refused.push_back({typed, message});
        m_player.understood = false;
    }

    const content::Content& m_content;
    Player m_player;
};

std::string swapTo(progress::Progress& player, const content::Take& take)
{
    if (take.option.empty())
        return "name the option after a slash";
    return explain(player.content(), take.skill, player.swapOption(take.skill, take.option));
}

std::string grantRank(progress::Progress& player, const content::Take& take)
{
    return explain(player.content(), take.skill, player.grant(take.skill, take.option));
}

std::string refundRank(progress::Progress& player, const content::Take& take)
{
    return explain(player.content(), take.skill, player.refund(take.skill));
}

Result<progress::Supplies> readSupplies(const PlayerArguments& arguments)
{
    progress::Supplies supplies;
    for (const std::string_view item : splitAtCommas(arguments.have)) {
        const std::size_t equals = std::min(item.find('='), item.size());
        const std::string_view name = content::trimmed(item.substr(0, equals));
        const std::string_view amount = content::trimmed(item.substr(std::min(equals + 1, item.size())));
        const std::optional<std::int64_t> number = content::Value::ofText(std::string(amount)).toInteger();
        if (name.empty() || !number)
            return fail(
                fmt::format("--have takes names and whole numbers, as in points=30, not {}", content::inQuotes(item)));
        supplies[content::lowered(name)] = *number;
    }
    return supplies;
}

} // namespace

tl::expected<Game, Status> loadGame(const std::vector<std::string>& mods, const PlayerArguments& arguments,
                                    Status (*report)(const content::Content&))
{
    Result<progress::Supplies> supplies = readSupplies(arguments);
    if (!supplies)
        return tl::unexpected(failWith(supplies.error().message, Status::WrongUsage));
    std::optional<content::Content> content = loadContent(mods);
    if (!content)
        return tl::unexpected(Status::Failed);
    const Status status = report(*content);
    return Game{std::make_shared<const content::Content>(std::move(*content)), std::move(*supplies), status};
}

std::optional<Player> playerOf(const Game& game, const PlayerArguments& arguments)
{
    const content::ContentPointer& content = game.content;
    const progress::Supplies& supplies = game.supplies;
    Playthrough play(content);
    play.supply(supplies);
    Result<void> started;
    if (arguments.code)
        started = play.startFromCode(*arguments.code);
    else if (arguments.build)
        started = play.startFromBuild(*arguments.build);
    if (!started) {
        failWith(started.error().message);
        return std::nullopt;
    }
    play.forEachSkill(arguments.grant, grantRank);
    play.forEachSkill(arguments.take,
                      [](progress::Progress& player, const content::Take& take) { return stats::take(player, take); });
    play.forEachSkill(arguments.swap, swapTo);
    play.forEachSkill(arguments.refund, refundRank);
    if (arguments.respec)
        play.respec(*arguments.respec);
    return std::move(play).finish();
}

Status reportRefusals(const Player& player)
{
    if (!player.understood)
        return Status::Failed;
    for (const auto& [id, reason] : player.refused)
        failWith(fmt::format("{} is refused: {}", id, reason));
    return player.refused.empty() ? Status::Fine : Status::Failed;
}

void warnOfUnknownMode(std::string_view mode)
{
    tell(fmt::format("espalier: warning: no spell has the mode {}, so the elements are cast raw",
                     content::inQuotes(mode)));
}

content::Value statsValue(const content::Content& content, std::span<const double> stats)
{
    constexpr double mostExact = 9e15;
    std::vector<content::Member> members;
    members.reserve(stats.size());
    for (std::size_t stat = 0; stat < stats.size(); ++stat) {
        const double value = stats[stat];
        const bool isWhole = std::trunc(value) == value && std::abs(value) < mostExact;
        members.push_back({content.stats[stat].id, isWhole ? content::Value::ofInteger(static_cast<std::int64_t>(value))
                                                           : content::Value::ofReal(value)});
    }
    return content::Value::ofMap(std::move(members));
}

std::string statLines(const content::Content& content, std::span<const double> stats)
{
    std::string lines;
    for (std::size_t stat = 0; stat < stats.size(); ++stat)
        lines +=
            fmt::format("stat: {} = {}\n", content.stats[stat].id, stats::valueText(content.stats[stat], stats[stat]));
    return lines;
}

} // namespace espalier::cli
