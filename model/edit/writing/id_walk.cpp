#include "model/edit/writing/id_walk.h"

#include "model/content/formula/formula.h"
#include "model/content/text.h"

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;
using content::Kind;
using content::Member;
using content::Value;

/// A value that is no list stands for a list of one.
Value withEachListItem(const Value& list, const auto& change)
{
    if (!list.isList())
        return list.isNothing() ? list : change(list);
    std::vector<Value> items;
    items.reserve(list.items().size());
    for (const Value& item : list.items()) {
        if (Value changed = item.isNothing() ? item : change(item); !changed.isNothing() || item.isNothing())
            items.push_back(std::move(changed));
    }
    if (std::ranges::equal(items, list.items()))
        return list;
    return items.empty() ? Value() : Value::ofList(std::move(items));
}

Value withValueAt(const Value& map, std::string_view key, const Value& value)
{
    return value == map[key] ? map : map.with(key, value);
}

class IdWalker {
public:
    IdWalker(const Field& field, const IdChanger& change) : m_field(field), m_change(change) {}

    Value field(const Value& value) const
    {
        switch (m_field.type) {
            using enum FieldType;
        case Formula:
            return formula(value);
        case Effects:
        case Expectations:
            return byStat(value);
        case Options:
            return withEachListItem(value, [this](const Value& item) { return option(item); });
        case Takes:
            return withEachListItem(value, [this](const Value& item) { return take(item); });
        case Prerequisites:
            return withEachListItem(value, [this](const Value& item) { return alternative(item); });
        default:
            return holdsReferences(m_field) ? ids(value, m_field.refers, m_field.type == Unlocks) : value;
        }
    }

    Value amounts(const Value& value) const
    {
        if (!m_field.readsStats || !value.isMap())
            return m_field.readsStats ? formula(value) : value;
        Value changed = value;
        for (const Member& amount : value.members())
            changed = withValueAt(changed, amount.key, formula(amount.value));
        return changed.members().empty() && !value.members().empty() ? Value() : changed;
    }

private:
    Value ids(const Value& value, Kind kind, bool maybeSpell = false) const
    {
        if (value.isList())
            return withEachListItem(value, [&](const Value& item) { return ids(item, kind, maybeSpell); });
        return value.isScalar() ? m_change({kind, value, maybeSpell}) : value;
    }

    Value embedded(Kind kind, std::string_view id) const
    {
        return m_change({kind, Value::ofText(std::string(id)), false, true});
    }

    Value link(const Value& item) const
    {
        const bool countsTag = item["skill"].isNothing() && item["tag"].isScalar();
        if (!countsTag && item["skill"].isNothing())
            return ids(item, Kind::Skill);
        const std::string_view key = countsTag ? "tag" : "skill";
        const Value id = countsTag ? m_change({Kind::Tag, item[key], false, true}) : ids(item[key], Kind::Skill);
        return id.isNothing() ? id : withValueAt(item, key, id);
    }

    Value alternative(const Value& item) const
    {
        const Value rest = withEachListItem(item, [this](const Value& one) { return link(one); });
        return rest.items().size() == 1 && item.items().size() > 1 ? rest.items().front() : rest;
    }

    Value take(const Value& item) const
    {
        const std::size_t slash = item.text().find('/');
        if (slash == std::string::npos)
            return ids(item, Kind::Skill);
        const Value skill = embedded(Kind::Skill, item.text().substr(0, slash));
        return skill.isNothing() ? skill : Value::ofText(skill.text() + item.text().substr(slash));
    }

    Value option(const Value& item) const
    {
        return withValueAt(withValueAt(item, "unlocks", ids(item["unlocks"], Kind::Element, true)), "effects",
                           byStat(item["effects"]));
    }

    Value byStat(const Value& map) const
    {
        std::vector<Member> members;
        bool isSame = true;
        for (const Member& member : map.members()) {
            const Value id = embedded(Kind::Stat, member.key);
            const Value value = amounts(member.value);
            isSame = isSame && !id.isNothing() && id.text() == member.key && value == member.value;
            if (!id.isNothing() && (!value.isNothing() || member.value.isNothing()))
                members.push_back({id.text(), value});
        }
        if (isSame)
            return map;
        return members.empty() ? Value() : Value::ofMap(std::move(members));
    }

    Value formula(const Value& value) const
    {
        const std::string& written = value.text();
        const auto parsed = content::Formula::parse(written);
        if (!parsed)
            return value;
        std::string text;
        std::size_t copied = 0;
        bool isWhole = true;
        for (const content::Formula::Name& name : parsed->names()) {
            const Value id = embedded(Kind::Stat, name.id);
            isWhole = isWhole && !id.isNothing();
            if (id.text() == name.id)
                continue;
            text.append(written, copied, name.offset - copied).append(content::spellingInFormula(id.text()));
            copied = name.offset + name.length;
        }
        if (!isWhole)
            return {};
        return copied == 0 ? value : Value::ofText(text.append(written, copied));
    }

    const Field& m_field;
    const IdChanger& m_change;
};

} // namespace

bool holdsReferences(const Field& field)
{
    using enum FieldType;
    constexpr std::array types{Reference, References, Unlocks, Prerequisites, Parts,
                               Formula,   Effects,    Options, Takes,         Expectations};
    return std::ranges::find(types, field.type) != types.end();
}

Value withEachId(const Field& field, const Value& value, const IdChanger& change)
{
    return IdWalker(field, change).field(value);
}

Value withEachIdInAmounts(const Field& field, const Value& amounts, const IdChanger& change)
{
    return IdWalker(field, change).amounts(amounts);
}

std::pair<Kind, int> meaningIn(const content::Content& content, int mod, const WrittenId& written)
{
    const int index = content.findFrom(mod, written.kind, written.id.text());
    if (index == content::none && written.maybeSpell)
        return {Kind::Spell, content.findFrom(mod, Kind::Spell, written.id.text())};
    return {written.kind, index};
}

} // namespace espalier::edit
