#include "model/edit/fields/stated_value.h"
#include "model/edit/writing/field_writer.h"

#include <algorithm>

namespace espalier::edit {

using content::Field;

Value FieldWriter::joined(const Value& list, std::span<const Value> more)
{
    if (more.empty())
        return list;
    std::vector<Value> items;
    if (!list.isBlank())
        items.assign(list.items().begin(), list.items().end());
    items.insert(items.end(), more.begin(), more.end());
    return Value::ofList(std::move(items));
}

void FieldWriter::setListByPatch(Kind kind, int index, const Field& field, const Value& value)
{
    const Value current = fieldValue(m_working.content(), kind, index, field.name);
    const auto inFull = [this](const Mention& mention) {
        return mention.index == none ? Value()
                                     : Value::ofText(m_working.content().entry(mention.kind, mention.index).id);
    };
    const Value wanted = reworded(m_working, field, value, inFull);
    const auto missingFrom = [&](const Value& list, const Value& others) {
        std::map<std::optional<Key>, const Value*> present;
        for (const Value& item : list.items())
            present[meaningOf(field, item)] = &item;
        std::vector<Value> missing;
        for (const Value& item : others.items()) {
            const auto found = present.find(meaningOf(field, item));
            if (found == present.end() || *found->second != item)
                missing.push_back(item);
        }
        return missing;
    };
    removeBrokenBut(kind, index, field, value);
    changeList(kind, index, field, missingFrom(wanted, current), missingFrom(current, wanted));
}

void FieldWriter::removeBrokenBut(Kind kind, int index, const Field& field, const Value& kept)
{
    const content::Content& content = m_working.content();
    const auto brokenIn = [&](const Value& list) { return brokenIdsIn(content, m_working.mod(), field, list); };
    BrokenIds going = brokenIn(misreadValue(content, kind, index, field.name).value_or(Value()));
    for (const auto& [bare, id] : brokenIn(kept))
        going.erase(bare);
    if (going.empty())
        return;

    BrokenIds unfound = going;
    const auto cleaned = [&](const Value& list) {
        for (const auto& [bare, id] : brokenIn(list))
            unfound.erase(bare);
        return withBrokenReplaced(content, m_working.mod(), field, list, going);
    };
    for (Value* patch : patchesOf(kind, index, false)) {
        setInPatch(*patch, "add", field.name, cleaned((*patch)["add"][field.name]));
        if (const Value& whole = (*patch)["set"][field.name]; !whole.isNothing()) {
            const Value rest = cleaned(whole);
            setInPatch(*patch, "set", field.name, rest.isNothing() ? Value::ofList({}) : rest);
        }
        dropIfIdle(*patch);
    }
    if (m_working.owns(kind, index)) {
        Value& entry = ownEntry(kind, index, field.name);
        entry = entry.with(field.name, cleaned(entry[field.name]));
        return;
    }
    for (const auto& [bare, id] : unfound) {
        Value& patch = *patchesOf(kind, index, true).back();
        setInPatch(patch, "remove", field.name, joined(patch["remove"][field.name], std::span(&id, 1)));
    }
}

void FieldWriter::changeList(Kind kind, int index, const Field& field, std::span<const Value> removed,
                             std::span<const Value> added)
{
    if (removed.empty() && added.empty())
        return;
    std::set<Key> going;
    for (const Value& item : removed) {
        if (const auto key = meaningOf(field, item))
            going.insert(*key);
    }
    std::vector<Value> coming;
    for (const Value& item : added)
        coming.push_back(spelled(field, item));
    const bool own = m_working.owns(kind, index);
    const auto patches = patchesOf(kind, index, !own);

    std::set<Key> unfound = going;
    Value* holder = nullptr;
    for (Value* patch : patches) {
        setInPatch(*patch, "add", field.name, without(field, (*patch)["add"][field.name], unfound));
        if (const Value& whole = (*patch)["set"][field.name]; !whole.isNothing()) {
            const Value rest = without(field, whole, unfound);
            setInPatch(*patch, "set", field.name, rest.isNothing() ? Value::ofList({}) : rest);
            holder = patch;
        }
    }
    if (holder) {
        setInPatch(*holder, "set", field.name, joined((*holder)["set"][field.name], coming));
    } else if (own) {
        Value& entry = ownEntry(kind, index, field.name);
        const bool isInherited =
            entry[field.name].isNothing() && m_working.content().entry(kind, index).inherited.contains(field);
        const Value list =
            isInherited ? spelled(field, fieldValue(m_working.content(), kind, index, field.name)) : entry[field.name];
        const Value changed = joined(without(field, list, unfound), coming);
        entry = entry.with(field.name, isInherited && changed.isNothing() ? Value::ofList({}) : changed);
        if (!unfound.empty())
            m_working.refuse("another mod's patch makes that link; change it there, or switch that mod off");
    } else {
        addAndRemove(*patches.back(), field, going, unfound, std::move(coming));
    }
    for (Value* patch : patches)
        dropIfIdle(*patch);
}

void FieldWriter::addAndRemove(Value& patch, const Field& field, const std::set<Key>& going,
                               const std::set<Key>& inBase, std::vector<Value> coming)
{
    // Adding an item that the patch removes only takes it out of `remove`.
    Value removals = patch["remove"][field.name];
    std::erase_if(coming, [&](const Value& item) {
        const auto key = meaningOf(field, item);
        if (!key || !item.isScalar() || going.contains(*key))
            return false;
        std::set<Key> wanted{*key};
        removals = without(field, removals, wanted);
        return wanted.empty();
    });
    std::vector<Value> ids;
    ids.reserve(inBase.size());
    for (const auto& [kind, index] : inBase) {
        const Value id = Value::ofText(spellingOf(m_working, kind, index));
        ids.push_back(kind == field.refers || kind != Kind::Tag ? id : Value().with("tag", id));
    }
    setInPatch(patch, "remove", field.name, joined(removals, ids));
    setInPatch(patch, "add", field.name, joined(patch["add"][field.name], coming));
}

std::optional<FieldWriter::Key> FieldWriter::meaningOf(const Field& field, const Value& item) const
{
    std::optional<Key> key;
    reworded(m_working, field, item, [&key](const Mention& mention) {
        if (mention.index != none)
            key = {mention.kind, mention.index};
        return mention.written;
    });
    return key;
}

Value FieldWriter::without(const Field& field, const Value& list, std::set<Key>& unwanted) const
{
    std::set<Key> found;
    Value rest = reworded(m_working, field, list, [&](const Mention& mention) {
        if (!unwanted.contains({mention.kind, mention.index}))
            return mention.written;
        found.emplace(mention.kind, mention.index);
        return Value();
    });
    std::erase_if(unwanted, [&found](const Key& key) { return found.contains(key); });
    return rest;
}

Value FieldWriter::keepingSpelling(const Field& field, const Value& old, const Value& wanted) const
{
    std::map<Key, Value> spellings;
    reworded(m_working, field, old, [&](const Mention& mention) {
        if (mention.index != none)
            spellings.emplace(Key{mention.kind, mention.index}, mention.written);
        return mention.written;
    });
    return reworded(m_working, field, wanted, [&](const Mention& mention) {
        const auto found = spellings.find({mention.kind, mention.index});
        return found == spellings.end() ? mention.written : found->second;
    });
}

} // namespace espalier::edit
