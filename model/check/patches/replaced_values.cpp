#include "model/check/patches/replaced_values.h"

#include "model/base/link_kind.h"
#include "model/content/fields/key_paths.h"
#include "model/content/merge/patches.h"
#include "model/content/text.h"

#include <algorithm>

namespace espalier::check {

using content::Content;
using content::Field;
using content::FieldType;
using content::Kind;
using content::Member;
using content::none;
using content::Value;

namespace {

/// An item of a list without its details, such as the rank of a prerequisite.
Value nameOfItem(const Value& item)
{
    if (item.isList()) {
        std::vector<Value> names;
        std::ranges::transform(item.items(), std::back_inserter(names), nameOfItem);
        return names.size() == 1 ? names.front() : Value::ofList(std::move(names));
    }
    const std::string name = item.isMap() ? item["skill"].text() + item["tag"].text() + item["id"].text() : item.text();
    return Value::ofText(content::lowered(name));
}

/// What an entry is to a player. A default that is written out is no change, and neither is a new id or pin.
Value fieldsWorthWatching(const Content& base, Kind kind, int index)
{
    std::vector<Member> fields;
    for (const Field& field : fieldsOf(kind)) {
        if (field.type == FieldType::Id || field.type == FieldType::Pin || field.name == "aliases" ||
            field.name == "allow" || !hasField(base.entry(kind, index), field))
            continue;
        if (Value value = fieldValue(base, kind, index, field.name); value != defaultOf(kind, field))
            fields.push_back({std::string(field.name), std::move(value)});
    }
    return Value::ofMap(std::move(fields));
}

/// The last mod but the entry's own to patch that path, or any path if it is empty. An inherited value is looked for
/// one step up.
std::string lastPatcherOf(const Content& base, Kind kind, int index, std::string_view path)
{
    const int like = kind == Kind::Skill ? base.skills[index].like : none;
    const Field* field = findField(kind, path);
    const bool inherits = like != none && (!field || base.skills[index].inherited.contains(*field));
    int last = none;
    for (const int holder : {index, inherits ? like : index}) {
        const content::Entry& entry = base.entry(kind, holder);
        for (const content::PatchRecord& patch : entry.patches) {
            if (patch.place.mod != entry.place.mod && (path.empty() || content::pathsOverlap(patch.path, path)))
                last = std::max(last, patch.place.mod);
        }
    }
    return last == none ? std::string() : base.mods[last].id;
}

class PatchReader {
public:
    PatchReader(const Content& content, int mod, const Content& base, const NormalForm& normal)
        : m_content(content), m_mod(mod), m_base(base), m_normal(normal)
    {
    }

    std::vector<ListedPatch> readAll() &&
    {
        forEachEntry(*m_content.mods[m_mod].files, content::patchesSection,
                     [this](content::SourceIndex index, const auto& file, const auto& entry) {
                         if (const std::optional<Kind> kind = content::patchedKind(entry.value))
                             readPatch({{m_mod, &file, &entry, index}, *kind});
                     });
        return std::move(m_listed);
    }

private:
    using Operation = PatchChange::Operation;
    using State = ListedPatch::State;
    using ItemsByName = std::map<std::string, Value>;

    void readPatch(const content::Patch& patch)
    {
        ListedPatch listed;
        listed.namedId = fullId(patch.kind, patch.target().text()).value_or(content::lowered(patch.target().text()));
        listed.target = {patch.kind, listed.namedId};
        if (content::modPart(listed.target.id) == m_content.mods[m_mod].id)
            return;
        m_written = patch.written;
        m_entry = m_base.find(listed.target);
        if (m_entry != none)
            listed.target.id = m_base.entry(patch.kind, m_entry).id;
        listed.entryName = m_entry == none ? listed.target.id : m_base.entry(patch.kind, m_entry).name;
        if (m_entry == none || !m_base.whole)
            listed.state = isOfAbsentMod(listed.target.id) ? State::Absent : State::Unknown;
        listed.source = patch.written.index;
        listed.isAllowed = patch.written.allows(content::Code::BaseChanged);

        for (const Operation operation : {Operation::Set, Operation::Remove, Operation::Add}) {
            listed.operation = operation;
            listed.member = 0;
            for (const Member& member : patch.written.value()[nameOf(operation)].members()) {
                if (const Field* field = findField(patch.kind, member.key))
                    readMember(listed, *field, member);
                ++listed.member;
            }
        }
        if (patch.deletes()) {
            listed.operation = Operation::Delete;
            listed.member = none;
            add(std::move(listed), patch.written.value()["delete"].mark());
        }
    }

    void readMember(ListedPatch listed, const Field& field, const Member& member)
    {
        if (listed.hasBase() && m_base.entry(listed.target.kind, m_entry).misread.contains(field))
            listed.state = State::Unknown;
        listed.path = canonicalPath(m_content, m_mod, field, member.key);
        if (listed.operation == Operation::Set) {
            listed.value = withFullIds(field, member.value);
            return add(std::move(listed), member.mark);
        }
        const auto addStat = [&](const std::string& stat, const Value& amount, content::Mark mark) {
            listed.path = canonicalPath(m_content, m_mod, field, member.key + '.' + stat);
            listed.value = listed.operation == Operation::Add ? amount : Value();
            add(listed, mark);
        };
        listed.isItem = !hasStatKeys(field);
        listed.part = 0;
        if (!listed.isItem && member.value.isMap()) {
            for (const Member& stat : member.value.members()) {
                addStat(stat.key, stat.value, stat.mark);
                ++listed.part;
            }
            return;
        }
        for (const Value& item : member.value.items()) {
            listed.value = withFullIds(field, item);
            if (!item.isBlank() && listed.isItem)
                add(listed, item.mark());
            else if (!item.isBlank())
                addStat(item.text(), {}, item.mark());
            ++listed.part;
        }
    }

    void add(ListedPatch listed, content::Mark mark)
    {
        const Kind kind = listed.target.kind;
        listed.place = m_written.placeOf(mark);
        if (listed.hasBase()) {
            listed.base = listed.isItem         ? itemInBase(listed)
                          : listed.path.empty() ? fieldsWorthWatching(m_base, kind, m_entry)
                                                : fieldValue(m_base, kind, m_entry, listed.path);
            listed.patchedBy = lastPatcherOf(m_base, kind, m_entry, listed.path);
        }
        m_listed.push_back(std::move(listed));
    }

    Value itemInBase(const ListedPatch& listed)
    {
        const Kind kind = listed.target.kind;
        const auto itemOf = [&](int entry, const Value& item) {
            const ItemsByName& items = itemsOf(listed, entry);
            const auto found = items.find(keyOfItem(listed, item));
            return found == items.end() ? Value() : found->second;
        };
        const auto* link = std::ranges::find(linkKinds, listed.path, &LinkTraits::field);
        if (kind != Kind::Skill || link == linkKinds.end() || !link->isTwoWay)
            return itemOf(m_entry, listed.value);
        // A link that holds both ways may be written on either skill.
        const int other = m_base.find(kind, listed.value.text());
        const bool isLinked = other != none && !(itemOf(m_entry, listed.value).isNothing() &&
                                                 itemOf(other, Value::ofText(listed.target.id)).isNothing());
        return isLinked ? Value::ofText(m_base.skills[other].id) : Value();
    }

    std::string keyOfItem(const ListedPatch& listed, const Value& item) const
    {
        const bool isData = findField(listed.target.kind, listed.path)->type == FieldType::Data;
        return m_normal.textOf(listed.target.kind, listed.path, isData ? item : nameOfItem(item));
    }

    /// Of the patched list, in that entry of the base.
    const ItemsByName& itemsOf(const ListedPatch& listed, int entry)
    {
        const auto [known, isNew] = m_lists.try_emplace({listed.target.kind, entry, listed.path, listed.operation});
        ItemsByName& items = known->second;
        const Value list = isNew ? fieldValue(m_base, listed.target.kind, entry, listed.path) : Value();
        for (const Value& item : list.items())
            items.emplace(keyOfItem(listed, item), item);
        // Removing a skill that is no way in by itself takes it out of the lists that hold it.
        if (listed.operation == Operation::Remove && listed.path == fieldNameOf(LinkKind::RequiresAny)) {
            for (const Value& wayIn : list.items()) {
                for (const Value& link : wayIn.items())
                    items.emplace(keyOfItem(listed, link), link);
            }
        }
        return items;
    }

    bool isOfAbsentMod(std::string_view id) const
    {
        const std::string_view owner = content::modPart(id);
        return std::ranges::any_of(m_content.mods[m_mod].optionalDepends, [&](const content::Dependency& dependency) {
            return (owner.empty() || dependency.id == owner) && m_content.find(Kind::Mod, dependency.id) == none;
        });
    }

    /// Also of an entry that a patch has deleted.
    std::optional<std::string> fullId(Kind kind, std::string_view written) const
    {
        const std::string id = content::lowered(content::trimmed(written));
        const content::IdTable::Owner* owner = m_content.ids->meaning(kind, m_content.mods[m_mod], id).owner;
        if (!owner)
            return std::nullopt;
        return m_content.mods[owner->mod].id + ':' + std::string(content::localPart(id));
    }

    Value withFullIds(const Field& field, const Value& value) const
    {
        using enum FieldType;
        constexpr std::array idTypes{Reference, References, Unlocks, Prerequisites, Parts, Takes};
        if (std::ranges::find(idTypes, field.type) == idTypes.end())
            return value;
        if (value.isList()) {
            std::vector<Value> items;
            items.reserve(value.items().size());
            for (const Value& item : value.items())
                items.push_back(withFullIds(field, item));
            return Value::ofList(std::move(items));
        }
        const auto inFull = [this](Kind kind, const Value& id) {
            const std::size_t option = std::min(id.text().find('/'), id.text().size());
            const auto full = id.isScalar() ? fullId(kind, id.text().substr(0, option)) : std::nullopt;
            return full ? Value::ofText(*full + id.text().substr(option)) : id;
        };
        if (value.isMap())
            return value.with("skill", inFull(Kind::Skill, value["skill"]))
                .with("tag", inFull(Kind::Tag, value["tag"]));
        return inFull(field.type == Unlocks && !fullId(Kind::Element, value.text()) ? Kind::Spell : field.refers,
                      value);
    }

    const Content& m_content;
    int m_mod;
    const Content& m_base;
    const NormalForm& m_normal;
    content::Written m_written; ///< the patch being read
    int m_entry = none;         ///< its entry in the base
    std::map<std::tuple<Kind, int, std::string, Operation>, ItemsByName> m_lists;
    std::vector<ListedPatch> m_listed;
};

} // namespace

std::vector<ListedPatch> replacedValues(const Content& content, int mod, const Content& base, const NormalForm& normal)
{
    return PatchReader(content, mod, base, normal).readAll();
}

} // namespace espalier::check
