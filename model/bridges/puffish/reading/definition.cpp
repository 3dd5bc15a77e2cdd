#include "model/bridges/puffish/reading/definition.h"

#include "model/content/fields/fields.h"

#include <algorithm>

namespace espalier::bridges::puffish {

using content::Frame;
using content::Kind;
using content::Size;
using content::Value;

namespace {

constexpr std::array<std::pair<std::string_view, Frame>, 2> advancementFrames{
    {{"goal", Frame::Hexagon}, {"challenge", Frame::Diamond}}};

std::optional<Frame> shapeOf(const Value& frame)
{
    const std::string& name = frame.isMap() ? frame.at("data.frame").text() : frame.text();
    for (const auto& [known, shape] : advancementFrames) {
        if (name == known)
            return shape;
    }
    return std::nullopt;
}

} // namespace

Definition readDefinition(const Value& json, std::string_view id, const Texts& texts)
{
    const auto countOf = [&](std::string_view key) {
        return json[key].toReal().value_or(1) < 1 ? 0 : wholeNumberOf(json[key], 1, Kind::Skill, "any_count");
    };
    return {.name = titleOf(json["title"], texts, id),
            .description = wordsOf(json["description"], texts),
            .cost = wholeNumberOf(json["cost"], 1, Kind::Skill, "cost"),
            .minSpent = wholeNumberOf(json["required_spent_points"], 0, Kind::Skill, "min_spent"),
            .requiredSkills = countOf("required_skills"),
            .requiredExclusions = countOf("required_exclusions"),
            .frame = shapeOf(json["frame"]),
            .size = json["size"].toReal().value_or(1),
            .rewards = readRewards(json["rewards"])};
}

int wholeNumberOf(const Value& json, int byDefault, Kind kind, std::string_view field)
{
    const content::Field& bounds = *content::findField(kind, field);
    return static_cast<int>(std::clamp<double>(json.toReal().value_or(byDefault), bounds.least, bounds.most));
}

Value frameFor(Frame frame)
{
    for (const auto& [name, shape] : advancementFrames) {
        if (frame == shape)
            return Value()
                .with("type", Value::ofText("advancement"))
                .withAt("data.frame", Value::ofText(std::string(name)));
    }
    return {};
}

Size sizeClassOf(double size, double usualSize)
{
    return size >= 1.25 * usualSize ? Size::Large : size <= 0.8 * usualSize ? Size::Small : Size::Normal;
}

double sizeFor(Size size, double usualSize)
{
    return usualSize * (size == Size::Large ? 1.5 : size == Size::Small ? 0.75 : 1);
}

Value itemIcon(const std::string& item)
{
    return Value().with("type", Value::ofText("item")).withAt("data.item", Value::ofText(item));
}

Value shortIcon(const Value& icon)
{
    const std::string& item = icon.at("data.item").text();
    if (!item.empty() && icon == itemIcon(item))
        return Value::ofText(item);
    return icon.isMap() ? icon : Value();
}

} // namespace espalier::bridges::puffish
