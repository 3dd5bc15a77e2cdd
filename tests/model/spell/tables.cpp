#include "tests/model/spell/tables.h"

#include <algorithm>

namespace espalier::spell::samples {
namespace {

bool among(const std::vector<int>& part, int element)
{
    return std::ranges::count(part, element) > 0;
}

bool fillsInSomeOrder(const std::vector<std::vector<int>>& parts, std::vector<int> elements)
{
    std::ranges::sort(elements);
    do {
        if (std::ranges::equal(parts, elements, among))
            return true;
    } while (std::ranges::next_permutation(elements).found);
    return false;
}

bool breaks(const Rule& rule, const std::vector<int>& positions, const std::vector<int>& elements)
{
    if (rule.kind == RuleKind::Limit)
        return std::ranges::all_of(elements, [&](int element) { return among(rule.parts[0], element); });
    if (rule.kind == RuleKind::Absorb)
        return fillsInSomeOrder(rule.parts, elements);
    if (rule.adjacent && positions.back() - positions.front() >= std::ssize(positions))
        return false;
    return rule.ordered ? std::ranges::equal(rule.parts, elements, among) : fillsInSomeOrder(rule.parts, elements);
}

/// Counting down through the sets of positions tries the newest first.
std::vector<int> newestWay(const Rule& rule, const std::vector<int>& bar, const std::vector<bool>& inert, int required)
{
    const bool isLimit = rule.kind == RuleKind::Limit;
    for (unsigned set = (1U << bar.size()) - 1; set > 0; --set) {
        if (std::popcount(set) != (isLimit ? rule.max + 1 : std::ssize(rule.parts)))
            continue;
        std::vector<int> positions;
        std::vector<int> elements;
        for (int position = 0; position < std::ssize(bar); ++position) {
            if ((set >> position & 1) && !inert[position]) {
                positions.push_back(position);
                elements.push_back(bar[position]);
            }
        }
        if (std::ssize(positions) != std::popcount(set) || (required >= 0 && !among(positions, required)))
            continue;
        if (breaks(rule, positions, elements))
            return positions;
    }
    return {};
}

std::vector<int> thoseThatGo(const Rule& rule, const std::vector<int>& bar, const std::vector<int>& way)
{
    switch (rule.kind) {
    case RuleKind::Combine:
        return {way.begin() + 1, way.end()};
    case RuleKind::Absorb:
        return {among(rule.parts[0], bar[way[1]]) && among(rule.parts[1], bar[way[0]]) ? way[1] : way[0]};
    case RuleKind::Limit:
        return {way.back()};
    case RuleKind::Cancel:
        break;
    }
    return way;
}

} // namespace

Definition sample()
{
    return {.elements = {{"fire", "Q"},
                         {"water", "E"},
                         {"lightning", "R"},
                         {"shield", "1"},
                         {"earth", "2"},
                         {"cold", "3"},
                         {"steam"}},
            .rules = {{.kind = RuleKind::Limit, .parts = {{Shield}}},
                      {.kind = RuleKind::Cancel, .parts = {{Fire}, {Cold}}},
                      {.kind = RuleKind::Combine, .parts = {{Fire}, {Water}}, .product = Steam},
                      {.kind = RuleKind::Absorb, .parts = {{Lightning}, {Water}}}},
            .spells = {{"scald", {{Steam}}}, {"wall", {{Earth}, {Shield}}, Match::Contains, {"area"}}}};
}

std::shared_ptr<const RuleTable> compile(Definition definition)
{
    return std::make_shared<const RuleTable>(std::move(definition));
}

std::vector<int> listOf(const Bar& bar)
{
    return {bar.begin(), bar.end()};
}

Definition randomTable(test::Dice& dice, int mostSlots)
{
    Definition table{.slots = dice.between(1, mostSlots),
                     .whenFull = dice.chance(50) ? WhenFull::Reject : WhenFull::DropOldest,
                     .chain = dice.chance(50),
                     .keepAfterCast = dice.chance(20)};
    const int stride = dice.chance(25) ? 32 : 1; // so that signatures collide
    const int used = dice.between(2, 6);
    table.elements.resize(used * stride);
    for (int element = 0; element < used; ++element) {
        if (element == 0 || dice.chance(70))
            table.elements[element * stride].key = std::to_string(element);
    }
    const auto some = [&](int count) {
        std::vector<int> elements(count);
        std::ranges::generate(elements, [&] { return dice.below(used) * stride; });
        return elements;
    };
    const auto part = [&] { return some(dice.chance(70) ? 1 : dice.between(2, 3)); };
    table.rules.resize(dice.between(0, 6));
    for (Rule& rule : table.rules) {
        rule = {.kind = static_cast<RuleKind>(dice.below(4)),
                .product = some(1)[0],
                .max = dice.between(0, 3),
                .ordered = dice.chance(30),
                .adjacent = dice.chance(40)};
        rule.parts.resize(rule.kind == RuleKind::Limit                       ? 1
                          : rule.kind == RuleKind::Absorb || dice.chance(70) ? 2
                                                                             : dice.between(3, 4));
        std::ranges::generate(rule.parts, part);
    }
    table.spells.resize(dice.between(0, 6));
    const std::array<std::vector<std::string>, 4> modes{{{}, {""}, {"area"}, {"area", ""}}};
    for (Spell& spell : table.spells) {
        spell = {.match = static_cast<Match>(dice.below(3)),
                 .modes = dice.pick(modes),
                 .without = some(dice.chance(25) ? 1 : 0)};
        spell.recipe.resize(dice.between(1, 3));
        std::ranges::generate(spell.recipe, part);
    }
    return table;
}

std::vector<int> keyedElements(const Definition& definition)
{
    std::vector<int> keyed;
    for (int element = 0; element < std::ssize(definition.elements); ++element) {
        if (!definition.elements[element].key.empty())
            keyed.push_back(element);
    }
    return keyed;
}

std::vector<int> Reference::press(int element)
{
    const bool onlyPressedReacts = !table.chain && std::ssize(bar) == table.slots;
    bar.push_back(element);
    std::vector<bool> inert(bar.size());
    std::vector<int> fired;
    bool pressedIsThere = true;
    for (int index = 0; index < std::ssize(table.rules) && (pressedIsThere || !onlyPressedReacts); ++index) {
        const Rule& rule = table.rules[index];
        const int last = static_cast<int>(bar.size()) - 1;
        const std::vector<int> way = newestWay(rule, bar, inert, onlyPressedReacts ? last : -1);
        if (way.empty())
            continue;
        std::vector<int> gone = thoseThatGo(rule, bar, way);
        if (rule.kind == RuleKind::Combine) {
            bar[way[0]] = rule.product;
            inert[way[0]] = !table.chain;
        }
        pressedIsThere = pressedIsThere && gone.back() != last;
        for (; !gone.empty(); gone.pop_back()) {
            bar.erase(bar.begin() + gone.back());
            inert.erase(inert.begin() + gone.back());
        }
        fired.push_back(index);
        index = -1;
    }
    if (std::ssize(bar) > table.slots) {
        bar.erase(table.whenFull == WhenFull::Reject ? bar.end() - 1 : bar.begin());
        fired.push_back(-1);
    }
    return fired;
}

bool Reference::fits(const Spell& spell) const
{
    if (std::ranges::any_of(spell.without, [this](int element) { return among(bar, element); }))
        return false;
    if (spell.match == Match::Exact)
        return std::ranges::equal(spell.recipe, bar, among);
    if (spell.match == Match::AnyOrder)
        return fillsInSomeOrder(spell.recipe, bar);
    return !newestWay({.parts = spell.recipe}, bar, std::vector<bool>(bar.size()), -1).empty();
}

int Reference::spell(const std::string& mode) const
{
    const auto found = std::ranges::find_if(table.spells, [&](const Spell& one) {
        return (one.modes.empty() ? mode.empty() : std::ranges::count(one.modes, mode) > 0) && fits(one);
    });
    return found == table.spells.end() ? -1 : static_cast<int>(found - table.spells.begin());
}

} // namespace espalier::spell::samples
