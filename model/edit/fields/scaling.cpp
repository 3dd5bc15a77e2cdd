#include "model/edit/fields/scaling.h"

#include "model/content/fields/fields.h"
#include "model/content/text.h"
#include "model/edit/fields/companion_fields.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;

class Scaler {
public:
    Scaler(const Field& field, Scaling scaling) : m_field(field), m_scaling(scaling) {}

    Value scaled(const Value& value) const
    {
        if (value.isList()) {
            std::vector<Value> items;
            items.reserve(value.items().size());
            for (const Value& item : value.items())
                items.push_back(scaled(item));
            return Value::ofList(std::move(items));
        }
        if (value.isMap())
            return scaledMembers(value);
        if (value.type() == Value::Type::Integer || value.type() == Value::Type::Real)
            return scaledNumber(value);
        const bool isFormula = value.type() == Value::Type::Text && m_field.type != FieldType::Data;
        return isFormula ? scaledFormula(value) : value;
    }

private:
    Value scaledMembers(const Value& map) const
    {
        const Scaler ofBonus(m_field, {m_scaling.factor, 1 - m_scaling.factor});
        std::vector<content::Member> members(map.members().begin(), map.members().end());
        for (content::Member& member : members) {
            const bool isTimes = m_field.type == FieldType::Effects && member.key == "times";
            member.value = (isTimes ? ofBonus : *this).scaled(member.value);
        }
        return Value::ofMap(std::move(members));
    }

    Value scaledNumber(const Value& value) const
    {
        using enum FieldType;
        const double old = value.toReal().value_or(0);
        // Twelve digits, so that 3 times 1.1 is 3.3.
        Value real = Value::ofPlain(fmt::format("{:.12g}", old * m_scaling.factor + m_scaling.offset + 0.0));
        if (!real.toReal() || real.toReal() == old)
            return value;
        if (m_field.type == Data || m_field.type == Real || m_field.type == Effects)
            return real;
        const double least = m_field.type == Needs ? -m_field.most : m_field.least;
        return Value::ofInteger(
            static_cast<std::int64_t>(std::clamp<double>(std::round(*real.toReal()), least, m_field.most)));
    }

    Value scaledFormula(const Value& formula) const
    {
        if (m_scaling.factor == 1 && m_scaling.offset == 0)
            return formula;
        std::string text = fmt::format("({})", content::trimmed(formula.text()));
        if (m_scaling.factor != 1)
            text += fmt::format(" * {:.12g}", m_scaling.factor);
        if (m_scaling.offset != 0)
            text += fmt::format(" {} {:.12g}", m_scaling.offset < 0 ? '-' : '+', std::abs(m_scaling.offset));
        return Value::ofText(std::move(text));
    }

    const Field& m_field;
    Scaling m_scaling;
};

bool holdsAmounts(const Field& field)
{
    using enum FieldType;
    constexpr std::array types{Integer, Real, ByRank, Cost, Formula, Effects, Needs, Data};
    return std::ranges::find(types, field.type) != types.end();
}

Result<Snapshot> scaleAtOnce(const Snapshot& snapshot, std::span<const Cell> cells, Scaling scaling)
{
    const content::Content& content = snapshot.content();
    std::vector<Assignment> assignments;
    for (const auto& [target, path] : cells) {
        const Field* field = findField(target.kind, path);
        if (!field || !holdsAmounts(*field))
            return fail(fmt::format("a {} has no number {} to scale", nameOf(target.kind), content::inQuotes(path)));
        const int index = content.find(target);
        const Value old = index == content::none ? Value() : fieldValue(content, target.kind, index, path);
        if (const Assignment scaled{target, path, Scaler(*field, scaling).scaled(old)}; scaled.value != old) {
            std::ranges::move(companionsOf(snapshot, scaled), std::back_inserter(assignments));
            assignments.push_back(scaled);
        }
    }
    return assignments.empty() ? snapshot : setFields(snapshot, assignments);
}

} // namespace

std::optional<Scaling> parseScaling(std::string_view text)
{
    text = content::trimmed(text);
    if (text.find_first_of("*/+-") != 0)
        return std::nullopt;
    const char sign = text.front();
    text = content::trimmed(text.substr(1));
    const bool assigns = text.starts_with('=');
    const std::optional<double> number = Value::ofText(std::string(text.substr(assigns ? 1 : 0))).toReal();
    if (!number || (sign == '-' && !assigns) || (sign == '/' && *number == 0))
        return std::nullopt;
    if (sign == '*' || sign == '/')
        return Scaling{sign == '*' ? *number : 1 / *number};
    return Scaling{1, sign == '+' ? *number : -*number};
}

Result<Snapshot> scaleFields(const Snapshot& snapshot, std::span<const Cell> cells, Scaling scaling)
{
    // Ranks go first and alone, since the lists that are then fitted to them may be scaled too.
    std::vector<Cell> ranks;
    std::vector<Cell> others;
    for (const Cell& cell : cells)
        (content::equalIgnoringCase(cell.path, "ranks") ? ranks : others).push_back(cell);
    return scaleAtOnce(snapshot, ranks, scaling).and_then([&](const Snapshot& ranked) {
        return scaleAtOnce(ranked, others, scaling);
    });
}

} // namespace espalier::edit
