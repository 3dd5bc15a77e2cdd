#include "model/edit/field_writer.h"

#include "model/content/nesting.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;
using content::Member;

/// Changed by `add` and `remove`, so that other add-ons' changes to it stand.
bool isUnordered(Kind kind, const Field& field)
{
    return holdsReferences(field) && field.isList() && field.type != FieldType::Parts && kind != Kind::Spell &&
           kind != Kind::Test;
}

bool isEmptyCollection(const Value& value)
{
    return value.isMap() ? value.members().empty() : value.items().empty();
}

Value joined(const Value& list, std::span<const Value> more)
{
    if (more.empty())
        return list;
    std::vector<Value> items;
    if (!list.isBlank())
        items.assign(list.items().begin(), list.items().end());
    items.insert(items.end(), more.begin(), more.end());
    return Value::ofList(std::move(items));
}

/// A patch's keys hold their dots, so they are no paths.
void setInPatch(Value& patch, std::string_view operation, std::string_view key, const Value& value)
{
    const Value fields = patch[operation].with(key, value);
    patch = patch.with(operation, fields.members().empty() ? Value() : fields);
}

void dropIfIdle(Value& patch)
{
    if (patch.members().size() <= 1)
        patch = {};
}

} // namespace

FieldWriter::FieldWriter(Draft& draft) : m_draft(draft)
{
    for (const SourceIndex patch : draft.entriesIn(content::patchesSection)) {
        for (const Kind kind : content::namedKinds) {
            if (const Value& target = draft.entry(patch)[nameOf(kind)]; target.isScalar())
                m_writtenPatches.emplace(Key{kind, draft.content().findFrom(draft.mod(), kind, target.text())}, patch);
        }
    }
}

void FieldWriter::set(Kind kind, int index, std::string_view path, const Value& value)
{
    const content::Content& content = m_draft.content();
    const Field* field = findField(kind, path);
    const std::string_view within = content::splitPath(path).second;
    const bool hasKeys =
        field && (field->type == FieldType::Data || field->type == FieldType::Needs || field->type == FieldType::Pin);
    if (!field || (!within.empty() && !hasKeys))
        return m_draft.refuse(fmt::format("a {} has no field {}", nameOf(kind), content::inQuotes(path)));
    if (field->type == FieldType::Id)
        return m_draft.refuse("an id is changed by renaming, so that references follow");
    if (const auto fits = content::checkNesting(path, value); !fits)
        return m_draft.refuse(fits.error().message);
    const bool own = kind == Kind::Spellbar || m_draft.owns(kind, index);
    if (own && field->required && value.isNothing())
        return m_draft.refuse(fmt::format("a {} needs its {}", nameOf(kind), field->name));

    const auto& patches = content.entry(kind, index).patches;
    const bool isPatched = std::ranges::find(patches, field->name, &content::Patching::path) != patches.end();
    const bool byDifference = isUnordered(kind, *field) && !value.isNothing() && (!own || isPatched);
    const Value written = byDifference ? value : spelled(*field, value);
    const Value whole =
        within.empty() ? written : fieldValue(content, kind, index, field->name).withAt(within, written);
    if (const auto valid = validate(content, m_draft.mod(), kind, *field, whole); !valid)
        return m_draft.refuse(valid.error().message);

    const std::string exactPath = std::string(field->name).append(path.substr(field->name.size()));
    if (byDifference)
        setListByPatch(kind, index, *field, written);
    else if (own)
        setOwn(kind, index, *field, exactPath, written);
    else
        setByPatch(kind, index, *field, exactPath, written);
}

Value& FieldWriter::ownEntry(Kind kind, int index, std::string_view path)
{
    const content::Entry& entry = m_draft.content().entry(kind, index);
    if (kind != Kind::Spellbar && entry.source.file != none)
        return m_draft.open(entry.source);
    const std::vector<SourceIndex> sections = m_draft.entriesIn(sectionOf(kind));
    if (!sections.empty()) {
        const auto giving =
            std::ranges::find_if(sections, [&](SourceIndex one) { return !m_draft.entry(one).at(path).isNothing(); });
        return m_draft.open(giving == sections.end() ? sections.back() : *giving);
    }
    Value*& section = m_newSections[kind];
    if (!section)
        section =
            &m_draft.append(sectionOf(kind), kind == Kind::Mod ? Value().with("id", Value::ofText(entry.id)) : Value());
    return *section;
}

void FieldWriter::setOwn(Kind kind, int index, const Field& field, std::string_view path, const Value& value)
{
    clearFromPatches(kind, index, path);
    Value& entry = ownEntry(kind, index, path);
    const Value& old = entry.at(path);
    const bool isText = field.type != FieldType::Data && value.type() == Value::Type::Text;
    if (isText && old.isScalar() && old.text() == value.text())
        return;
    // A test that expects an empty bar must say so.
    const bool saysNothing = isEmptyCollection(value) && kind != Kind::Test && path == field.name && !field.required;
    const Value kept = holdsReferences(field) && !value.isNothing() ? keepingSpelling(field, old, value) : value;
    entry = entry.withAt(path, saysNothing && isEmptyCollection(kept) ? Value() : kept);
}

void FieldWriter::setByPatch(Kind kind, int index, const Field& field, std::string_view path, const Value& value)
{
    if (std::ranges::find(content::namedKinds, kind) == content::namedKinds.end() || field.name == "aliases")
        return m_draft.refuse(fmt::format("only the mod {} itself can change that",
                                          m_draft.content().mods[m_draft.content().entry(kind, index).place.mod].id));
    const auto patches = patchesOf(kind, index, !value.isNothing());
    // A key goes into a patch that sets its whole field.
    for (Value* patch : patches) {
        if (const Value& whole = (*patch)["set"][field.name]; path != field.name && !whole.isNothing())
            return setInPatch(*patch, "set", field.name, whole.withAt(content::splitPath(path).second, value));
    }
    if (!value.isNothing())
        setInPatch(*patches.back(), "set", path, value);
    clearFromPatches(kind, index, path, value.isNothing() ? nullptr : patches.back());
}

void FieldWriter::setListByPatch(Kind kind, int index, const Field& field, const Value& value)
{
    const Value current = fieldValue(m_draft.content(), kind, index, field.name);
    const auto inFull = [this](const Mention& mention) {
        return mention.index == none ? mention.written
                                     : Value::ofText(m_draft.content().entry(mention.kind, mention.index).id);
    };
    const Value wanted = reworded(m_draft, field, value, inFull);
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
    changeList(kind, index, field, missingFrom(wanted, current), missingFrom(current, wanted));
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
    const bool own = m_draft.owns(kind, index);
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
        entry = entry.with(field.name, joined(without(field, entry[field.name], unfound), coming));
        if (!unfound.empty())
            m_draft.refuse("another mod's patch makes that link; change it there, or switch that mod off");
    } else {
        addAndRemove(*patches.back(), field, going, unfound, std::move(coming));
    }
    for (Value* patch : patches)
        dropIfIdle(*patch);
}

void FieldWriter::addAndRemove(Value& patch, const Field& field, const std::set<Key>& going,
                               const std::set<Key>& inBase, std::vector<Value> coming)
{
    // Putting back what the patch took out is undoing that.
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
    for (const auto& [kind, index] : inBase)
        ids.push_back(Value::ofText(spellingOf(m_draft, kind, index)));
    setInPatch(patch, "remove", field.name, joined(removals, ids));
    setInPatch(patch, "add", field.name, joined(patch["add"][field.name], coming));
}

void FieldWriter::clear(Kind kind, int index, std::string_view field)
{
    const Value cleared = findField(kind, field)->isList() ? Value::ofList({}) : Value::ofPlain("~");
    set(kind, index, field, m_draft.owns(kind, index) ? Value() : cleared);
}

void FieldWriter::limitAnyCount(int skill, std::ptrdiff_t choicesLost)
{
    const content::Skill& child = m_draft.content().skills[skill];
    const std::ptrdiff_t choices = std::ssize(child.requiresAny) - choicesLost;
    if (child.anyCount > 1 && choices <= 1)
        clear(Kind::Skill, skill, "any_count");
    else if (child.anyCount > 1 && child.anyCount > choices)
        set(Kind::Skill, skill, "any_count", Value::ofInteger(choices));
}

void FieldWriter::remove(Kind kind, int index)
{
    const content::Entry& entry = m_draft.content().entry(kind, index);
    if (m_draft.owns(kind, index)) {
        m_draft.open(entry.source) = {};
    } else if (kind == Kind::Test) {
        m_draft.refuse("only its own mod can delete a test");
    } else if (dependOn(entry.place.mod, true)) {
        m_draft.append(content::patchesSection, Value::ofMap({{std::string(nameOf(kind)), Value::ofText(entry.id)},
                                                              {"delete", Value::ofBoolean(true)}}));
    }
}

std::span<Value* const> FieldWriter::patchesOf(Kind kind, int index, bool needed)
{
    const auto [known, isNew] = m_patches.try_emplace({kind, index});
    std::vector<Value*>& patches = known->second;
    for (auto [next, end] = m_writtenPatches.equal_range({kind, index}); isNew && next != end; ++next)
        patches.push_back(&m_draft.open(next->second));
    if (!needed)
        return patches;
    const content::Entry& entry = m_draft.content().entry(kind, index);
    dependOn(entry.place.mod, true);
    if (patches.empty())
        patches.push_back(&m_draft.append(content::patchesSection, {}));
    if (patches.back()->members().empty())
        *patches.back() = Value().with(nameOf(kind), Value::ofText(entry.id));
    return patches;
}

void FieldWriter::clearFromPatches(Kind kind, int index, std::string_view path, const Value* sparing)
{
    for (Value* patch : patchesOf(kind, index, false)) {
        for (const std::string_view operation : {"set", "add", "remove"}) {
            const Value fields = (*patch)[operation];
            for (const Member& member : fields.members()) {
                const bool spared =
                    patch == sparing && operation == "set" && content::equalIgnoringCase(member.key, path);
                if (!spared && member.key.size() >= path.size() && content::pathsOverlap(member.key, path))
                    setInPatch(*patch, operation, member.key, {});
            }
        }
        dropIfIdle(*patch);
    }
}

Value FieldWriter::spelled(const Field& field, const Value& value)
{
    if (!holdsReferences(field))
        return value;
    return reworded(m_draft, field, value, [this](const Mention& mention) {
        const content::Content& content = m_draft.content();
        if (mention.index == none)
            return mention.written;
        if (!m_draft.owns(mention.kind, mention.index))
            dependOn(content.entry(mention.kind, mention.index).place.mod, false);
        return Value::ofText(spellingOf(m_draft, mention.kind, mention.index));
    });
}

bool FieldWriter::dependOn(int mod, bool optionally)
{
    const auto& mods = m_draft.content().mods;
    if (mod == m_draft.mod() || mods[m_draft.mod()].buildsOn(mod))
        return true;
    if (mods[mod].buildsOn(m_draft.mod())) {
        m_draft.refuse(
            fmt::format("the mod {} builds on {}, so it cannot be changed or used from here; open that mod instead",
                        mods[mod].id, m_draft.modId()));
        return false;
    }
    const Value id = Value::ofText(mods[mod].id);
    const auto [known, isNew] = m_newDependencies.try_emplace(mod, optionally);
    if (!isNew && (optionally || !known->second))
        return true;
    Value& header = ownEntry(Kind::Mod, m_draft.mod(), "id");
    if (!isNew) {
        const auto optional = header["optional_depends"].items();
        std::vector<Value> others;
        std::ranges::remove_copy(optional, std::back_inserter(others), id);
        header = header.with("optional_depends", joined({}, others));
        known->second = false;
    }
    const std::string_view key = optionally ? "optional_depends" : "depends";
    header = header.with(key, joined(header[key], std::span(&id, 1)));
    return true;
}

std::optional<FieldWriter::Key> FieldWriter::meaningOf(const Field& field, const Value& item) const
{
    std::optional<Key> key;
    reworded(m_draft, field, item, [&key](const Mention& mention) {
        if (mention.index != none)
            key = {mention.kind, mention.index};
        return mention.written;
    });
    return key;
}

Value FieldWriter::without(const Field& field, const Value& list, std::set<Key>& unwanted) const
{
    std::set<Key> found;
    Value rest = reworded(m_draft, field, list, [&](const Mention& mention) {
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
    std::vector<Value> ofAbsentMods;
    reworded(m_draft, field, old, [&](const Mention& mention) {
        const std::string mod = content::lowered(content::modPart(mention.written.text()));
        const auto& optional = m_draft.content().mods[m_draft.mod()].optionalDepends;
        if (mention.index != none)
            spellings.emplace(Key{mention.kind, mention.index}, mention.written);
        else if (field.isList() && std::ranges::find(optional, mod, &content::Dependency::id) != optional.end())
            ofAbsentMods.push_back(mention.written);
        return mention.written;
    });
    const Value kept = joined(reworded(m_draft, field, wanted,
                                       [&](const Mention& mention) {
                                           const auto found = spellings.find({mention.kind, mention.index});
                                           return found == spellings.end() ? mention.written : found->second;
                                       }),
                              ofAbsentMods);
    return std::ranges::equal(kept.items(), old.items()) && !old.isNothing() ? old : kept;
}

} // namespace espalier::edit
