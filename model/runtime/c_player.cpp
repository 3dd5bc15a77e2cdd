#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/progress/saved_progress.h"
#include "model/runtime/handles.h"
#include "model/spell/from_content.h"
#include "model/stats/build_code.h"

using namespace espalier;
using namespace espalier::runtime;

using content::Kind;
using progress::Progress;

namespace {

static_assert(static_cast<int>(progress::Standing::Available) == ESPALIER_AVAILABLE &&
              static_cast<int>(progress::Standing::Mastered) == ESPALIER_MASTERED);

/// `change` gives the obstacles that it met.
template <typename Change>
bool changeSkill(EspalierPlayer* player, int skill, const Change& change)
{
    return guarded(player, false, [&] {
        if (!hasEntry(player, ESPALIER_SKILL, skill)) {
            player->message = "there is no such skill";
            return false;
        }
        const progress::Obstacles obstacles = change(player->progress);
        player->message = progress::explain(player->content(), skill, obstacles);
        player->followProgress();
        return obstacles.empty();
    });
}

bool changeOption(EspalierPlayer* player, int skill, int option,
                  progress::Obstacles (Progress::*change)(int, std::string_view))
{
    return changeSkill(player, skill, [&](Progress& progress) {
        const std::vector<content::Option>& options = progress.content().skills[skill].options;
        // No id has a space, so the progress refuses this one in its own words.
        return (progress.*change)(skill,
                                  isIndexOf(options, option) ? options[option].id : "number " + std::to_string(option));
    });
}

int finishRestoring(EspalierPlayer& player, const Result<std::vector<std::string>>& refunded)
{
    if (!refunded) {
        player.message = refunded.error().message;
        return -1;
    }
    return player.finishRestoring(*refunded);
}

} // namespace

void EspalierPlayer::followProgress()
{
    sheet.follow(progress);
    castStats.reset();
    for (int element = 0; element < content().count(Kind::Element); ++element)
        spellbar.setElementLocked(element, !progress.isUnlocked(Kind::Element, element));
    for (int spell = 0; spell < content().count(Kind::Spell); ++spell)
        spellbar.setSpellLocked(spell, !progress.isUnlocked(Kind::Spell, spell));
}

int EspalierPlayer::finishRestoring(const std::vector<std::string>& refunded)
{
    message.clear();
    for (const std::string& id : refunded)
        message += id + '\n';
    followProgress();
    return static_cast<int>(refunded.size());
}

EspalierPlayer EspalierGame::makePlayer(const spell::Bar& bar) const
{
    return {newPlayer, newSheet, spell::Spellbar(table, spell::timingOf(content().spellbar), bar)};
}

EspalierPlayer* espalier_player_new(const EspalierGame* game)
{
    return guarded(game, nullptr, [&] { return new EspalierPlayer(game->makePlayer()); });
}

void espalier_player_free(EspalierPlayer* player)
{
    delete player;
}

const char* espalier_message(const EspalierPlayer* player)
{
    return player ? player->message.c_str() : nullptr;
}

bool espalier_supply(EspalierPlayer* player, const char* name, int64_t value)
{
    return guarded(player && name, false, [&] {
        // A game may well supply the same again in every frame.
        const std::string lowered = content::lowered(name);
        const progress::Supplies& supplies = player->progress.supplies();
        if (const auto known = supplies.find(lowered); known == supplies.end() || known->second != value) {
            player->progress.supply(lowered, value);
            player->followProgress();
        }
        return true;
    });
}

bool espalier_balance(const EspalierPlayer* player, const char* pool, int64_t* balance)
{
    return guarded(player && pool && balance, false, [&] {
        const std::optional<std::int64_t> left = player->progress.balanceOf(content::lowered(pool));
        if (left)
            *balance = *left;
        return left.has_value();
    });
}

int64_t espalier_spent(const EspalierPlayer* player, int discipline)
{
    return hasEntry(player, ESPALIER_DISCIPLINE, discipline) ? player->progress.spentIn(discipline) : -1;
}

int64_t espalier_pool_spent(const EspalierPlayer* player, const char* pool)
{
    return guarded(player && pool, int64_t{-1}, [&] { return player->progress.spentFrom(content::lowered(pool)); });
}

bool espalier_skill_state(const EspalierPlayer* player, int skill, EspalierSkillState* state)
{
    return guarded(hasEntry(player, ESPALIER_SKILL, skill) && state, false, [&] {
        const Progress& progress = player->progress;
        const content::Skill& entry = progress.content().skills[skill];
        const int rank = progress.rankOf(skill);
        *state = {.standing = static_cast<int>(progress.standingOf(skill)),
                  .rank = rank,
                  .ranks = entry.ranks,
                  .next_cost = rank < entry.ranks ? entry.costOf(rank + 1) : 0,
                  .can_unlock = progress.obstaclesTo(skill).empty(),
                  .visible = progress.isVisible(skill)};
        return true;
    });
}

bool espalier_unlock(EspalierPlayer* player, int skill)
{
    return changeSkill(player, skill, [skill](Progress& progress) { return progress.unlock(skill); });
}

bool espalier_grant(EspalierPlayer* player, int skill)
{
    return changeSkill(player, skill, [skill](Progress& progress) { return progress.grant(skill); });
}

bool espalier_refund(EspalierPlayer* player, int skill)
{
    return changeSkill(player, skill, [skill](Progress& progress) { return progress.refund(skill); });
}

bool espalier_reset(EspalierPlayer* player)
{
    return guarded(player, false, [&] {
        player->progress.reset();
        player->followProgress();
        return true;
    });
}

int espalier_respec(EspalierPlayer* player, int discipline)
{
    return guarded(player && (discipline == -1 || hasEntry(player, ESPALIER_DISCIPLINE, discipline)), -1, [&] {
        const int refunded = player->progress.respec(discipline);
        player->followProgress();
        return refunded;
    });
}

int espalier_option(const EspalierPlayer* player, int skill)
{
    return hasEntry(player, ESPALIER_SKILL, skill) ? player->progress.optionOf(skill) : -1;
}

bool espalier_unlock_option(EspalierPlayer* player, int skill, int option)
{
    return changeOption(player, skill, option, &Progress::unlock);
}

bool espalier_swap_option(EspalierPlayer* player, int skill, int option)
{
    return changeOption(player, skill, option, &Progress::swapOption);
}

const char* espalier_save(EspalierPlayer* player)
{
    return guarded(player, nullptr,
                   [&] { return keep(player, content::toJsonText(progress::save(player->progress))); });
}

int espalier_restore(EspalierPlayer* player, const char* saved)
{
    return guarded(player, -1, [&] {
        const auto restore = [&](const content::Value& value) { return progress::restore(player->progress, value); };
        return finishRestoring(*player, content::fromJsonText(orEmpty(saved)).and_then(restore));
    });
}

const char* espalier_code(EspalierPlayer* player)
{
    return guarded(player, nullptr, [&] { return keep(player, stats::buildCodeOf(player->progress)); });
}

int espalier_restore_code(EspalierPlayer* player, const char* code)
{
    return guarded(player, -1,
                   [&] { return finishRestoring(*player, stats::restoreBuildCode(player->progress, orEmpty(code))); });
}

bool espalier_is_unlocked(const EspalierPlayer* player, int kind, int index)
{
    return guarded((kind == ESPALIER_ELEMENT || kind == ESPALIER_SPELL) && hasEntry(player, kind, index), false,
                   [&] { return player->progress.isUnlocked(kinds[kind], index); });
}
