#include "model/runtime/handles.h"
#include "model/spell/element_look.h"
#include "model/spell/from_content.h"

#include <cmath>

using namespace espalier;
using namespace espalier::runtime;

namespace {

static_assert(std::extent_v<decltype(EspalierCast::elements)> == spell::maxSlots);
static_assert(std::extent_v<decltype(EspalierFix::elements)> == spell::barCapacity);
static_assert(static_cast<int>(spell::FixKind::Cancel) == ESPALIER_CANCEL &&
              static_cast<int>(spell::FixKind::Overflow) == ESPALIER_OVERFLOW);

EspalierFix toC(const spell::Fix& fix)
{
    EspalierFix result{
        static_cast<int>(fix.kind), fix.rule, fix.product, fix.before.size(), {}, fix.parts, fix.removed};
    std::ranges::copy(fix.before, result.elements);
    return result;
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

EspalierLanding toC(const spell::Landing& landing)
{
    return {.action = spell::nameOf(landing.action),
            .token = landing.token,
            .element = landing.element,
            .kind = landing.kind ? static_cast<int>(*landing.kind) : -1,
            .rule = landing.rule,
            .ends_fix = landing.endsFix,
            .position = landing.position,
            .lift = landing.lift};
}

bool hasMode(const EspalierGame* game, int index)
{
    return game && isIndexOf(game->table->modes(), index);
}

} // namespace

const char* espalier_mode(const EspalierGame* game, int index)
{
    if (!game)
        return nullptr;
    return index == 0 ? content::mainModeWord.data() : textAt(game->table->modes(), index);
}

const char* espalier_mode_name(EspalierGame* game, int index, const char* language)
{
    return guarded(hasMode(game, index), nullptr, [&] {
        return keep(game, spell::modeNameOf(game->content(), game->table->modes()[index], orEmpty(language)));
    });
}

const char* espalier_mode_key(const EspalierGame* game, int index)
{
    return hasMode(game, index) ? game->table->keyOfMode(index).c_str() : nullptr;
}

int espalier_mode_for_key(const EspalierGame* game, const char* key)
{
    return guarded(game && key, -1, [&] { return game->table->modeForKey(key); });
}

int espalier_element_for_key(const EspalierGame* game, const char* key)
{
    return guarded(game && key, -1, [&] { return game->table->elementForKey(key); });
}

bool espalier_press(EspalierPlayer* player, int element)
{
    return guarded(player, false, [&] { return player->spellbar.press(element); });
}

int espalier_fixes(const EspalierPlayer* player, EspalierFix* fixes, int capacity)
{
    if (!player)
        return -1;
    return handOver(player->spellbar.instant().fixes(), fixes, capacity,
                    [](const spell::Fix& fix) { return toC(fix); });
}

bool espalier_press_refused(const EspalierPlayer* player)
{
    return player && player->spellbar.instant().refusedPress();
}

bool espalier_cast(EspalierPlayer* player, const char* mode, EspalierCast* cast)
{
    return guarded(player && cast, false, [&] {
        const int index = player->spellbar.table().findMode(orEmpty(mode));
        if (index >= 0)
            *cast = toC(player->spellbar.cast(index));
        return index >= 0;
    });
}

bool espalier_peek(const EspalierPlayer* player, const char* mode, EspalierCast* cast)
{
    return guarded(player && cast, false, [&] {
        const spell::InstantBar& instant = player->spellbar.instant();
        const int index = instant.table().findMode(orEmpty(mode));
        if (index >= 0)
            *cast = toC(spell::Cast{instant.spell(index), instant.bar()});
        return index >= 0;
    });
}

bool espalier_clear(EspalierPlayer* player)
{
    return guarded(player, false, [&] {
        player->spellbar.clear();
        return true;
    });
}

bool espalier_advance(EspalierPlayer* player, double seconds)
{
    return guarded(player && std::isfinite(seconds) && seconds >= 0, false, [&] {
        player->spellbar.advance(seconds);
        return true;
    });
}

int espalier_tokens(const EspalierPlayer* player, EspalierToken* tokens, int capacity)
{
    return guarded(player, -1, [&] {
        return handOver(player->spellbar.animated().tokens(), tokens, capacity,
                        [](const spell::Token& token) { return toC(token); });
    });
}

int espalier_poses(const EspalierPlayer* player, EspalierPose* poses, int capacity)
{
    return guarded(player, -1, [&] {
        return handOver(player->spellbar.animated().tokens(), poses, capacity, [](const spell::Token& token) {
            return EspalierPose{token.id, token.lift, token.glow, token.leaving};
        });
    });
}

int espalier_landings(const EspalierPlayer* player, EspalierLanding* landings, int capacity)
{
    if (!player)
        return -1;
    return handOver(player->spellbar.animated().landings(), landings, capacity,
                    [](const spell::Landing& landing) { return toC(landing); });
}

bool espalier_element_look(const EspalierGame* game, int element, const char* language, EspalierElementLook* look)
{
    return guarded(hasEntry(game, ESPALIER_ELEMENT, element) && look, false, [&] {
        const content::Element& entry = game->content().elements[element];
        const spell::ElementLook found = spell::lookOf(entry, entry.nameIn(orEmpty(language)));
        *look = {static_cast<int32_t>(found.color), static_cast<int32_t>(found.ground), {}};
        found.letters.copy(look->letters, sizeof look->letters - 1);
        return true;
    });
}
