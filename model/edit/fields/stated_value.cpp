#include "model/edit/fields/stated_value.h"

#include "model/content/fields/key_paths.h"
#include "model/content/merge/id_table.h"
#include "model/content/text.h"
#include "model/edit/writing/reference_rewriting.h"

#include <algorithm>
#include <set>

namespace espalier::edit {
namespace {

using content::Content;
using content::Field;
using content::FieldType;

/// As `withEachId`, but it passes over empty items.
Value withEachGivenId(const Field& field, const Value& value, const IdChanger& change)
{
    return withEachId(field, value, [&](const WrittenId& one) { return one.id.isBlank() ? one.id : change(one); });
}

std::string bareIdOf(const Value& item)
{
    const std::string id = item.isMap() ? item["skill"].text() + item["tag"].text() + item["id"].text() : item.text();
    return content::lowered(content::localPart(content::trimmed(id)));
}

/// Goes through what the mods say of one field, as merging does, but leaves nothing out.
class Restatement {
public:
    Restatement(const Content& content, Kind kind, const Field& field)
        : m_content(content), m_kind(kind), m_field(field)
    {
    }

    void set(int mod, const Value& value)
    {
        m_items.clear();
        add(mod, value);
    }

    void patch(int mod, const Value& patch)
    {
        if (const Value& whole = writtenValue(patch["set"], m_field); !whole.isNothing())
            set(mod, whole);
        if (!m_field.isList())
            return;
        std::set<std::string> removed;
        for (const Value& item : writtenValue(patch["remove"], m_field).items())
            removed.insert(bareIdOf(item));
        std::erase_if(m_items,
                      [&](const Item& item) { return !item.value.isList() && removed.contains(bareIdOf(item.value)); });
        add(mod, writtenValue(patch["add"], m_field));
    }

    std::optional<Value> ifFlawed() const
    {
        if (std::ranges::none_of(m_items, &Item::flawed))
            return std::nullopt;
        std::vector<Value> values;
        std::ranges::transform(m_items, std::back_inserter(values), &Item::value);
        return m_field.isList() ? Value::ofList(std::move(values)) : values.front();
    }

private:
    struct Item {
        Value value;
        bool flawed = false;
    };

    void add(int mod, const Value& value)
    {
        for (const Value& item : m_field.isList() ? value.items() : std::span(&value, 1)) {
            if (item.isBlank())
                continue;
            const bool flawed =
                !brokenIdsIn(m_content, mod, m_field, item).empty() ||
                !validate(m_content, mod, m_kind, m_field, m_field.isList() ? Value::ofList({item}) : item);
            const auto spell = [&](const WrittenId& id) { return inFull(mod, id); };
            m_items.push_back({withEachGivenId(m_field, item, spell), flawed});
        }
    }

    Value inFull(int mod, const WrittenId& written) const
    {
        const Value& id = written.id;
        if (const auto [kind, index] = meaningIn(m_content, mod, written); index != none)
            return Value::ofText(m_content.entry(kind, index).id);
        const auto [owner, rival] =
            m_content.ids->meaning(written.kind, m_content.mods[mod], content::lowered(id.text()));
        return owner && !rival ? Value::ofText(m_content.mods[owner->mod].id + ':' + bareIdOf(id)) : id;
    }

    const Content& m_content;
    Kind m_kind;
    const Field& m_field;
    std::vector<Item> m_items;
};

std::optional<Value> restated(const Content& content, Kind kind, int index, const Field& field)
{
    const content::Entry& entry = content.entry(kind, index);
    Restatement statement(content, kind, field);
    if (entry.source.file != none)
        statement.set(entry.place.mod,
                      writtenValue(content.mods[entry.place.mod].files->entryAt(entry.source).value, field));
    std::set<int> patchers;
    for (const content::PatchRecord& patch : entry.patches) {
        if (patch.path == field.name)
            patchers.insert(patch.place.mod);
    }
    const bool isBar = kind == Kind::Spellbar;
    for (const int mod : patchers) {
        forEachEntry(*content.mods[mod].files, isBar ? sectionOf(kind) : content::patchesSection,
                     [&](SourceIndex, const content::SourceFile&, const content::SourceEntry& written) {
                         if (isBar)
                             statement.patch(mod, Value().with("set", written.value));
                         else if (content.findFrom(mod, kind, written.value[nameOf(kind)].text()) == index)
                             statement.patch(mod, written.value);
                     });
    }
    return statement.ifFlawed();
}

} // namespace

std::optional<Value> misreadValue(const Content& content, Kind kind, int index, std::string_view path)
{
    const content::Entry& entry = content.entry(kind, index);
    const Field* field = entry.misread.empty() ? nullptr : findField(kind, path);
    if (!field || !content::splitPath(path).second.empty() || !isMisread(kind, entry, {field->name}))
        return std::nullopt;
    std::optional<Value> stated = restated(content, kind, index, *field);
    if (!stated && field->type == FieldType::Tier && !content.skills[index].tierId.empty())
        stated = Value::ofText(content.skills[index].tierId);
    return stated == fieldValue(content, kind, index, path) ? std::nullopt : stated;
}

Value statedValue(const Content& content, Kind kind, int index, std::string_view path)
{
    const std::optional<Value> misread = misreadValue(content, kind, index, path);
    return misread ? *misread : fieldValue(content, kind, index, path);
}

BrokenIds brokenIdsIn(const Content& content, int mod, const Field& field, const Value& value)
{
    BrokenIds ids;
    withEachGivenId(field, value, [&](const WrittenId& written) {
        if (meaningIn(content, mod, written).second == none)
            ids.emplace(bareIdOf(written.id), written.id);
        return written.id;
    });
    return ids;
}

Value withBrokenReplaced(const Content& content, int mod, const Field& field, const Value& value, const BrokenIds& ids,
                         const Value& replacement)
{
    if (ids.empty())
        return value;
    return withEachGivenId(field, value, [&](const WrittenId& written) {
        const bool isMeant = ids.contains(bareIdOf(written.id)) && meaningIn(content, mod, written).second == none;
        return isMeant ? replacement : written.id;
    });
}

Result<void> validateChange(const Content& content, int mod, Kind kind, int index, const Field& field,
                            const Value& value)
{
    const BrokenIds known =
        brokenIdsIn(content, mod, field, misreadValue(content, kind, index, field.name).value_or(Value()));
    return validate(content, mod, kind, field, withBrokenReplaced(content, mod, field, value, known));
}

content::Value statedValue(const content::Content& content, const content::Target& target, std::string_view path)
{
    const int index = content.find(target);
    return index == content::none ? content::Value() : statedValue(content, target.kind, index, path);
}

} // namespace espalier::edit
