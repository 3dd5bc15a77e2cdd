#include "model/content/look.h"
#include "model/picture/picture.h"

#include <array>
#include <unordered_map>

namespace espalier::picture {
namespace {

using content::Value;
using Members = std::vector<content::Member>;

constexpr std::array<std::string_view, 2> shapeNames{"grid", "web"};
constexpr std::array<std::string_view, 4> directionNames{"down", "up", "right", "left"};

class Describer {
public:
    Describer(const Tree& tree, const content::Content& content, int discipline)
        : m_tree(tree), m_content(content), m_discipline(content.disciplines[discipline])
    {
        for (const std::string& id : tree.ids)
            m_ids.push_back(Value::ofText(id));
    }

    Value describe()
    {
        Members members{{"id", Value::ofText(m_tree.discipline)},
                        {"shape", word(shapeNames, m_discipline.shape)},
                        {"direction", word(directionNames, m_discipline.direction)}};
        if (m_tree.grid) {
            members.push_back({"slots", number(m_tree.slotCount())});
            members.push_back({"rows", word(m_discipline.rows == content::RowMode::Compact ? "compact" : "depth")});
        } else {
            members.push_back({"origin", pair(m_tree.origin)});
        }
        members.insert(members.end(), {{"width", number(m_tree.width)},
                                       {"height", number(m_tree.height)},
                                       {"tiers", tiers()},
                                       {"skills", skills()},
                                       {"links", links(m_tree.arrows)},
                                       {"broken_links", links(m_tree.brokenArrows)}});
        return Value::ofMap(std::move(members));
    }

private:
    Value skills()
    {
        std::vector<Value> skills;
        skills.reserve(m_ids.size());
        for (int skill = 0; skill < m_tree.skillCount(); ++skill) {
            Members members{{"id", m_ids[skill]}, {"depth", number(m_tree.depths[skill])}};
            if (const auto [row, slot] = m_tree.placeOf(skill); m_tree.grid)
                members.insert(members.end(), {{"row", number(row)}, {"slot", number(slot)}});
            const auto [x, y] = m_tree.topLefts[skill];
            const content::Look look = content::lookOf(m_content, m_discipline.skills[skill]);
            members.insert(members.end(),
                           {{"rect", Value::ofList({number(x), number(y), number(skillSide), number(skillSide)})},
                            {"frame", word(content::frameNames, look.frame)},
                            {"size", word(content::sizeNames, look.size)},
                            {"color", look.color.empty() ? Value() : word(look.color)}});
            skills.push_back(Value::ofMap(std::move(members)));
        }
        return Value::ofList(std::move(skills));
    }

    Value tiers()
    {
        const bool areColumns = m_tree.grid && isSideways(m_tree.grid->direction);
        std::vector<Value> tiers;
        for (const Band& band : m_tree.bands) {
            if (band.tier >= std::ssize(m_discipline.tiers))
                continue;
            Members members{{"id", Value::ofText(m_discipline.tiers[band.tier].id)},
                            {"top", number(areColumns ? 0 : band.begin)},
                            {"bottom", number(areColumns ? m_tree.height : band.end)}};
            if (areColumns)
                members.insert(members.end(), {{"left", number(band.begin)}, {"right", number(band.end)}});
            tiers.push_back(Value::ofMap(std::move(members)));
        }
        return Value::ofList(std::move(tiers));
    }

    /// A drawing repeats a few numbers many times, and copies of one Value share their memory.
    const Value& number(int integer)
    {
        Value& value = m_numbers[integer];
        if (value.isNothing())
            value = Value::ofInteger(integer);
        return value;
    }

    const Value& word(std::string_view text)
    {
        Value& value = m_words[text];
        if (value.isNothing())
            value = Value::ofText(std::string(text));
        return value;
    }

    template <typename Choice>
    const Value& word(std::span<const std::string_view> names, Choice choice)
    {
        return word(names[static_cast<std::size_t>(choice)]);
    }

    Value pair(Point point) { return Value::ofList({number(point.x), number(point.y)}); }

    Value links(std::span<const Arrow> arrows)
    {
        const std::array truths{Value::ofBoolean(false), Value::ofBoolean(true)};
        std::vector<Value> links;
        for (const Arrow& arrow : arrows) {
            std::vector<Value> points;
            points.reserve(arrow.points.size());
            for (const Point point : arrow.points)
                points.push_back(pair(point));
            Members members{{"from", m_ids[arrow.from]},
                            {"to", m_ids[arrow.to]},
                            {"any_of", truths[arrow.kind == LinkKind::RequiresAny]},
                            {"points", Value::ofList(std::move(points))}};
            if (isTwoWay(arrow.kind))
                members.push_back({"two_way", truths[1]});
            links.push_back(Value::ofMap(std::move(members)));
        }
        return Value::ofList(std::move(links));
    }

    const Tree& m_tree;
    const content::Content& m_content;
    const content::Discipline& m_discipline;
    std::vector<Value> m_ids;
    std::unordered_map<int, Value> m_numbers;
    std::unordered_map<std::string_view, Value> m_words;
};

} // namespace

content::Value describe(const Picture& picture, const content::Content& content)
{
    std::vector<Value> disciplines;
    disciplines.reserve(picture.treeCount());
    for (int index = 0; index < picture.treeCount(); ++index)
        disciplines.push_back(Describer(*picture.tree(index), content, index).describe());
    return Value::ofMap({{"disciplines", Value::ofList(std::move(disciplines))}});
}

} // namespace espalier::picture
