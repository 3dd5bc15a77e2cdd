#include "model/picture/picture.h"

#include <array>
#include <unordered_map>

namespace espalier::picture {
namespace {

using content::Value;

class Describer {
public:
    Describer(const Tree& tree, const content::Discipline& discipline) : m_tree(tree), m_discipline(discipline)
    {
        for (const std::string& id : tree.ids)
            m_ids.push_back(Value::ofText(id));
    }

    Value describe()
    {
        std::vector<Value> skills;
        skills.reserve(m_ids.size());
        for (int skill = 0; skill < m_tree.skillCount(); ++skill) {
            const auto [row, slot] = m_tree.placeOf(skill);
            const auto [x, y] = m_tree.topLefts[skill];
            skills.push_back(
                Value::ofMap({{"id", m_ids[skill]},
                              {"depth", number(m_tree.depths[skill])},
                              {"row", number(row)},
                              {"slot", number(slot)},
                              {"rect", Value::ofList({number(x), number(y), number(skillSide), number(skillSide)})}}));
        }
        std::vector<Value> tiers;
        for (const Band& band : m_tree.bands) {
            if (band.tier < std::ssize(m_discipline.tiers))
                tiers.push_back(Value::ofMap({{"id", Value::ofText(m_discipline.tiers[band.tier].id)},
                                              {"top", number(band.begin)},
                                              {"bottom", number(band.end)}}));
        }
        return Value::ofMap(
            {{"id", Value::ofText(m_tree.discipline)},
             {"slots", number(m_tree.slotCount())},
             {"rows", Value::ofText(m_discipline.rows == content::RowMode::Compact ? "compact" : "depth")},
             {"width", number(m_tree.width)},
             {"height", number(m_tree.height)},
             {"tiers", Value::ofList(std::move(tiers))},
             {"skills", Value::ofList(std::move(skills))},
             {"links", links(m_tree.arrows)},
             {"broken_links", links(m_tree.brokenArrows)}});
    }

private:
    /// A drawing repeats a few numbers many times, and copies of one Value share their memory.
    const Value& number(int integer)
    {
        Value& value = m_numbers[integer];
        if (value.isNothing())
            value = Value::ofInteger(integer);
        return value;
    }

    Value links(std::span<const Arrow> arrows)
    {
        const std::array truths{Value::ofBoolean(false), Value::ofBoolean(true)};
        std::vector<Value> links;
        for (const Arrow& arrow : arrows) {
            std::vector<Value> points;
            points.reserve(arrow.points.size());
            for (const Point point : arrow.points)
                points.push_back(Value::ofList({number(point.x), number(point.y)}));
            links.push_back(Value::ofMap({{"from", m_ids[arrow.from]},
                                          {"to", m_ids[arrow.to]},
                                          {"any_of", truths[arrow.kind == LinkKind::RequiresAny]},
                                          {"points", Value::ofList(std::move(points))}}));
        }
        return Value::ofList(std::move(links));
    }

    const Tree& m_tree;
    const content::Discipline& m_discipline;
    std::vector<Value> m_ids;
    std::unordered_map<int, Value> m_numbers;
};

} // namespace

content::Value describe(const Picture& picture, const content::Content& content)
{
    std::vector<Value> disciplines;
    disciplines.reserve(picture.treeCount());
    for (int index = 0; index < picture.treeCount(); ++index)
        disciplines.push_back(Describer(*picture.tree(index), content.disciplines[index]).describe());
    return Value::ofMap({{"disciplines", Value::ofList(std::move(disciplines))}});
}

} // namespace espalier::picture
