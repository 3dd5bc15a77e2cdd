#pragma once

#include "model/progress/progress.h"
#include "model/runtime/espalier.h"
#include "model/runtime/flat_tree.h"
#include "model/runtime/game.h"
#include "model/spell/spellbar.h"
#include "model/stats/cast_stats.h"

#include <algorithm>
#include <array>
#include <functional>

struct EspalierGame {
    explicit EspalierGame(espalier::runtime::Game loaded);

    espalier::runtime::Game game;
    std::shared_ptr<const espalier::spell::RuleTable> table;
    /// Each player starts as a copy of these.
    espalier::progress::Progress newPlayer;
    espalier::stats::Sheet newSheet;
    std::vector<espalier::runtime::FlatTree> trees;
    std::string text; ///< what was last returned

    const espalier::content::Content& content() const { return *game.content(); }
    /// A player who owns nothing.
    EspalierPlayer makePlayer(const espalier::spell::Bar& bar = {}) const;
};

struct EspalierPlayer {
    /// A path in the form that C reads, with the arrays that it points to.
    struct Path {
        EspalierPath view{};
        std::vector<int> takes;
        std::vector<EspalierPrice> prices;
    };

    espalier::progress::Progress progress;
    espalier::stats::Sheet sheet;
    espalier::spell::Spellbar spellbar;
    std::optional<espalier::stats::CastStats> castStats; ///< made when first needed after a change
    std::string message;
    /// What was last returned.
    std::string text;
    Path path;
    espalier::progress::Obstacles obstacles;

    const espalier::content::Content& content() const { return progress.content(); }
    /// Brings the stats, and the locks of elements and spells, in step with the progress.
    void followProgress();
    /// Follows the progress, names the refunded skills in the message, and counts them.
    int finishRestoring(const std::vector<std::string>& refunded);
};

namespace espalier::runtime {

/// The frame of every C call: it fails if its arguments are not valid, and, in a build with exceptions, if memory runs
/// out.
template <typename Failed, typename Work>
auto guarded(bool isValid, Failed failed, Work work) noexcept -> decltype(work())
{
#if defined(__cpp_exceptions)
    try {
        return isValid ? work() : failed;
    } catch (...) {
        return failed;
    }
#else
    return isValid ? work() : failed;
#endif
}

template <typename List>
bool isIndexOf(const List& list, int index)
{
    return index >= 0 && index < std::ssize(list);
}

/// By the numbers that espalier.h gives them.
inline constexpr std::array kinds{content::Kind::Mod,      content::Kind::Discipline, content::Kind::Skill,
                                  content::Kind::Spellbar, content::Kind::Element,    content::Kind::Rule,
                                  content::Kind::Spell,    content::Kind::Tag,        content::Kind::Stat,
                                  content::Kind::Build};
static_assert(kinds[ESPALIER_SKILL] == content::Kind::Skill && kinds.size() == ESPALIER_BUILD + 1);

/// Whether the handle is not null, and its content has that entry.
template <typename Handle>
bool hasEntry(const Handle* handle, int kind, int index)
{
    return handle && isIndexOf(kinds, kind) && index >= 0 && index < handle->content().count(kinds[kind]);
}

template <typename Handle>
bool hasOption(const Handle* handle, int skill, int option)
{
    return hasEntry(handle, ESPALIER_SKILL, skill) && isIndexOf(handle->content().skills[skill].options, option);
}

/// Writes as many items as the caller has room for, and returns how many there are.
template <typename Items, typename CItem, typename ToC = std::identity>
int handOver(const Items& items, CItem* room, int capacity, const ToC& toC = {})
{
    const auto count = static_cast<int>(items.size());
    const int written = std::clamp(capacity, 0, count);
    if (written > 0 && !room)
        return -1;
    std::transform(items.begin(), items.begin() + written, room, toC);
    return count;
}

inline bool handOver(std::optional<double> number, double* room)
{
    if (number)
        *room = *number;
    return number.has_value();
}

/// Null past the end.
inline const char* textAt(const std::vector<std::string>& texts, int index)
{
    return isIndexOf(texts, index) ? texts[index].c_str() : nullptr;
}

inline std::string_view orEmpty(const char* text)
{
    return text ? text : "";
}

/// Stores text in the handle, so that it outlives the call that returns it.
template <typename Handle>
const char* keep(Handle* handle, std::string text)
{
    handle->text = std::move(text);
    return handle->text.c_str();
}

} // namespace espalier::runtime
