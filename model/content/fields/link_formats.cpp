#include "model/content/fields/link_formats.h"

namespace espalier::content::formats {
namespace {

std::optional<Prerequisite> readSkillLink(Reader& reader, const Field& field, const Value& value)
{
    Prerequisite link{.place = reader.placeOf(value.mark())};
    if (value.isMap()) {
        if (value["skill"].isNothing() && !value["tag"].isNothing()) {
            reader.note(Code::BadValue, value.mark(), "a count by tag goes in requires, not in requires_any");
            return std::nullopt;
        }
        if (value["skill"].isNothing())
            return reader.refuse(field.name, value, "a list of ids, or of maps such as {skill: powder, rank: 2}");
        reader.checkKeys(value, Keys{"skill", "rank", "draw"});
        if (!value["rank"].isBlank())
            link.rank = reader.integer("rank", value["rank"], 1, field.most);
        if (!value["draw"].isBlank())
            link.badge = reader.choice("draw", value["draw"], Keys{"arrow", "badge"}) == 1;
    }
    link.skill = reader.resolve({Kind::Skill, &field}, value.isMap() ? value["skill"] : value);
    return link.skill == none ? std::nullopt : std::optional(link);
}

std::optional<Prerequisite> readTagCount(Reader& reader, const Field& field, const Value& value)
{
    reader.checkKeys(value, Keys{"tag", "count"});
    Prerequisite link{.tag = reader.resolve({Kind::Tag, &field}, value["tag"]), .place = reader.placeOf(value.mark())};
    if (!value["count"].isBlank())
        link.count = reader.integer("count", value["count"], 1, field.most).value_or(1);
    return link.tag == none ? std::nullopt : std::optional(link);
}

std::optional<Partner> partnerAt(const Reader& reader, std::optional<int> skill, const Value& value)
{
    return skill ? std::optional(Partner{*skill, reader.placeOf(value.mark())}) : std::nullopt;
}

} // namespace

std::optional<Prerequisite> PrerequisiteItem::read(Reader& reader, const Field& field, const Value& value)
{
    const bool countsTag = value["skill"].isNothing() && !value["tag"].isNothing();
    return countsTag ? readTagCount(reader, field, value) : readSkillLink(reader, field, value);
}

Value PrerequisiteItem::write(const Content& content, const Field& field, const Prerequisite& link)
{
    if (link.tag != none)
        return Value::ofMap(
            {{"tag", Value::ofText(content.tags[link.tag].id)}, {"count", Value::ofInteger(link.count)}});
    Value id = Reference::write(content, field, link.skill);
    // Rank 1 goes without saying, unless a link may ask for the top one by default.
    const bool saysRank =
        link.rank > 1 || (link.rank && std::ranges::find(content.disciplines, LinkRank::Max, &Discipline::linkRank) !=
                                           content.disciplines.end());
    if (!saysRank && !link.badge)
        return id;
    return mapWithoutNothing({{"skill", id},
                              {"rank", saysRank ? Value::ofInteger(*link.rank) : Value()},
                              {"draw", link.badge ? Value::ofText("badge") : Value()}});
}

std::optional<Alternative> AlternativeItem::read(Reader& reader, const Field& field, const Value& value)
{
    Alternative alternative;
    for (const Value& item : value.items()) {
        if (const auto link = isUnsetItem(field, item) ? std::nullopt : readSkillLink(reader, field, item))
            alternative.push_back(*link);
    }
    return alternative.empty() ? std::nullopt : std::optional(std::move(alternative));
}

Value AlternativeItem::write(const Content& content, const Field& field, const Alternative& alternative)
{
    return alternative.size() == 1 ? PrerequisiteItem::write(content, field, alternative.front())
                                   : ListFormat<PrerequisiteItem>::write(content, field, alternative);
}

std::vector<int> AlternativeItem::key(const Alternative& alternative)
{
    std::vector<int> skills(alternative.size());
    std::ranges::transform(alternative, skills.begin(), &Prerequisite::skill);
    std::ranges::sort(skills);
    return skills;
}

std::optional<Partner> NeighbourItem::read(Reader& reader, const Field& field, const Value& value)
{
    return partnerAt(reader, Reference::read(reader, field, value), value);
}

Value NeighbourItem::write(const Content& content, const Field& field, const Partner& partner)
{
    return Reference::write(content, field, partner.skill);
}

std::optional<Partner> ExclusionItem::read(Reader& reader, const Field& field, const Value& value)
{
    return partnerAt(reader, SoftReference::read(reader, field, value), value);
}

} // namespace espalier::content::formats
