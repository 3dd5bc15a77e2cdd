#include "model/content/fields/number_formats.h"

#include "model/content/formula/formula.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::content::formats {
namespace {

/// What is being read, and what its formula may name.
struct AmountContext {
    Reader& reader;
    const Field& field;
    std::string name;
    bool hasRank = true;
};

FormulaPointer readFormula(const AmountContext& context, const Value& value)
{
    Reader& reader = context.reader;
    auto formula = Formula::parse(value.text());
    if (!formula) {
        const auto& [offset, message] = formula.error();
        const std::string_view before = std::string_view(value.text()).substr(0, offset);
        const auto column = 1 + std::ssize(before) - std::ranges::count_if(before, continuesCharacter);
        reader.note(Code::BadValue, reader.markWithin(value, offset),
                    fmt::format("the formula of {} goes wrong at column {}: {}", context.name, column, message));
        return nullptr;
    }
    if (formula->readsRank() && !context.hasRank) {
        reader.note(Code::BadValue, value.mark(),
                    "a stat has no rank; write a stat of that name in square brackets, as [rank]");
        return nullptr;
    }
    bool isBound = true;
    for (std::size_t index = 0; index < formula->names().size(); ++index) {
        const Formula::Name& name = formula->names()[index];
        const int stat = reader.resolveName(context.field, value, name.id, name.offset);
        if (stat != none && !context.field.readsStats)
            reader.note(Code::BadValue, reader.markWithin(value, name.offset),
                        fmt::format("the formula of {} may read only rank, not the stat {}", context.name, name.id));
        isBound = isBound && stat != none && context.field.readsStats;
        formula->bind(index, stat);
    }
    return isBound ? std::make_shared<const Formula>(std::move(*formula)) : nullptr;
}

Value writeFormula(const Content& content, const Formula& formula)
{
    return Value::ofText(formula.respelt([&](const Formula::Name& name) { return content.stats[name.stat].id; }));
}

/// Text that names nothing and has no sign of arithmetic, such as `free`, is a wrong number and no formula.
bool isMeantAsFormula(const AmountContext& context, const Value& value)
{
    return value.type() == Value::Type::Text && !value.toReal() &&
           (context.field.readsStats || value.text().find_first_of("+-*/^()<>[") != std::string::npos ||
            lowered(value.text()).find("rank") != std::string::npos);
}

/// `readNumber` takes a Value and gives an optional number.
std::optional<ByRank> readByRank(const AmountContext& context, const Value& value, const auto& readNumber)
{
    if (isMeantAsFormula(context, value)) {
        FormulaPointer formula = readFormula(context, value);
        return formula ? std::optional(ByRank(std::move(formula))) : std::nullopt;
    }
    if (!value.isList()) {
        const auto number = readNumber(value);
        return number ? std::optional(ByRank(*number)) : std::nullopt;
    }
    std::vector<double> listed;
    for (const Value& item : value.items()) {
        if (item.isBlank())
            continue;
        const auto number = readNumber(item);
        if (!number)
            return std::nullopt;
        listed.push_back(*number);
    }
    return listed.empty() ? std::nullopt : std::optional(ByRank(std::move(listed)));
}

std::optional<ByRank> readWhole(const AmountContext& context, const Value& value, int least)
{
    const auto readNumber = [&](const Value& item) {
        return context.reader.integer(context.name, item, least, ByRank::mostWhole);
    };
    if (!context.field.byRank) {
        const auto number = readNumber(value);
        return number ? std::optional(ByRank(*number)) : std::nullopt;
    }
    const auto amount = readByRank(context, value, readNumber);
    // The other ranks are checked once it is known how many there are.
    if (amount && amount->formula() && amount->wholeAt(1) < least)
        return context.reader.refuse(context.name, value, fmt::format("{} or more at the first rank", least));
    return amount && amount->listed().size() == 1 ? ByRank(amount->at(1)) : amount;
}

std::optional<ByRank> readReal(const AmountContext& context, const Value& value)
{
    if (value.isBlank())
        return std::nullopt;
    return readByRank(context, value, [&](const Value& item) { return context.reader.real(context.name, item); });
}

Value writeByRank(const Content& content, const Field& field, const std::optional<ByRank>& amount)
{
    if (!amount)
        return {};
    if (amount->isConstant())
        return Real::write(content, field, amount->at(1));
    if (amount->formula())
        return writeFormula(content, *amount->formula());
    return ListFormat<Real>::write(content, field, std::vector(amount->listed().begin(), amount->listed().end()));
}

} // namespace

bool isFirstMention(Reader& reader, std::set<int>& seen, int stat, const Member& member)
{
    if (stat == none || seen.insert(stat).second)
        return stat != none;
    reader.note(Code::DuplicateKey, member.mark,
                fmt::format("the stat {} is given twice; remove one", reader.content().stats[stat].id));
    return false;
}

std::optional<FormulaPointer> StatFormula::read(Reader& reader, const Field& field, const Value& value)
{
    if (!value.isScalar())
        return reader.refuse(field.name, value, "text, in quotes if it starts with a square bracket");
    FormulaPointer formula = readFormula({reader, field, "this stat", false}, value);
    return formula ? std::optional(std::move(formula)) : std::nullopt;
}

Value StatFormula::write(const Content& content, const Field&, const FormulaPointer& formula)
{
    return formula ? writeFormula(content, *formula) : Value();
}

std::optional<ByRank> WholeByRank::read(Reader& reader, const Field& field, const Value& value)
{
    return readWhole({reader, field, std::string(field.name)}, value, field.least);
}

Value WholeByRank::write(const Content& content, const Field& field, const ByRank& amount)
{
    const std::span<const double> listed = amount.listed();
    const bool isLevel = !listed.empty() && std::ranges::count(listed, listed.front()) == std::ssize(listed);
    return writeByRank(content, field, isLevel ? ByRank(listed.front()) : amount);
}

std::optional<Cost> Price::read(Reader& reader, const Field& field, const Value& value)
{
    if (!value.isMap()) {
        auto own = WholeByRank::read(reader, field, value);
        return own ? std::optional(Cost{std::move(*own)}) : std::nullopt;
    }
    Cost cost{ByRank(0)};
    forEachNamedValue(reader, field.name, value, {}, [&](const std::string& pool, const Member& member) {
        const auto amount = readWhole({reader, field, "the cost in " + inQuotes(pool)}, member.value, 0);
        if (reader.word("a pool", Value::ofText(pool, member.mark)) && amount)
            cost.byPool.push_back({pool, *amount});
    });
    return cost;
}

Value Price::write(const Content& content, const Field& field, const Cost& cost)
{
    if (cost.byPool.empty())
        return WholeByRank::write(content, field, cost.own);
    std::vector<Member> members;
    members.reserve(cost.byPool.size());
    for (const auto& [pool, amount] : cost.byPool)
        members.push_back({pool, WholeByRank::write(content, field, amount)});
    return Value::ofMap(std::move(members));
}

std::optional<std::vector<Need>> Needs::read(Reader& reader, const Field& field, const Value& value)
{
    std::vector<Need> needs;
    const auto add = [&](const std::string& counter, const Member& member) {
        if (auto least = readWhole({reader, field, inQuotes(counter)}, member.value, -ByRank::mostWhole))
            needs.push_back({counter, std::move(*least)});
    };
    if (!forEachNamedValue(reader, "needs", value, "a map such as {level: 12}", add))
        return std::nullopt;
    return needs;
}

Value Needs::write(const Content& content, const Field& field, const std::vector<Need>& needs)
{
    std::vector<Member> members;
    members.reserve(needs.size());
    for (const Need& need : needs)
        members.push_back({need.counter, WholeByRank::write(content, field, need.least)});
    return Value::ofMap(std::move(members));
}

std::optional<std::vector<Effect>> Effects::read(Reader& reader, const Field& field, const Value& value)
{
    std::vector<Effect> effects;
    std::set<int> stats;
    const auto add = [&](const std::string& id, const Member& member) {
        const AmountContext context{reader, field, "the effect on " + inQuotes(id)};
        const Value& amounts = member.value;
        reader.checkKeys(amounts, Keys{"add", "percent", "times"});
        Effect effect{reader.resolve({Kind::Stat, &field}, Value::ofText(id, member.mark)),
                      readReal(context, amounts.isMap() ? amounts["add"] : amounts),
                      readReal(context, amounts["percent"]), readReal(context, amounts["times"])};
        if (isFirstMention(reader, stats, effect.stat, member) && (effect.add || effect.percent || effect.times))
            effects.push_back(std::move(effect));
    };
    if (!forEachNamedValue(reader, "effects", value, "a map such as {damage: 2, speed: {percent: 10}}", add))
        return std::nullopt;
    return effects;
}

Value Effects::write(const Content& content, const Field& field, const std::vector<Effect>& effects)
{
    std::vector<Member> members;
    members.reserve(effects.size());
    for (const Effect& effect : effects) {
        const Value add = writeByRank(content, field, effect.add);
        members.push_back({content.stats[effect.stat].id,
                           !effect.percent && !effect.times
                               ? add
                               : mapWithoutNothing({{"add", add},
                                                    {"percent", writeByRank(content, field, effect.percent)},
                                                    {"times", writeByRank(content, field, effect.times)}})});
    }
    return Value::ofMap(std::move(members));
}

} // namespace espalier::content::formats
