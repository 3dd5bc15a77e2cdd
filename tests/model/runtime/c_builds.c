/* What a game in C does with the mod of c_builds_test.cpp. Each function gives the first check that fails, or "". */
#include "tests/model/runtime/c_builds.h"

#include <string.h>

#define QUOTE(text) #text
#define LINE_TEXT(line) QUOTE(line)
#define CHECK(truth)                                                                                                   \
    if (!(truth))                                                                                                      \
    return "line " LINE_TEXT(__LINE__) ": " #truth
#define CHECK_TEXT(text, expected) CHECK(isText(text, expected))

enum { HUB, WEST, FAR, AIM, STANCE, CALM, OATH };
enum { PASSIVES, TALENTS };
enum { LEVEL, DAMAGE, CRIT };
enum { FIRE, WATER, STEAM };

static bool isText(const char* text, const char* expected)
{
    return text && strcmp(text, expected) == 0;
}

static double statOf(const EspalierPlayer* player, int stat)
{
    double value = -1;
    espalier_stat(player, stat, &value);
    return value;
}

const char* drawsAWeb(EspalierGame* game, EspalierPlayer* player)
{
    const EspalierTree* tree = espalier_tree(game, PASSIVES);
    const EspalierDrawing* drawing = espalier_drawing(game, PASSIVES);
    CHECK(drawing->shape == ESPALIER_WEB);
    CHECK(drawing->bounds.x == -44);
    CHECK(drawing->bounds.width == tree->width);
    CHECK(tree->nodes[FAR].x == 0);
    CHECK(tree->nodes[HUB].x == 40);
    CHECK(tree->nodes[HUB].row == -1);
    CHECK(tree->arrow_count == 2);
    CHECK(tree->arrows[0].any_of);
    CHECK(tree->arrows[0].points[0].x == 44);
    CHECK(drawing->links[0].kind == ESPALIER_LINK_NEIGHBOUR);
    CHECK(drawing->links[0].two_way);
    CHECK(drawing->looks[HUB].frame == ESPALIER_CIRCLE);
    CHECK(drawing->looks[HUB].color == -1);
    CHECK(drawing->looks[FAR].frame == ESPALIER_HEXAGON);
    CHECK(drawing->looks[FAR].size == ESPALIER_LARGE);
    CHECK(drawing->looks[FAR].color == 0xd9a521);

    int tag = -1;
    CHECK(espalier_tags(game, FAR, &tag, 1) == 1);
    CHECK_TEXT(espalier_name(game, ESPALIER_TAG, tag, NULL), "Keystone");
    CHECK(!espalier_unlock(player, FAR));
    return "";
}

const char* drawsASidewaysGrid(EspalierGame* game, EspalierPlayer* player)
{
    const EspalierTree* tree = espalier_tree(game, TALENTS);
    const EspalierDrawing* drawing = espalier_drawing(game, TALENTS);
    CHECK(drawing->direction == ESPALIER_RIGHT);
    CHECK(drawing->straight_lines);
    CHECK(tree->band_count == 0);
    CHECK(drawing->band_count == 2);
    CHECK(drawing->bands[1].x > drawing->bands[0].x);
    CHECK(drawing->bands[1].height == tree->height);
    CHECK_TEXT(espalier_band_name(game, TALENTS, 1, NULL), "Expert");
    CHECK(drawing->links[0].to == STANCE);
    CHECK(drawing->links[0].rank == 2);

    EspalierLink links[2];
    CHECK(espalier_links(game, STANCE, links, 2) == 2);
    CHECK(links[1].kind == ESPALIER_LINK_EXCLUDES);
    CHECK(links[1].from == CALM);
    CHECK(!links[1].is_arrow);
    CHECK(espalier_option(player, STANCE) == -1);
    return "";
}

const char* readsStatsAndNumbers(EspalierGame* game, EspalierPlayer* player)
{
    double number = 0;
    CHECK(!espalier_skill_number(player, AIM, "range", &number));
    CHECK(espalier_supply(player, "Level", 7));
    CHECK(espalier_unlock(player, AIM));
    CHECK(statOf(player, LEVEL) == 7);
    CHECK(statOf(player, CRIT) == 5);
    CHECK_TEXT(espalier_stat_text(game, CRIT, 5), "5%");
    CHECK_TEXT(espalier_description(game, ESPALIER_SKILL, AIM, 2, NULL), "+10% at 4.5");
    CHECK(espalier_skill_number(player, AIM, "range", &number));
    CHECK(number == 3);
    CHECK(espalier_number(game, ESPALIER_SKILL, AIM, "range", 2, &number));
    CHECK(number == 4.5);

    const int further[] = {AIM, STANCE};
    double values[3];
    CHECK(espalier_stats_after(player, further, 2, 1, values, 3) == 3);
    CHECK(values[CRIT] == 30);
    CHECK(espalier_stats(player, values, 3) == 3);
    CHECK(values[CRIT] == 5);
    EspalierSource source;
    CHECK(espalier_stat_sources(player, CRIT, &source, 1) == 1);
    CHECK(source.skill == AIM);
    CHECK(source.add == 5);
    return "";
}

const char* picksOptionsAndRespecs(EspalierGame* game, EspalierPlayer* player)
{
    CHECK(espalier_option_count(game, STANCE) == 2);
    CHECK_TEXT(espalier_option_id(game, STANCE, 1), "focus");
    CHECK_TEXT(espalier_option_name(game, STANCE, 0, NULL), "Fury");
    CHECK_TEXT(espalier_option_description(game, STANCE, 1, 1, NULL), "+20%");
    CHECK(espalier_unlock(player, AIM));
    CHECK(espalier_unlock(player, AIM));
    CHECK(!espalier_unlock_option(player, STANCE, 2));
    CHECK(espalier_unlock_option(player, STANCE, 1));
    CHECK(!espalier_is_unlocked(player, ESPALIER_ELEMENT, WATER));

    double values[3];
    CHECK(espalier_stats_after_swap(player, STANCE, 0, values, 3) == 3);
    CHECK(values[DAMAGE] == 20);
    CHECK(espalier_swap_option(player, STANCE, 0));
    CHECK(espalier_option(player, STANCE) == 0);
    CHECK(statOf(player, DAMAGE) == 20);
    CHECK(espalier_press(player, WATER));

    CHECK(espalier_unlock(player, OATH));
    CHECK(espalier_respec(player, PASSIVES) == 0);
    CHECK(espalier_respec(player, -1) == 3);
    CHECK(statOf(player, DAMAGE) == 10);
    CHECK(!espalier_press(player, WATER));
    return "";
}

const char* paysFromPoolsAlongAPath(EspalierGame* game, EspalierPlayer* player)
{
    CHECK_TEXT(espalier_pool(game, 1), "gold");
    CHECK(!espalier_pool(game, 2));
    CHECK_TEXT(espalier_counter(game, 0), "level");
    EspalierPrice prices[2];
    CHECK(espalier_prices(game, FAR, 1, prices, 2) == 2);
    CHECK_TEXT(prices[1].pool, "gold");
    CHECK(prices[1].amount == 50);

    espalier_supply(player, "gold", 49);
    const EspalierPath* path = espalier_path(player, FAR);
    CHECK(path);
    CHECK(path->take_count == 3);
    CHECK(path->takes[1] == WEST);
    CHECK(path->prices[0].amount == 3);
    CHECK(!path->affordable);
    CHECK(!espalier_unlock_path(player, FAR));
    CHECK_TEXT(espalier_save(player), "{\"format\":1,\"skills\":{}}");
    espalier_supply(player, "gold", 60);
    CHECK(espalier_unlock_path(player, FAR));
    int64_t gold = 0;
    CHECK(espalier_balance(player, "gold", &gold));
    CHECK(gold == 10);
    CHECK(!espalier_path(player, FAR));
    return "";
}

const char* listsObstacles(EspalierGame* game, EspalierPlayer* player)
{
    EspalierObstacle found[2];
    espalier_supply(player, "level", 1);
    CHECK(espalier_unlock_obstacles(player, CALM, found, 2) == 1);
    CHECK(found[0].kind == ESPALIER_NEEDS);
    CHECK(found[0].owner == ESPALIER_OF_TIER);
    CHECK_TEXT(found[0].name, "level");
    CHECK_TEXT(espalier_tier_name(game, TALENTS, found[0].tier, NULL), "Expert");
    CHECK(found[0].needed == 5);
    CHECK(found[0].have == 1);
    CHECK(espalier_unlock_obstacles(player, WEST, found, 2) == 1);
    CHECK(found[0].kind == ESPALIER_NO_WAY_IN);
    CHECK(espalier_unlock(player, OATH));
    CHECK(espalier_refund_obstacles(player, OATH, found, 2) == 1);
    CHECK(found[0].kind == ESPALIER_PERMANENT);
    return "";
}

const char* takesBuildsAndCodes(EspalierGame* game, EspalierPlayer* player)
{
    CHECK(espalier_unlock_build(player, espalier_find(game, ESPALIER_BUILD, "sniper")));
    char code[64] = "";
    const char* given = espalier_code(player);
    for (size_t at = 0; at + 1 < sizeof code && given[at] != 0; ++at)
        code[at] = given[at];
    CHECK(espalier_reset(player));
    CHECK(espalier_restore_code(player, code + 1) == -1);
    CHECK(strstr(espalier_message(player), "damaged"));
    CHECK(statOf(player, CRIT) == 0);
    CHECK(espalier_restore_code(player, code) == 0);
    CHECK(statOf(player, CRIT) == 30);
    return "";
}

const char* followsPressesAndCasts(EspalierGame* game, EspalierPlayer* player)
{
    CHECK_TEXT(espalier_mode(game, 0), "main");
    CHECK(espalier_mode_for_key(game, "x") == 1);
    CHECK_TEXT(espalier_mode_key(game, 1), "X");
    CHECK_TEXT(espalier_mode_name(game, 1, NULL), "Area");
    CHECK(!espalier_mode(game, 2));

    EspalierFix fix;
    CHECK(espalier_grant(player, STANCE));
    CHECK(espalier_press(player, FIRE));
    CHECK(espalier_fixes(player, &fix, 1) == 0);
    CHECK(espalier_press(player, WATER));
    CHECK(espalier_fixes(player, &fix, 1) == 1);
    CHECK(fix.kind == ESPALIER_COMBINE);
    CHECK(fix.rule == 0);
    CHECK(fix.product == STEAM);
    CHECK(fix.elements[1] == WATER);
    CHECK(fix.parts == 3);
    CHECK(espalier_press(player, FIRE));
    CHECK(!espalier_press_refused(player));
    CHECK(espalier_press(player, FIRE));
    CHECK(espalier_press_refused(player));

    EspalierCast cast;
    double values[3];
    CHECK(espalier_cast(player, espalier_mode(game, 1), &cast));
    CHECK(espalier_cast_stats(player, &cast, values, 3) == 3);
    CHECK(values[DAMAGE] == (10 + 4 + 6) * 2);
    CHECK(espalier_swap_option(player, STANCE, 1));
    CHECK(espalier_cast_stats(player, &cast, values, 3) == 3);
    CHECK(values[DAMAGE] == 10 + 4 + 6);
    return "";
}

const char* failsOnBadArguments(EspalierGame* game, EspalierPlayer* player)
{
    const EspalierCast wild = {0, 17, {0}};
    const int noSkill = 99;
    double value = 0;
    CHECK(!espalier_drawing(game, 2));
    CHECK(!espalier_stat(player, 3, &value));
    CHECK(!espalier_stat(player, 0, NULL));
    CHECK(espalier_stats(player, NULL, 1) == -1);
    CHECK(espalier_stats(player, NULL, 0) == 3);
    CHECK(espalier_stats_after(player, &noSkill, 1, -1, &value, 1) == -1);
    CHECK(espalier_stats_after(player, NULL, 0, 0, &value, 1) == -1);
    CHECK(espalier_cast_stats(player, &wild, &value, 1) == -1);
    CHECK(espalier_prices(game, AIM, 3, NULL, 0) == -1);
    CHECK(!espalier_option_name(game, AIM, 0, NULL));
    CHECK(!espalier_swap_option(player, STANCE, 0));
    CHECK(espalier_respec(player, 2) == -1);
    CHECK(!espalier_unlock_path(player, -1));
    CHECK(!espalier_unlock_build(NULL, 0));
    CHECK(espalier_restore_code(player, NULL) == -1);
    CHECK(!espalier_mode(NULL, 0));
    CHECK(espalier_fixes(NULL, NULL, 0) == -1);
    return "";
}
