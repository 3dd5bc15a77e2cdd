#include "model/edit/writing/field_writer.h"

#include "model/content/fields/key_paths.h"
#include "model/content/fields/nesting.h"
#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/edit/fields/stated_value.h"
#include "model/edit/writing/unknown_keys.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;

/// Whether a list is patched by `add` and `remove`, which keep other add-ons' changes to it.
bool isUnordered(Kind kind, const Field& field)
{
    using enum FieldType;
    return (field.type == References || field.type == Unlocks || field.type == Prerequisites) && kind != Kind::Test;
}

bool hasInnerLists(const Value& list)
{
    return std::ranges::any_of(list.items(), &Value::isList);
}

bool isEmptyCollection(const Value& value)
{
    return value.isMap() ? value.members().empty() : value.items().empty();
}

} // namespace

FieldWriter::FieldWriter(WorkingCopy& working) : m_working(working)
{
    for (const SourceIndex patch : working.entriesIn(content::patchesSection)) {
        for (const Kind kind : content::namedKinds) {
            if (const Value& target = working.entry(patch)[nameOf(kind)]; target.isScalar())
                m_writtenPatches.emplace(Key{kind, working.content().findFrom(working.mod(), kind, target.text())},
                                         patch);
        }
    }
}

void FieldWriter::set(Kind kind, int index, std::string_view path, const Value& value)
{
    const content::Content& content = m_working.content();
    const Field* field = findField(kind, path);
    const std::string_view within = content::splitPath(path).second;
    if (!field || (!within.empty() && !field->hasKeys()))
        return m_working.refuse(fmt::format("a {} has no field {}", nameOf(kind), content::inQuotes(path)));
    if (field->type == FieldType::Id)
        return m_working.refuse("an id is changed by renaming, so that references follow");
    if (const auto fits = content::checkNesting(path, value); !fits)
        return m_working.refuse(fits.error().message);
    const bool own = kind == Kind::Spellbar || m_working.owns(kind, index);
    if (own && field->required && value.isNothing())
        return m_working.refuse(fmt::format("a {} needs its {}", nameOf(kind), field->name));

    if (!within.empty() && (field->type == FieldType::Cost || hasStatKeys(*field)))
        return setKey(kind, index, *field, path, value);

    const auto& patches = content.entry(kind, index).patches;
    const bool isPatched = std::ranges::find(patches, field->name, &content::PatchRecord::path) != patches.end();
    const bool byDifference = isUnordered(kind, *field) && !value.isNothing() && (!own || isPatched) &&
                              !hasInnerLists(value) && !hasInnerLists(fieldValue(content, kind, index, field->name));
    const Value written = byDifference ? value : spelled(*field, value);
    const Value whole =
        within.empty() ? written : fieldValue(content, kind, index, field->name).withAt(within, written);
    if (const auto valid = validateChange(content, m_working.mod(), kind, index, *field, whole); !valid)
        return m_working.refuse(valid.error().message);

    const std::string exactPath = canonicalPath(content, m_working.mod(), *field, path);
    if (byDifference)
        setListByPatch(kind, index, *field, written);
    else if (own)
        setOwn(kind, index, *field, exactPath, written);
    else
        setByPatch(kind, index, *field, exactPath, written);
}

void FieldWriter::setKey(Kind kind, int index, const Field& field, std::string_view path, const Value& value)
{
    const content::Content& content = m_working.content();
    const int mod = m_working.mod();
    const auto [spelledPath, written, mark] =
        rewordedPath(m_working, field, {std::string(path), value}, [&](const Mention& mention) {
            return spelled({.type = FieldType::Reference, .refers = mention.kind}, mention.written);
        });
    const std::string_view within = content::splitPath(spelledPath).second;
    const Value alone = withKey(content, mod, index, field, {}, within, written);
    if (const auto valid = validate(content, mod, kind, field, alone); !valid)
        return m_working.refuse(valid.error().message);
    const std::string canonical = canonicalPath(content, mod, field, spelledPath);
    const bool isThere = !fieldValue(content, kind, index, canonical).isNothing();

    if (!m_working.owns(kind, index)) {
        // Nothing takes back the edited mod's patch. What another mod wrote is patched to nothing.
        const bool isOthers = isThere && originOf(content, kind, index, canonical).mod != mod;
        return setByPatch(kind, index, field, canonical,
                          written.isNothing() && isOthers ? Value::ofPlain("~") : written);
    }
    clearFromPatches(kind, index, canonical);
    Value& entry = ownEntry(kind, index, field.name);
    Value whole = entry[field.name];
    if (whole.isBlank() && written.isNothing() && !isThere)
        return;
    const bool inherits = kind == Kind::Skill && content.skills[index].like != none;
    if (whole.isBlank())
        whole = inherits ? spelled(field, fieldValue(content, kind, index, field.name)) : defaultOf(kind, field);
    whole = withKey(content, mod, index, field, whole, within, written);
    entry = entry.with(field.name, isEmptyCollection(whole) && !inherits ? Value() : whole);
}

Value& FieldWriter::ownEntry(Kind kind, int index, std::string_view path)
{
    const content::Entry& entry = m_working.content().entry(kind, index);
    if (kind != Kind::Spellbar && entry.source.file != none)
        return m_working.open(entry.source);
    const std::vector<SourceIndex> sections = m_working.entriesIn(sectionOf(kind));
    if (!sections.empty()) {
        const auto giving =
            std::ranges::find_if(sections, [&](SourceIndex one) { return !m_working.entry(one).at(path).isNothing(); });
        return m_working.open(giving == sections.end() ? sections.back() : *giving);
    }
    Value*& section = m_newSections[kind];
    if (!section)
        section = &m_working.append(sectionOf(kind),
                                    kind == Kind::Mod ? Value().with("id", Value::ofText(entry.id)) : Value());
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
    // So must a skill that is to have none of what it would inherit.
    const bool overrides = kind == Kind::Skill && field.inheritable && field.type != FieldType::Data &&
                           m_working.content().skills[index].like != none;
    const bool saysNothing =
        isEmptyCollection(value) && kind != Kind::Test && path == field.name && !field.required && !overrides;
    const Value whole = path == field.name ? keepingUnknownKeys(m_working, field, old, value) : value;
    Value kept = holdsReferences(field) && !value.isNothing() ? keepingSpelling(field, old, whole) : whole;
    // Keep the ids of an absent optional mod. The user was not shown them, so did not mean to remove them.
    if (field.isList() && field.type != FieldType::Options && !value.isNothing() &&
        !misreadValue(m_working.content(), kind, index, field.name)) {
        std::vector<Value> unseen;
        std::ranges::copy_if(old.items(), std::back_inserter(unseen), [&](const Value& item) {
            return !brokenIdsIn(m_working.content(), m_working.mod(), field, item).empty();
        });
        kept = joined(kept, unseen);
    }
    if (holdsReferences(field) && !value.isNothing() && !old.isNothing() &&
        std::ranges::equal(kept.items(), old.items()))
        kept = old;
    entry = entry.withAt(path, saysNothing && isEmptyCollection(kept) ? Value() : kept);
}

void FieldWriter::clear(Kind kind, int index, std::string_view field)
{
    const Value cleared = findField(kind, field)->isList() ? Value::ofList({}) : Value::ofPlain("~");
    set(kind, index, field, m_working.owns(kind, index) ? Value() : cleared);
}

void FieldWriter::limitAnyCount(int skill, std::ptrdiff_t choicesLost)
{
    const content::Skill& child = m_working.content().skills[skill];
    const std::ptrdiff_t choices =
        m_working.content().links->clauseOf(skill, content::LinkKind::RequiresAny).alternativeCount() - choicesLost;
    if (child.anyCount > 1 && choices <= 1)
        clear(Kind::Skill, skill, "any_count");
    else if (child.anyCount > 1 && child.anyCount > choices)
        set(Kind::Skill, skill, "any_count", Value::ofInteger(choices));
}

void FieldWriter::remove(Kind kind, int index)
{
    const content::Entry& entry = m_working.content().entry(kind, index);
    if (m_working.owns(kind, index)) {
        m_working.open(entry.source) = {};
    } else if (kind == Kind::Test) {
        m_working.refuse("only its own mod can delete a test");
    } else if (dependOn(entry.place.mod, true)) {
        m_working.append(content::patchesSection, Value::ofMap({{std::string(nameOf(kind)), Value::ofText(entry.id)},
                                                                {"delete", Value::ofBoolean(true)}}));
    }
}

Value FieldWriter::spelled(const Field& field, const Value& value)
{
    if (!holdsReferences(field))
        return value;
    return reworded(m_working, field, value, [this](const Mention& mention) {
        const content::Content& content = m_working.content();
        if (mention.index == none)
            return mention.written;
        if (!m_working.owns(mention.kind, mention.index))
            dependOn(content.entry(mention.kind, mention.index).place.mod, false);
        return Value::ofText(spellingOf(m_working, mention.kind, mention.index));
    });
}

bool FieldWriter::dependOn(int mod, bool optionally)
{
    const auto& mods = m_working.content().mods;
    if (mod == m_working.mod() || mods[m_working.mod()].buildsOn(mod))
        return true;
    if (mods[mod].buildsOn(m_working.mod())) {
        m_working.refuse(
            fmt::format("the mod {} builds on {}, so it cannot be changed or used from here; open that mod instead",
                        mods[mod].id, m_working.modId()));
        return false;
    }
    const Value id = Value::ofText(mods[mod].id);
    const auto [known, isNew] = m_newDependencies.try_emplace(mod, optionally);
    if (!isNew && (optionally || !known->second))
        return true;
    Value& header = ownEntry(Kind::Mod, m_working.mod(), "id");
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

} // namespace espalier::edit
