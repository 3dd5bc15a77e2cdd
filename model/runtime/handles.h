#pragma once

#include "model/progress/progress.h"
#include "model/runtime/espalier.h"
#include "model/runtime/game.h"
#include "model/spell/spellbar.h"

#include <stdexcept>

struct EspalierGame {
    /// A tree in the form that C reads, with the arrays that it points to.
    struct Tree {
        EspalierTree view{};
        std::vector<EspalierNode> nodes;
        std::vector<EspalierArrow> arrows;
        std::vector<EspalierPoint> points;
        std::vector<EspalierBand> bands;
    };

    espalier::runtime::Game game;
    std::shared_ptr<const espalier::spell::RuleTable> table;
    std::vector<Tree> trees;
    std::string text; ///< what was last returned

    const espalier::content::Content& content() const { return *game.content(); }
};

struct EspalierPlayer {
    espalier::progress::Progress progress;
    espalier::spell::Spellbar spellbar;
    std::string message;
    std::string text; ///< what was last returned
};

/// Within the C API a bad argument throws, and `guarded` turns that and any other exception into the call's failure.
namespace espalier::runtime {

template <typename Failed, typename Work>
auto guarded(Failed failed, Work work) noexcept -> decltype(work())
{
    try {
        return work();
    } catch (...) {
        return failed;
    }
}

template <typename T>
T* given(T* pointer)
{
    if (!pointer)
        throw std::invalid_argument("a pointer is null");
    return pointer;
}

inline int below(int count, int index)
{
    if (index < 0 || index >= count)
        throw std::out_of_range("an index is out of range");
    return index;
}

inline content::Kind kindOf(int kind)
{
    constexpr std::array kinds{content::Kind::Mod,      content::Kind::Discipline, content::Kind::Skill,
                               content::Kind::Spellbar, content::Kind::Element,    content::Kind::Rule,
                               content::Kind::Spell};
    static_assert(kinds[ESPALIER_SKILL] == content::Kind::Skill && kinds.size() == ESPALIER_SPELL + 1);
    return kinds[below(kinds.size(), kind)];
}

inline std::string_view orEmpty(const char* text)
{
    return text ? text : "";
}

template <typename Handle>
const char* keep(Handle* handle, std::string text)
{
    handle->text = std::move(text);
    return handle->text.c_str();
}

} // namespace espalier::runtime
