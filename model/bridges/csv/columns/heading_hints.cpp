#include "model/bridges/csv/columns/heading_hints.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <algorithm>
#include <array>

namespace espalier::bridges {
namespace {

using Strength = HeadingHint::Strength;
using HeadingWords = std::vector<std::string_view>;

/// What games call their skills.
constexpr std::string_view skillNouns =
    "skill skills feat feats talent talents perk perks tech techs technology technologies ability abilities upgrade "
    "upgrades node nodes research spell spells advance trait power card";

struct PhraseList {
    std::string_view path;
    std::string_view phrases;
};

/// Whole headings, once a noun such as `talent` is taken off their front.
constexpr auto knownPhrases = std::to_array<PhraseList>({
    {"id", "id key code slug uid guid uuid identifier row_name internal_name string_id no number index"},
    {"name", "name title label display_name name_en english_name nom nombre nome naam nazwa titel"},
    {"description", "description desc summary benefit benefits tooltip"},
    {"icon", "icon icon_path icon_file image image_path sprite sprite_path texture texture_path"},
    {"ranks", "ranks max_rank max_ranks max_level max_levels max_lvl max_lv max_points maxrank maxlevel"},
    {"cost", "cost point_cost points_cost sp_cost points price"},
    {"discipline", "tree tree_id tree_name branch"},
    {"needs.level", "required_level require_level level_required level_requirement req_level level_req min_level "
                    "minimum_level unlock_level"},
    {"excludes", "exclusive_with mutually_exclusive mutually_exclusive_with conflicts_with incompatible_with "
                 "mutual_exclusive"},
    {"requires", "unlocked_by unlock_condition unlock_conditions upgrades_from upgrade_from upgrade_of"},
});

/// In the scripts that have no slug. Those for prerequisites may be part of a heading.
constexpr std::string_view foreignNames = "名称 名稱 名字 名前 技能名称 スキル名 이름 스킬명 название имя";
constexpr std::string_view foreignPrerequisites = "前置 前提 선행 требовани";

/// `RequiredSkillID 2` as `required_skill_id_2`.
std::string snakeCaseOf(std::string_view heading)
{
    std::string spaced;
    char last = ' ';
    for (const char letter : heading) {
        const bool startsWord = (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
        if (startsWord && last >= 'a' && last <= 'z')
            spaced += ' ';
        spaced += letter;
        last = letter;
    }
    return content::slugOf(spaced).words;
}

bool asksOutright(std::string_view word)
{
    const auto starts = [word](std::string_view stem) { return word.starts_with(stem); };
    return isAmong(word, "req reqs parent parents depend depends dependency dependencies deps") ||
           std::ranges::any_of(wordsIn("requir prereq prerreq requis predecess precondition voraussetz"), starts);
}

bool asks(std::string_view word)
{
    return asksOutright(word) || isAmong(word, "pre preq prev previous prior need needs needed after preceding");
}

HeadingHint prerequisiteHintOf(const HeadingWords& words)
{
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(words, [list](std::string_view word) { return isAmong(word, list); });
    };
    // `Required for` points the other way, and `Required points` at no skill.
    if (std::ranges::none_of(words, asks) ||
        has("for by of level levels lvl lv rank ranks tier point points sp cost xp exp count num amount time"))
        return {};
    const auto saysNoMore = [](std::string_view word) {
        return asks(word) || isAmong(word, skillNouns) || word.size() == 1 || isAllDigits(word) ||
               isAmong(word, "id ids key keys code codes name names index list on all any or");
    };
    const std::string_view path = has("any or") ? "requires_any" : "requires";
    if (!std::ranges::all_of(words, saysNoMore))
        return {path, Strength::Faint};
    // A sheet of feats may have `Required skills` that are none of its rows.
    return {path, std::ranges::any_of(words, asksOutright) && !has(skillNouns) ? Strength::Sure : Strength::Likely};
}

} // namespace

HeadingHint hintOf(std::string_view heading)
{
    const std::string folded = content::folded(content::trimmed(heading));
    if (folded.starts_with("data."))
        return {};
    // Unreal heads its row names with three hyphens.
    if (folded == "---")
        return {"id"};
    if (isAmong(folded, foreignNames))
        return {"name"};
    if (std::ranges::any_of(wordsIn(foreignPrerequisites),
                            [&](std::string_view word) { return folded.find(word) != std::string::npos; }))
        return {"requires"};

    const std::string phrase = snakeCaseOf(heading);
    const HeadingWords words = wordsIn(phrase, "_");
    if (words.empty())
        return {};
    if (isAmong(phrase, skillNouns))
        return {"name"};
    const std::string_view rest =
        std::string_view(phrase).substr(isAmong(words.front(), skillNouns) ? words.front().size() + 1 : 0);
    for (const auto& [path, phrases] : knownPhrases) {
        if (isAmong(rest, phrases) || isAmong(phrase, phrases))
            return {path};
    }
    if (std::ranges::any_of(words, asks))
        return prerequisiteHintOf(words);
    // `Building_ID` may as well point into another table.
    if (words.size() == 2 && isAmong(words.back(), "id key code name"))
        return {words.back() == "name" ? "name" : "id", Strength::Faint};
    return {};
}

} // namespace espalier::bridges
