/* Espalier's runtime for games: packs, layout, a player's progress and stats, and the spellbar.
 *
 * Text is UTF-8. Entries are named by their index, from 0. A null handle or an index out of range makes a call fail,
 * and no exception leaves one. A call that fails returns false, -1 or NULL. Use each handle on one thread at a time.
 * Text that a call returns is valid until the next call that returns text for the same handle. A call with a `capacity`
 * writes up to that many items and returns how many there are, so that a capacity of 0 counts them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define ESPALIER_API __attribute__((visibility("default")))
#elif defined(ESPALIER_EXPORTS)
#define ESPALIER_API __declspec(dllexport)
#else
#define ESPALIER_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct EspalierGame EspalierGame;
typedef struct EspalierPlayer EspalierPlayer;

/* Kinds of entry. The spellbar is one entry, at index 0. */
enum {
    ESPALIER_MOD,
    ESPALIER_DISCIPLINE,
    ESPALIER_SKILL,
    ESPALIER_SPELLBAR,
    ESPALIER_ELEMENT,
    ESPALIER_RULE,
    ESPALIER_SPELL,
    ESPALIER_TAG,
    ESPALIER_STAT,
    ESPALIER_BUILD
};

/* ---- Content and layout ---- */

/* A pack as it was exported: a zip. */
typedef struct EspalierPack {
    const char* name; /* for messages */
    const void* bytes;
    size_t size;
} EspalierPack;

typedef struct EspalierFile {
    const char* name; /* its path in the pack, such as "manifest.json" */
    const void* bytes;
    size_t size;
} EspalierFile;

/* A pack that the game has unzipped itself. */
typedef struct EspalierUnpackedPack {
    const char* name; /* for messages */
    const EspalierFile* files;
    int file_count;
} EspalierUnpackedPack;

/* Coordinates are in sub-grid units, y downward, from the top left corner of the tree. */
typedef struct EspalierPoint {
    int x, y;
} EspalierPoint;

typedef struct EspalierNode {
    int skill;
    int depth, row, slot; /* in a web, row and slot are -1 */
    int x, y, side;
} EspalierNode;

typedef struct EspalierArrow {
    int from, to; /* skills */
    bool any_of;  /* it is one of several ways in, as a link between neighbours is */
    int point_count;
    const EspalierPoint* points;
} EspalierArrow;

typedef struct EspalierBand {
    const char* name; /* of the tier; espalier_band_name translates it */
    int top, bottom;
} EspalierBand;

typedef struct EspalierTree {
    int width, height;
    int node_count, arrow_count, band_count;
    const EspalierNode* nodes;
    const EspalierArrow* arrows;
    const EspalierBand* bands; /* none if the tree grows sideways; see EspalierDrawing */
} EspalierTree;

enum { ESPALIER_GRID, ESPALIER_WEB };
enum { ESPALIER_DOWN, ESPALIER_UP, ESPALIER_RIGHT, ESPALIER_LEFT };
enum { ESPALIER_CARD, ESPALIER_CIRCLE, ESPALIER_SQUARE, ESPALIER_DIAMOND, ESPALIER_HEXAGON };
enum { ESPALIER_SMALL, ESPALIER_NORMAL, ESPALIER_LARGE };
enum { ESPALIER_LINK_REQUIRES, ESPALIER_LINK_REQUIRES_ANY, ESPALIER_LINK_EXCLUDES, ESPALIER_LINK_NEIGHBOUR };

typedef struct EspalierRect {
    int x, y, width, height;
} EspalierRect;

typedef struct EspalierLook {
    int frame, size;
    int32_t color; /* 0xRRGGBB, or -1 */
} EspalierLook;

typedef struct EspalierLink {
    int from, to; /* skills */
    int kind;
    int rank;   /* that `from` must have */
    int way_in; /* links with the same number are needed together; -1 if it is no way in */
    bool two_way;
    bool is_arrow; /* if not, show it as a badge */
} EspalierLink;

/* The rest of what there is to draw of a tree. */
typedef struct EspalierDrawing {
    int shape, direction;
    bool straight_lines;
    EspalierRect bounds;       /* where the tree lies in the coordinates of pins and of layout.json */
    const EspalierLook* looks; /* one for each node */
    const EspalierLink* links; /* one for each arrow; in a web, an arrow runs from centre to centre */
    int band_count;
    const EspalierRect* bands; /* of the tiers, in any direction */
} EspalierDrawing;

/* Merges the packs and fits add-ons into the base game's arrangement. The bytes are copied. On failure it writes the
 * reasons to `error`, which may be NULL, cut to `capacity`. */
ESPALIER_API EspalierGame* espalier_load(const EspalierPack* packs, int count, char* error, size_t capacity);
/* The same for unzipped packs. A runtime that was built without libzip loads only these. */
ESPALIER_API EspalierGame* espalier_load_unpacked(const EspalierUnpackedPack* packs, int count, char* error,
                                                  size_t capacity);
ESPALIER_API void espalier_free(EspalierGame* game);
/* Swaps other packs into a running game. The players listed keep their skills, supplies and bar, as far as the new
 * packs allow; any other goes on with the old ones. Returns the number of skills refunded, which espalier_message names
 * for each player. Indices, and all that the game has returned, are then out of date. On failure nothing changes. */
ESPALIER_API int espalier_reload(EspalierGame* game, const EspalierPack* packs, int count,
                                 EspalierPlayer* const* players, int playerCount, char* error, size_t capacity);
ESPALIER_API int espalier_reload_unpacked(EspalierGame* game, const EspalierUnpackedPack* packs, int count,
                                          EspalierPlayer* const* players, int playerCount, char* error,
                                          size_t capacity);

ESPALIER_API int espalier_count(const EspalierGame* game, int kind);
/* By present or former id, which may be bare if only one mod has it. */
ESPALIER_API int espalier_find(const EspalierGame* game, int kind, const char* id);
/* Any field of the mod format, such as "id", "key" or "data.damage": a single value as plain text, a list or map as
 * JSON, and NULL if it is not set. */
ESPALIER_API const char* espalier_field(EspalierGame* game, int kind, int index, const char* path);
/* The codes of the languages that have translations, such as "de", sorted and in lower case; NULL past the last. */
ESPALIER_API const char* espalier_language(const EspalierGame* game, int index);
/* `language` may be NULL. A description has the values of that rank filled in. */
ESPALIER_API const char* espalier_name(EspalierGame* game, int kind, int index, const char* language);
ESPALIER_API const char* espalier_description(EspalierGame* game, int kind, int index, int rank, const char* language);
/* A tier's name, by its id, and by its place in the discipline's bands. */
ESPALIER_API const char* espalier_tier_name(EspalierGame* game, int discipline, const char* id, const char* language);
ESPALIER_API const char* espalier_band_name(EspalierGame* game, int discipline, int band, const char* language);
/* A PNG of 128 by 128 pixels, valid as long as text is; NULL if the entry has no icon. */
ESPALIER_API const void* espalier_icon(EspalierGame* game, int kind, int index, size_t* size);
/* The number that `{key}` in a description stands for at a rank: from `data`, or else from an effect. */
ESPALIER_API bool espalier_number(const EspalierGame* game, int kind, int index, const char* key, int rank,
                                  double* number);
/* These two are valid until the game is freed or reloaded. */
ESPALIER_API const EspalierTree* espalier_tree(const EspalierGame* game, int discipline);
ESPALIER_API const EspalierDrawing* espalier_drawing(const EspalierGame* game, int discipline);
/* Every link that ends at a skill, drawn or not: its prerequisites, neighbours and exclusions. */
ESPALIER_API int espalier_links(const EspalierGame* game, int skill, EspalierLink* links, int capacity);
ESPALIER_API int espalier_tags(const EspalierGame* game, int skill, int* tags, int capacity);

/* The options of a choice node. Other skills have none. */
ESPALIER_API int espalier_option_count(const EspalierGame* game, int skill);
ESPALIER_API const char* espalier_option_id(const EspalierGame* game, int skill, int option);
ESPALIER_API const char* espalier_option_name(const EspalierGame* game, int skill, int option, const char* language);
ESPALIER_API const char* espalier_option_description(EspalierGame* game, int skill, int option, int rank,
                                                     const char* language);
ESPALIER_API const void* espalier_option_icon(EspalierGame* game, int skill, int option, size_t* size);

/* The names of the pools that skills cost, and of the counters that they need; NULL past the last. */
ESPALIER_API const char* espalier_pool(const EspalierGame* game, int index);
ESPALIER_API const char* espalier_counter(const EspalierGame* game, int index);

typedef struct EspalierPrice {
    const char* pool; /* valid as long as the handle that gave it */
    int64_t amount;
} EspalierPrice;

/* What a rank, counted from 1, takes from each pool. */
ESPALIER_API int espalier_prices(const EspalierGame* game, int skill, int rank, EspalierPrice* prices, int capacity);

/* ---- A player's skills ---- */

enum { ESPALIER_LOCKED, ESPALIER_AVAILABLE, ESPALIER_OWNED, ESPALIER_MASTERED };

typedef struct EspalierSkillState {
    int standing;
    int rank, ranks;
    int next_cost; /* in the discipline's own pool; 0 at the top rank */
    bool can_unlock;
    bool visible;
} EspalierSkillState;

/* A player may outlive the game. */
ESPALIER_API EspalierPlayer* espalier_player_new(const EspalierGame* game);
ESPALIER_API void espalier_player_free(EspalierPlayer* player);
/* Why the last change of skills failed, or the ids that a restore refunded, one on each line. */
ESPALIER_API const char* espalier_message(const EspalierPlayer* player);

/* Sets a counter, or all the points ever earned in a pool. What is never supplied sets no limit. A counter also
 * replaces the base of the stat of that name. */
ESPALIER_API bool espalier_supply(EspalierPlayer* player, const char* name, int64_t value);
/* What is left of a pool. Fails if it was not supplied. */
ESPALIER_API bool espalier_balance(const EspalierPlayer* player, const char* pool, int64_t* balance);
/* What is spent in a discipline from its own pool, as its budget counts it. */
ESPALIER_API int64_t espalier_spent(const EspalierPlayer* player, int discipline);
/* All that was taken from a pool, whether or not it was supplied. */
ESPALIER_API int64_t espalier_pool_spent(const EspalierPlayer* player, const char* pool);

ESPALIER_API bool espalier_skill_state(const EspalierPlayer* player, int skill, EspalierSkillState* state);
/* What stands between the player and the next rank, in English with full ids; empty if nothing does. */
ESPALIER_API const char* espalier_obstacles(EspalierPlayer* player, int skill);
ESPALIER_API bool espalier_unlock(EspalierPlayer* player, int skill);
ESPALIER_API bool espalier_grant(EspalierPlayer* player, int skill);
ESPALIER_API bool espalier_refund(EspalierPlayer* player, int skill);
/* Takes every skill away, granted and permanent ones too. */
ESPALIER_API bool espalier_reset(EspalierPlayer* player);
/* Refunds every bought rank that can go, in a discipline or, with -1, in all. Returns how many went. */
ESPALIER_API int espalier_respec(EspalierPlayer* player, int discipline);

/* The option picked; -1 unless it is an owned choice node. espalier_unlock and espalier_grant pick the first. */
ESPALIER_API int espalier_option(const EspalierPlayer* player, int skill);
ESPALIER_API bool espalier_unlock_option(EspalierPlayer* player, int skill, int option);
/* Picks another option of an owned skill, for nothing. */
ESPALIER_API bool espalier_swap_option(EspalierPlayer* player, int skill, int option);

/* Kinds of obstacle, with the members that tell more. */
enum {
    ESPALIER_TOP_RANK,
    ESPALIER_REQUIRES,     /* `skill` at the rank `needed` */
    ESPALIER_REQUIRES_ANY, /* `needed` of its ways in, which espalier_links lists */
    ESPALIER_EXCLUDED,     /* by `skill` */
    ESPALIER_MIN_SPENT,    /* `needed` spent in the discipline, not `have` */
    ESPALIER_NEEDS,        /* the counter `name` at `needed`, not `have` */
    ESPALIER_BUDGET,       /* it costs `needed`, and the discipline's budget leaves `have` */
    ESPALIER_POINTS,       /* it costs `needed`, and the pool `name` holds `have` */
    ESPALIER_NOT_OWNED,
    ESPALIER_NEEDED_BY,   /* `skill` */
    ESPALIER_NO_WAY_IN,   /* as ESPALIER_REQUIRES_ANY, with neighbours among the ways in */
    ESPALIER_OTHER_START, /* `skill` is the start, so this takes `needed` ways in; 0 if it has too few */
    ESPALIER_TAG_COUNT,   /* `needed` other skills with the `tag`, not `have` */
    ESPALIER_TAG_MAX,     /* `needed` skills with the `tag` are owned, and no more may be */
    ESPALIER_PERMANENT
};
/* Whose rule an obstacle is. */
enum { ESPALIER_OF_SKILL, ESPALIER_OF_TIER, ESPALIER_OF_DISCIPLINE };

/* For a game to put in its own words. Later releases may add kinds. */
typedef struct EspalierObstacle {
    int kind, owner;
    int skill, tag;   /* or -1 */
    const char* name; /* or ""; valid until the next list of obstacles */
    const char* tier; /* the id of the skill's tier, for espalier_tier_name; or "" */
    int64_t needed, have;
} EspalierObstacle;

/* What stands in the way of the next rank, and of a refund. */
ESPALIER_API int espalier_unlock_obstacles(EspalierPlayer* player, int skill, EspalierObstacle* obstacles,
                                           int capacity);
ESPALIER_API int espalier_refund_obstacles(EspalierPlayer* player, int skill, EspalierObstacle* obstacles,
                                           int capacity);

/* The cheapest purchases that end with a skill's next rank. */
typedef struct EspalierPath {
    int take_count, price_count;
    const int* takes; /* a skill for each rank, in order */
    const EspalierPrice* prices;
    bool affordable;
} EspalierPath;

/* Valid until the next path. NULL if none was found. */
ESPALIER_API const EspalierPath* espalier_path(EspalierPlayer* player, int skill);
/* These buy everything or nothing. A build is paid from what the game supplied, whatever its `have`. */
ESPALIER_API bool espalier_unlock_path(EspalierPlayer* player, int skill);
ESPALIER_API bool espalier_unlock_build(EspalierPlayer* player, int build);

/* The skills owned, as JSON. Points and counters are the game's to save. */
ESPALIER_API const char* espalier_save(EspalierPlayer* player);
/* Follows aliases and refunds what the present packs no longer allow. Returns the number of skills refunded. */
ESPALIER_API int espalier_restore(EspalierPlayer* player, const char* saved);
/* The same as a build code: short text that is safe in a URL. Supplies play no part in restoring either, so check
 * espalier_balance after a code that a player has pasted. */
ESPALIER_API const char* espalier_code(EspalierPlayer* player);
ESPALIER_API int espalier_restore_code(EspalierPlayer* player, const char* code);

/* ---- A player's stats ---- */

/* What an owned skill does to a stat. */
typedef struct EspalierSource {
    int skill;
    int option; /* -1 for the skill's own effect */
    double add, percent, times;
} EspalierSource;

ESPALIER_API bool espalier_stat(const EspalierPlayer* player, int stat, double* value);
/* All of them, by index. */
ESPALIER_API int espalier_stats(const EspalierPlayer* player, double* values, int capacity);
/* What they would be with a further rank of each of these skills, whatever the rules say. The last skill takes
 * `option`, unless that is -1. */
ESPALIER_API int espalier_stats_after(const EspalierPlayer* player, const int* skills, int count, int option,
                                      double* values, int capacity);
/* Likewise after espalier_swap_option. */
ESPALIER_API int espalier_stats_after_swap(const EspalierPlayer* player, int skill, int option, double* values,
                                           int capacity);
ESPALIER_API int espalier_stat_sources(const EspalierPlayer* player, int stat, EspalierSource* sources, int capacity);
/* A value of that stat as players read it, with its unit. */
ESPALIER_API const char* espalier_stat_text(EspalierGame* game, int stat, double value);
/* As espalier_number, at the player's rank and looking first in the option picked. Fails if the skill is not owned. */
ESPALIER_API bool espalier_skill_number(const EspalierPlayer* player, int skill, const char* key, double* number);

/* ---- A player's spellbar ---- */

typedef struct EspalierCast {
    int spell; /* -1 if the elements are cast raw */
    int element_count;
    int elements[16];
} EspalierCast;

/* An element on the animated bar. */
typedef struct EspalierToken {
    int id;
    int element;
    int becoming; /* the element to cross-fade to by `progress`, or -1 */
    const char*
        action; /* "appear", "grow", "move", "hide", "morph", "pulse", "burst", "fade", "slide", "leave" or "" */
    double progress;
    double position; /* of its centre, in slots: the first slot's is 0.5 */
    double size;     /* in slots */
    double opacity;
} EspalierToken;

/* The rest of how a token is drawn. */
typedef struct EspalierPose {
    int token;    /* its id */
    double lift;  /* in slots above the bar: a mover arcs over the others, and what is cast rises */
    double glow;  /* from 0 to 1: the partner of a merge lights up, as does what a limit counts */
    bool leaving; /* it was cast or cleared, though its merges may still be playing */
} EspalierPose;

/* An element without an icon is its letters in white, on a disc of `ground` with a rim of `color`. */
typedef struct EspalierElementLook {
    int32_t color, ground; /* 0xRRGGBB; an element that has no colour is given one */
    char letters[12];
} EspalierElementLook;

enum { ESPALIER_COMBINE, ESPALIER_CANCEL, ESPALIER_ABSORB, ESPALIER_LIMIT, ESPALIER_OVERFLOW };

/* One change that a press made to the bar. */
typedef struct EspalierFix {
    int kind;
    int rule;    /* -1 for ESPALIER_OVERFLOW */
    int product; /* the element that ESPALIER_COMBINE made, or -1 */
    int element_count;
    int elements[17]; /* the bar before the change, with the element pressed */
    uint32_t parts;   /* a bit for each of those that took part; the oldest is the lowest */
    uint32_t removed; /* likewise for those that went */
} EspalierFix;

/* An animation that has played to its end: the moment for a sound or an effect. */
typedef struct EspalierLanding {
    const char* action; /* as a token's */
    int token;
    int element;   /* for "morph", the product */
    int kind;      /* of the fix that it shows, or -1 */
    int rule;      /* of that fix, or -1 */
    bool ends_fix; /* true once for each fix */
    double position, lift;
} EspalierLanding;

/* The ids of the cast buttons; NULL past the last. The first is "main". */
ESPALIER_API const char* espalier_mode(const EspalierGame* game, int index);
/* These are empty for a mode that has none. */
ESPALIER_API const char* espalier_mode_name(EspalierGame* game, int index, const char* language);
ESPALIER_API const char* espalier_mode_key(const EspalierGame* game, int index);
ESPALIER_API int espalier_mode_for_key(const EspalierGame* game, const char* key);

/* Whether an element or a spell is not `locked`, or an owned skill unlocks it. */
ESPALIER_API bool espalier_is_unlocked(const EspalierPlayer* player, int kind, int index);
ESPALIER_API int espalier_element_for_key(const EspalierGame* game, const char* key);
/* Fails if the element is locked. */
ESPALIER_API bool espalier_press(EspalierPlayer* player, int element);
/* What the last press changed, in order, and whether a full bar or a limit turned its element away. */
ESPALIER_API int espalier_fixes(const EspalierPlayer* player, EspalierFix* fixes, int capacity);
ESPALIER_API bool espalier_press_refused(const EspalierPlayer* player);
/* `mode` is NULL for the main cast button. Peeking tells what a cast would give, and changes nothing. */
ESPALIER_API bool espalier_cast(EspalierPlayer* player, const char* mode, EspalierCast* cast);
ESPALIER_API bool espalier_peek(const EspalierPlayer* player, const char* mode, EspalierCast* cast);
/* The stats of what espalier_cast or espalier_peek gave, by index. */
ESPALIER_API int espalier_cast_stats(EspalierPlayer* player, const EspalierCast* cast, double* values, int capacity);
ESPALIER_API bool espalier_clear(EspalierPlayer* player);
ESPALIER_API bool espalier_advance(EspalierPlayer* player, double seconds);
/* Oldest first. */
ESPALIER_API int espalier_tokens(const EspalierPlayer* player, EspalierToken* tokens, int capacity);
/* One for each token, in the same order. */
ESPALIER_API int espalier_poses(const EspalierPlayer* player, EspalierPose* poses, int capacity);
/* The animations that ended during the last espalier_advance. */
ESPALIER_API int espalier_landings(const EspalierPlayer* player, EspalierLanding* landings, int capacity);
ESPALIER_API bool espalier_element_look(const EspalierGame* game, int element, const char* language,
                                        EspalierElementLook* look);

#ifdef __cplusplus
}
#endif
