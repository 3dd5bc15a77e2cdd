#include "model/runtime/handles.h"

#include <cmath>

using namespace espalier;
using namespace espalier::runtime;

namespace {

static_assert(std::extent_v<decltype(EspalierCast::elements)> == spell::maxSlots);

int modeOf(const EspalierPlayer* player, const char* mode)
{
    const spell::RuleTable& table = given(player)->spellbar.table();
    return below(static_cast<int>(table.modes().size()), table.findMode(orEmpty(mode)));
}

EspalierCast toC(const spell::Cast& cast)
{
    EspalierCast result{cast.spell, cast.elements.size()};
    std::ranges::copy(cast.elements, result.elements);
    return result;
}

EspalierToken toC(const spell::Token& token)
{
    return {.id = token.id,
            .element = token.element,
            .becoming = token.becoming,
            .action = token.resting ? "" : spell::nameOf(token.action),
            .progress = token.progress,
            .position = token.position,
            .size = token.width * token.scale,
            .opacity = token.opacity};
}

} // namespace

bool espalier_press(EspalierPlayer* player, int element)
{
    return guarded(false, [&] { return given(player)->spellbar.press(element); });
}

bool espalier_cast(EspalierPlayer* player, const char* mode, EspalierCast* cast)
{
    return guarded(false, [&] {
        EspalierCast& result = *given(cast);
        result = toC(given(player)->spellbar.cast(modeOf(player, mode)));
        return true;
    });
}

bool espalier_peek(const EspalierPlayer* player, const char* mode, EspalierCast* cast)
{
    return guarded(false, [&] {
        const spell::InstantBar& instant = given(player)->spellbar.instant();
        *given(cast) = toC(spell::Cast{instant.spell(modeOf(player, mode)), instant.bar()});
        return true;
    });
}

bool espalier_clear(EspalierPlayer* player)
{
    return guarded(false, [&] {
        given(player)->spellbar.clear();
        return true;
    });
}

bool espalier_advance(EspalierPlayer* player, double seconds)
{
    return std::isfinite(seconds) && seconds >= 0 && guarded(false, [&] {
               given(player)->spellbar.advance(seconds);
               return true;
           });
}

int espalier_tokens(const EspalierPlayer* player, EspalierToken* tokens, int capacity)
{
    return guarded(-1, [&] {
        const std::vector<spell::Token> shown = given(player)->spellbar.animated().tokens();
        for (int index = 0; index < std::min(capacity, static_cast<int>(shown.size())); ++index)
            given(tokens)[index] = toC(shown[index]);
        return static_cast<int>(shown.size());
    });
}
