/* Answers requests through espalier.h. See runner.h for the form of both. */
#include "c_wire.h"

static EspalierGame* game;
static EspalierPlayer* player;
static char language[ROOM];

static void putChange(bool succeeded)
{
    succeeded ? putText("ok") : refuse(espalier_message(player));
}

static void putRefunds(int count, const char* reason)
{
    count < 0 ? refuse(reason) : (PUT(count), putText(espalier_message(player)));
}

static void putTexts(const char* (*textAt)(const EspalierGame*, int))
{
    for (int index = 0; textAt(game, index); ++index)
        putText(textAt(game, index));
}

static void putIcon(const unsigned char* png, const size_t* size)
{
    double sum = 0;
    for (size_t index = 0; index < *size; ++index)
        sum += png[index];
    png ? PUT(png[19], sum) : PUT(-1);
}

static void putLink(EspalierLink link)
{
    PUT(link.from, link.to, link.kind, link.rank, link.way_in, link.two_way, link.is_arrow);
}

static void putPrices(const EspalierPrice* prices, int count)
{
    for (int index = 0; index < count; ++index)
        putText(prices[index].pool), PUT(prices[index].amount);
}

static void load(void)
{
    EspalierPack packs[ROOM] = {{0}};
    EspalierFile files[ROOM] = {{0}};
    const int count = wordCount / 2;
    for (int index = 0; index < count; ++index) {
        packs[index] = readFile(words[2 * index + 2]);
        packs[index].name = words[2 * index + 1];
        files[index] = (EspalierFile){packs[index].name, packs[index].bytes, packs[index].size};
    }
    const EspalierUnpackedPack unpacked = {"unpacked", files, count};
    char error[LONGEST];
    if (is("reload")) {
        putRefunds(espalier_reload(game, packs, count, &player, 1, error, LONGEST), error);
    } else if (is("reload_unpacked")) {
        putRefunds(espalier_reload_unpacked(game, &unpacked, 1, &player, 1, error, LONGEST), error);
    } else {
        EspalierGame* loaded = is("load") ? espalier_load(packs, count, error, LONGEST)
                                          : espalier_load_unpacked(&unpacked, 1, error, LONGEST);
        if (loaded) {
            espalier_player_free(player), espalier_free(game);
            game = loaded, player = espalier_player_new(game), language[0] = '\0';
        }
        loaded ? putText("ok") : refuse(error);
    }
    for (int index = 0; index < count; ++index)
        free((void*)packs[index].bytes);
}

static void answerOnContent(void)
{
    size_t size = 0;
    double number = 0;
    int tags[ROOM];
    EspalierPrice prices[ROOM];
    if (is("speak"))
        snprintf(language, sizeof language, "%s", words[1]);
    if (is("count"))
        PUT(espalier_count(game, at(1)));
    if (is("find"))
        PUT(espalier_find(game, at(1), words[2]));
    if (is("field"))
        putText(espalier_field(game, at(1), at(2), words[3]));
    if (is("languages") || is("pools") || is("counters"))
        putTexts(is("languages") ? espalier_language : is("pools") ? espalier_pool : espalier_counter);
    if (is("text"))
        putText(espalier_name(game, at(1), at(2), language)),
            putText(espalier_description(game, at(1), at(2), at(3), language));
    if (is("icon"))
        putIcon(espalier_icon(game, at(1), at(2), &size), &size);
    if (is("number"))
        PUT(espalier_number(game, at(1), at(2), words[3], at(4), &number) ? number : -1);
    if (is("tier_name"))
        putText(espalier_tier_name(game, at(1), words[2], language));
    if (is("tags"))
        putInts(tags, espalier_tags(game, at(1), tags, ROOM));
    if (is("prices"))
        putPrices(prices, espalier_prices(game, at(1), at(2), prices, ROOM));
    for (int option = 0; is("options") && option < espalier_option_count(game, at(1)); ++option) {
        putText(espalier_option_id(game, at(1), option));
        putText(espalier_option_name(game, at(1), option, language));
        putText(espalier_option_description(game, at(1), option, at(2), language));
        putIcon(espalier_option_icon(game, at(1), option, &size), &size);
    }
}

static void answerOnDrawing(void)
{
    const EspalierTree* tree = espalier_tree(game, at(1));
    const EspalierDrawing* drawing = espalier_drawing(game, at(1));
    if (is("tree"))
        PUT(drawing->shape, drawing->direction, drawing->straight_lines, drawing->bounds.x, drawing->bounds.y,
            tree->width, tree->height);
    for (int index = 0; is("nodes") && index < tree->node_count; ++index) {
        const EspalierNode node = tree->nodes[index];
        const EspalierLook look = drawing->looks[index];
        PUT(node.skill, node.depth, node.row, node.slot, node.x, node.y, node.side, look.frame, look.size, look.color);
    }
    for (int index = 0; is("arrows") && index < tree->arrow_count; ++index) {
        const EspalierArrow arrow = tree->arrows[index];
        putLink(drawing->links[index]), PUT(arrow.any_of);
        for (int point = 0; point < arrow.point_count; ++point)
            PUT(arrow.points[point].x, arrow.points[point].y);
    }
    for (int index = 0; is("bands") && index < drawing->band_count; ++index) {
        const EspalierRect band = drawing->bands[index];
        putText(espalier_band_name(game, at(1), index, language)), PUT(band.x, band.y, band.width, band.height);
    }
    EspalierLink links[ROOM];
    for (int index = 0; is("links") && index < espalier_links(game, at(1), links, ROOM); ++index)
        putLink(links[index]);
}

static void answerOnSkills(void)
{
    int64_t left = 0;
    EspalierSkillState state;
    if (is("balance"))
        PUT(espalier_balance(player, words[1], &left) ? left : -1, espalier_pool_spent(player, words[1]));
    if (is("spent"))
        PUT(espalier_spent(player, at(1)));
    if (is("state"))
        espalier_skill_state(player, at(1), &state)
            ? PUT(state.standing, state.rank, state.ranks, state.next_cost, state.can_unlock, state.visible,
                  espalier_option(player, at(1)))
            : refuse("");
    if (is("explain"))
        putText(espalier_obstacles(player, at(1)));
    if (is("obstacles") || is("refund_obstacles")) {
        EspalierObstacle found[ROOM];
        const int count =
            (is("obstacles") ? espalier_unlock_obstacles : espalier_refund_obstacles)(player, at(1), found, ROOM);
        for (const EspalierObstacle* one = found; one < found + count; ++one)
            PUT(one->kind, one->owner, one->skill, one->tag), putText(one->name), putText(one->tier),
                PUT(one->needed, one->have);
    }
    if (is("path")) {
        const EspalierPath* path = espalier_path(player, at(1));
        PUT(path ? path->affordable : -1);
        if (path)
            putInts(path->takes, path->take_count), putPrices(path->prices, path->price_count);
    }
    if (is("save") || is("code"))
        putText(is("save") ? espalier_save(player) : espalier_code(player));
}

static void answerChange(void)
{
    if (is("supply"))
        putChange(espalier_supply(player, words[1], atoll(words[2])));
    if (is("unlock"))
        putChange(espalier_unlock(player, at(1)));
    if (is("unlock_option"))
        putChange(espalier_unlock_option(player, at(1), at(2)));
    if (is("swap_option"))
        putChange(espalier_swap_option(player, at(1), at(2)));
    if (is("unlock_path"))
        putChange(espalier_unlock_path(player, at(1)));
    if (is("unlock_build"))
        putChange(espalier_unlock_build(player, at(1)));
    if (is("grant"))
        putChange(espalier_grant(player, at(1)));
    if (is("refund"))
        putChange(espalier_refund(player, at(1)));
    if (is("reset"))
        putChange(espalier_reset(player));
    if (is("respec"))
        PUT(espalier_respec(player, at(1)));
    if (is("restore") || is("restore_code")) {
        const int refunded = (is("restore") ? espalier_restore : espalier_restore_code)(player, words[1]);
        putRefunds(refunded, espalier_message(player));
    }
    if (is("unlock_all")) {
        int bought = 0;
        for (int round = at(1), skills = espalier_count(game, ESPALIER_SKILL); round > 0; --round) {
            espalier_reset(player), bought = 0;
            for (int skill = 0; skill < skills; ++skill)
                bought += espalier_unlock(player, skill);
        }
        PUT(bought);
    }
}

static void answerOnStats(void)
{
    double values[ROOM];
    if (is("stat") && espalier_stat(player, at(1), values))
        PUT(values[0]), putText(espalier_stat_text(game, at(1), values[0]));
    if (is("stats"))
        putNumbers(values, espalier_stats(player, values, ROOM));
    if (is("stats_after")) {
        int skills[ROOM];
        for (int index = 2; index < wordCount; ++index)
            skills[index - 2] = at(index);
        putNumbers(values, espalier_stats_after(player, skills, wordCount - 2, at(1), values, ROOM));
    }
    if (is("stats_after_swap"))
        putNumbers(values, espalier_stats_after_swap(player, at(1), at(2), values, ROOM));
    if (is("skill_number"))
        PUT(espalier_skill_number(player, at(1), words[2], values) ? values[0] : -1);
    EspalierSource found[ROOM];
    for (int index = 0; is("stat_sources") && index < espalier_stat_sources(player, at(1), found, ROOM); ++index)
        PUT(found[index].skill, found[index].option, found[index].add, found[index].percent, found[index].times);
}

static void answerOnCasting(void)
{
    if (is("key"))
        PUT(espalier_element_for_key(game, words[1]), espalier_mode_for_key(game, words[1]));
    for (int mode = 0; is("modes") && espalier_mode(game, mode); ++mode)
        putText(espalier_mode(game, mode)), putText(espalier_mode_name(game, mode, language)),
            putText(espalier_mode_key(game, mode));
    if (is("is_unlocked"))
        PUT(espalier_is_unlocked(player, at(1), at(2)));
    if (is("press")) {
        EspalierFix fixes[ROOM];
        const bool pressed = espalier_press(player, at(1));
        pressed ? PUT(true, espalier_press_refused(player)) : PUT(false);
        for (const EspalierFix* fix = fixes; pressed && fix < fixes + espalier_fixes(player, fixes, ROOM); ++fix)
            PUT(fix->kind, fix->rule, fix->product, fix->parts, fix->removed),
                putInts(fix->elements, fix->element_count);
    }
    if (is("cast") || is("peek")) {
        EspalierCast cast;
        double values[ROOM];
        if (is("cast") ? espalier_cast(player, words[1], &cast) : espalier_peek(player, words[1], &cast))
            PUT(cast.spell), putInts(cast.elements, cast.element_count),
                putNumbers(values, espalier_cast_stats(player, &cast, values, ROOM));
        else
            refuse("");
    }
    if (is("clear"))
        putChange(espalier_clear(player));
}

static void answerOnAnimation(void)
{
    EspalierElementLook look;
    if (is("element_look") && espalier_element_look(game, at(1), language, &look))
        PUT(look.color, look.ground), putText(look.letters);
    if (is("advance") && espalier_advance(player, atof(words[1]))) {
        EspalierLanding found[ROOM];
        for (const EspalierLanding* one = found; one < found + espalier_landings(player, found, ROOM); ++one)
            putText(one->action),
                PUT(one->token, one->element, one->kind, one->rule, one->ends_fix, one->position, one->lift);
    }
    if (is("tokens")) {
        EspalierToken found[ROOM];
        EspalierPose poses[ROOM];
        const EspalierPose* pose = poses;
        espalier_poses(player, poses, ROOM);
        for (const EspalierToken* one = found; one < found + espalier_tokens(player, found, ROOM); ++one, ++pose)
            PUT(pose->token, one->element, one->becoming), putText(one->action),
                PUT(one->progress, one->position, one->size, one->opacity, pose->lift, pose->glow, pose->leaving);
    }
    if (is("mash")) {
        int pressed = 0;
        for (int press = 0, presses = at(1); press < presses; ++press) {
            pressed += espalier_press(player, press % 2);
            if (press % 4 == 3)
                espalier_clear(player);
        }
        PUT(pressed);
    }
}

static void answerOnSizes(void)
{
    static const struct {
        const char* name;
        size_t size;
    } structs[] = {
#include "struct_sizes.inc"
    };
    for (size_t index = 0; is("sizeof") && index < sizeof structs / sizeof *structs; ++index) {
        if (strcmp(words[1], structs[index].name) == 0)
            PUT(structs[index].size);
    }
}

int main(void)
{
    while (readRequest()) {
        if (strstr(words[0], "load"))
            load();
        answerOnContent(), answerOnDrawing(), answerOnSkills(), answerChange();
        answerOnStats(), answerOnCasting(), answerOnAnimation(), answerOnSizes();
        putchar('\x1e'), fflush(stdout);
    }
    espalier_player_free(player), espalier_free(game);
    return 0;
}
