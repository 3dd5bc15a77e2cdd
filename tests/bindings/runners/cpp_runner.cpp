// Answers requests through espalier::runtime. See runner.h for the form of both.
#include "model/content/fields/fields.h"
#include "model/content/links/link_graph.h"
#include "model/content/look.h"
#include "model/content/value_json.h"
#include "model/progress/cheapest_path.h"
#include "model/progress/description.h"
#include "model/progress/saved_progress.h"
#include "model/runtime/game.h"
#include "model/spell/element_look.h"
#include "model/spell/from_content.h"
#include "model/spell/spellbar.h"
#include "model/stats/build_code.h"
#include "model/stats/cast_stats.h"
#include "model/stats/replay.h"
#include "model/stats/stat_text.h"
#include "tests/bindings/runners/cpp_wire.h"

#include <fmt/ranges.h>

#include <fstream>
#include <numeric>

using namespace espalier;
using namespace espalier::wire;
using content::Kind;

namespace {

/// What a game keeps for one player.
struct Session {
    runtime::Game game;
    const content::Content& content = *game.content();
    progress::Progress player{game.content()};
    spell::Spellbar spellbar{spell::tableOf(content), spell::timingOf(content.spellbar)};
    stats::Sheet sheet{content};
    std::string language;

    /// Due after each change to the player.
    void follow()
    {
        sheet.follow(player);
        for (int element = 0; element < content.count(Kind::Element); ++element)
            spellbar.setElementLocked(element, !player.isUnlocked(Kind::Element, element));
    }
};

std::unique_ptr<Session> now;

Kind kindAsked()
{
    return std::array{Kind::Mod,  Kind::Discipline, Kind::Skill, Kind::Spellbar, Kind::Element,
                      Kind::Rule, Kind::Spell,      Kind::Tag,   Kind::Stat,     Kind::Build}
        .at(at(1));
}

const content::Skill& skillAsked()
{
    if (at(1) >= now->content.count(Kind::Skill))
        throw std::runtime_error("there is no such skill");
    return now->content.skills[at(1)];
}

void putRefunds(const std::vector<std::string>& ids)
{
    put(ids.size(), fmt::format("{}{}", fmt::join(ids, "\n"), ids.empty() ? "" : "\n"));
}

void load()
{
    std::vector<runtime::PackFile> packs;
    runtime::UnpackedPack unpacked{"unpacked"};
    for (std::size_t word = 1; word < words.size(); word += 2) {
        std::string bytes = (std::ostringstream() << std::ifstream(words[word + 1], std::ios::binary).rdbuf()).str();
        packs.push_back({words[word], unpacked.files[words[word]] = std::move(bytes)});
    }
    auto next = std::make_unique<Session>(orRefuse(
        words[0].ends_with("unpacked") ? runtime::Game::loadUnpacked({unpacked}) : runtime::Game::load(packs)));
    if (words[0].starts_with("reload")) {
        putRefunds(progress::carryInto(next->player, now->player));
        next->spellbar = spell::Spellbar(spell::tableOf(next->content), spell::timingOf(next->content.spellbar),
                                         spell::carryOver(now->spellbar.instant().bar(), now->content, next->content));
    } else {
        put("ok");
    }
    now = std::move(next);
}

void putIcon(const content::Icon& icon)
{
    const std::string png = now->game.imageOf(icon);
    const std::vector<unsigned char> bytes(png.begin(), png.end());
    png.empty() ? put(-1) : put(bytes[19], std::accumulate(bytes.begin(), bytes.end(), 0));
}

void putLink(const content::Link& link)
{
    put(link.from, link.to, link.kind, link.rank, traitsOf(link.kind).isWayIn ? link.alternative : -1,
        isTwoWay(link.kind), link.isArrow);
}

void putPrices(const auto& prices)
{
    for (const progress::Price& price : prices)
        put(now->player.rules().pools()[price.pool], price.amount);
}

void putObstacles(const progress::Obstacles& obstacles)
{
    const content::Tier* tier = now->player.rules().tierOf(at(1));
    for (const progress::Obstacle& one : obstacles)
        put(one.type, one.owner, one.skill, one.tag, one.name, tier ? tier->id : "", one.needed, one.have);
}

void putChange(const progress::Obstacles& obstacles)
{
    obstacles.empty() ? put("ok") : put("refused", progress::explain(now->content, at(1), obstacles));
}

void takeAllOrNothing(std::span<const content::Take> takes)
{
    progress::Progress trial = now->player;
    if (const auto refusals = stats::takeAll(trial, takes); !refusals.empty())
        return put("refused", stats::textOf(now->content, takes[refusals[0].position]) + ": " + refusals[0].reason);
    now->player = std::move(trial);
    put("ok");
}

void putCast()
{
    const spell::InstantBar& instant = now->spellbar.instant();
    const int mode = instant.table().findMode(words[1]);
    if (mode < 0)
        return put("refused", "");
    const spell::Cast cast =
        words[0] == "cast" ? now->spellbar.cast(mode) : spell::Cast{instant.spell(mode), instant.bar()};
    const std::vector<int> elements(cast.elements.begin(), cast.elements.end());
    put(cast.spell, elements, stats::CastStats(now->sheet).of(elements, cast.spell));
}

void putDrawing()
{
    const content::Discipline& discipline = now->content.disciplines[at(1)];
    const picture::Tree& tree = *now->game.picture().tree(at(1));
    const auto putPoint = [&](picture::Point point) { put(point.x - tree.origin.x, point.y - tree.origin.y); };
    if (words[0] == "tree") {
        put(discipline.shape, discipline.direction, !tree.grid || discipline.lines == Lines::Straight, tree.origin.x,
            tree.origin.y, tree.width, tree.height);
    } else if (words[0] == "nodes") {
        for (int node = 0; node < tree.skillCount(); ++node) {
            const content::Look look = content::lookOf(now->content, discipline.skills[node]);
            put(discipline.skills[node], tree.depths[node], tree.placeOf(node).row, tree.placeOf(node).slot);
            putPoint(tree.topLefts[node]);
            put(picture::skillSide, look.frame, look.size,
                look.color.empty() ? -1 : std::stoi(std::string(look.color.substr(1)), nullptr, 16));
        }
    } else if (words[0] == "arrows") {
        for (const picture::Arrow& arrow : tree.arrows) {
            putLink(*now->content.links->find(discipline.skills[arrow.from], discipline.skills[arrow.to],
                                              tree.writtenKindOf(arrow)));
            put(traitsOf(arrow.kind).isWayIn);
            std::ranges::for_each(arrow.points, putPoint);
        }
    } else {
        for (const auto& [tier, begin, end] : tree.bands) {
            put(discipline.tierNameIn(discipline.tiers[tier], now->language));
            isSideways(discipline.direction) ? put(begin, 0, end - begin, tree.height)
                                             : put(0, begin, tree.width, end - begin);
        }
    }
}

void putOptions()
{
    const content::Skill& skill = skillAsked();
    for (int index = 0; index < std::ssize(skill.options); ++index) {
        put(skill.options[index].id, skill.optionNameIn(skill.options[index], now->language),
            progress::optionDescriptionAt(now->content, at(1), index, at(2), now->language));
        putIcon(skill.options[index].icon);
    }
}

void putState()
{
    const content::Skill& skill = skillAsked();
    const auto [rank, option] = now->player.owned()[at(1)];
    put(now->player.standingOf(at(1)), rank, skill.ranks, rank < skill.ranks ? skill.costOf(rank + 1) : 0,
        now->player.obstaclesTo(at(1)).empty(), now->player.isVisible(at(1)), option);
}

void putStatsAfter()
{
    std::vector<content::Take> takes;
    takes.reserve(words.size());
    for (int word = 2; word < std::ssize(words); ++word)
        takes.push_back({at(word)});
    if (at(1) >= 0)
        takes.back().option = now->content.skills[takes.back().skill].options[at(1)].id;
    put(now->sheet.after(takes).values());
}

void press()
{
    if (!now->spellbar.press(at(1)))
        return put(false);
    put(true, now->spellbar.instant().refusedPress());
    for (const spell::Fix& fix : now->spellbar.instant().fixes())
        put(fix.kind, fix.rule, fix.product, fix.parts, fix.removed, fix.before);
}

void unlockAll()
{
    int bought = 0;
    for (int round = at(1); round > 0; --round) {
        now->player.reset();
        bought = 0;
        for (int skill = 0; skill < now->content.count(Kind::Skill); ++skill) {
            bought += now->player.unlock(skill).empty();
            now->follow();
        }
    }
    put(bought);
}

void mash()
{
    int pressed = 0;
    for (int count = 0, presses = at(1); count < presses; ++count) {
        pressed += now->spellbar.press(count % 2);
        if (count % 4 == 3)
            now->spellbar.clear();
    }
    put(pressed);
}

// clang-format off
const std::map<std::string, void (*)()> requests{
    {"load", load}, {"load_unpacked", load}, {"reload", load}, {"reload_unpacked", load},
    {"tree", putDrawing}, {"nodes", putDrawing}, {"arrows", putDrawing}, {"bands", putDrawing},
    {"options", putOptions}, {"state", putState}, {"stats_after", putStatsAfter}, {"unlock_all", unlockAll},
    {"press", press}, {"cast", putCast}, {"peek", putCast}, {"mash", mash},
    {"speak", [] { now->language = words[1]; }},
    {"count", [] { put(now->content.count(kindAsked())); }},
    {"find", [] { put(now->content.lookUp(kindAsked(), words[2]).value_or(-1)); }},
    {"field", [] {
        const content::Value value = content::fieldValue(now->content, kindAsked(), at(2), words[3]);
        value.isNothing() ? put(-1) : put(value.isScalar() ? value.text() : content::toJsonText(value));
    }},
    {"languages", [] { put(now->content.languages); }},
    {"pools", [] { put(now->player.rules().pools()); }},
    {"counters", [] { put(now->player.rules().counters()); }},
    {"text", [] {
        put(now->content.entry(kindAsked(), at(2)).nameIn(now->language),
            progress::descriptionAt(now->content, kindAsked(), at(2), at(3), now->language));
    }},
    {"icon", [] { putIcon(now->content.entry(kindAsked(), at(2)).icon); }},
    {"number", [] { put(progress::numberAt(now->content, kindAsked(), at(2), content::none, words[3], at(4))); }},
    {"tier_name", [] {
        const content::Discipline& discipline = now->content.disciplines[at(1)];
        put(discipline.tierNameIn(*std::ranges::find(discipline.tiers, words[2], &content::Tier::id), now->language));
    }},
    {"tags", [] { put(skillAsked().tags); }},
    {"prices", [] { putPrices(now->player.rules().pricesOf(at(1), at(2))); }},
    {"links", [] {
        std::ranges::for_each(now->content.links->clauseLinksOf(at(1)), putLink);
        std::ranges::for_each(now->content.links->exclusionsOf(at(1)), putLink);
    }},

    {"balance", [] { put(now->player.balanceOf(words[1]), now->player.spentFrom(words[1])); }},
    {"spent", [] { put(now->player.spentIn(at(1))); }},
    {"explain", [] { put(progress::explain(now->content, at(1), now->player.obstaclesTo(at(1)))); }},
    {"obstacles", [] { putObstacles(now->player.obstaclesTo(at(1))); }},
    {"refund_obstacles", [] { putObstacles(now->player.obstaclesToRefund(at(1))); }},
    {"path", [] {
        const progress::Path path = progress::cheapestPath(now->player, at(1));
        put(path.takes.empty() ? -1 : path.isAffordable, path.takes);
        putPrices(path.prices);
    }},
    {"save", [] { put(content::toJsonText(progress::save(now->player))); }},
    {"code", [] { put(stats::buildCodeOf(now->player)); }},
    {"supply", [] { now->player.supply(words[1], std::stoll(words[2])); put("ok"); }},
    {"unlock", [] { skillAsked(); putChange(now->player.unlock(at(1))); }},
    {"unlock_option", [] { putChange(now->player.unlock(at(1), skillAsked().options[at(2)].id)); }},
    {"swap_option", [] { putChange(now->player.swapOption(at(1), skillAsked().options[at(2)].id)); }},
    {"unlock_path", [] {
        std::vector<content::Take> takes;
        for (const int skill : progress::cheapestPath(now->player, at(1)).takes)
            takes.push_back({skill});
        takeAllOrNothing(takes);
    }},
    {"unlock_build", [] { takeAllOrNothing(now->content.builds[at(1)].take); }},
    {"grant", [] { putChange(now->player.grant(at(1))); }},
    {"refund", [] { putChange(now->player.refund(at(1))); }},
    {"reset", [] { now->player.reset(); put("ok"); }},
    {"respec", [] { put(now->player.respec(at(1))); }},
    {"restore", [] {
        putRefunds(orRefuse(progress::restore(now->player, orRefuse(content::fromJsonText(words[1])))));
    }},
    {"restore_code", [] { putRefunds(orRefuse(stats::restoreBuildCode(now->player, words[1]))); }},

    {"stat", [] { put(now->sheet[at(1)], stats::valueText(now->content.stats[at(1)], now->sheet[at(1)])); }},
    {"stats", [] { put(now->sheet.values()); }},
    {"stats_after_swap", [] {
        stats::Sheet swapped = now->sheet;
        swapped.set(at(1), now->player.rankOf(at(1)), at(2));
        put(swapped.values());
    }},
    {"skill_number", [] {
        const auto [rank, option] = now->player.owned()[at(1)];
        rank == 0 ? put(-1) : put(progress::numberAt(now->content, Kind::Skill, at(1), option, words[2], rank));
    }},
    {"stat_sources", [] {
        for (const auto& one : now->sheet.breakdownOf(at(1)).sources)
            put(one.skill, one.option, one.amounts.add, one.amounts.percent, one.amounts.times);
    }},

    {"key", [] { put(now->spellbar.table().elementForKey(words[1]), now->spellbar.table().modeForKey(words[1])); }},
    {"modes", [] {
        const spell::RuleTable& table = now->spellbar.table();
        for (const std::string& id : table.modes()) {
            put(id.empty() ? "main" : id, spell::modeNameOf(now->content, id, now->language),
                table.keyOfMode(table.findMode(id)));
        }
    }},
    {"is_unlocked", [] { put(now->player.isUnlocked(kindAsked(), at(2))); }},
    {"clear", [] { now->spellbar.clear(); put("ok"); }},
    {"element_look", [] {
        const content::Element& element = now->content.elements[at(1)];
        const spell::ElementLook look = spell::lookOf(element, element.nameIn(now->language));
        put(look.color, look.ground, look.letters);
    }},
    {"advance", [] {
        now->spellbar.advance(std::stod(words[1]));
        for (const spell::Landing& one : now->spellbar.animated().landings()) {
            put(spell::nameOf(one.action), one.token, one.element, one.kind, one.rule, one.endsFix, one.position,
                one.lift);
        }
    }},
    {"tokens", [] {
        for (const spell::Token& one : now->spellbar.animated().tokens()) {
            put(one.id, one.element, one.becoming, one.resting ? "" : spell::nameOf(one.action), one.progress,
                one.position, one.width * one.scale, one.opacity, one.lift, one.glow, one.leaving);
        }
    }},
};
// clang-format on

} // namespace

int main()
{
    while (readRequest()) {
        try {
            requests.at(words[0])();
            now->follow();
        } catch (const std::runtime_error& refusal) {
            put("refused", refusal.what());
        }
        std::cout << '\x1e' << std::flush;
    }
}
