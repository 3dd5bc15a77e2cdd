#include "model/edit/writing/working_copy.h"

#include "model/base/file_names.h"
#include "model/content/format.h"
#include "model/content/slug.h"
#include "model/content/text.h"
#include "model/edit/translations/translation_upkeep.h"
#include "model/yaml/parse.h"
#include "model/yaml/read/alias_limit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace espalier::edit {
namespace {

std::string_view nameOfFile(const content::FilePointer& file)
{
    return file->name;
}

/// The edits know each field by one name. `pattern` is an entry as it is written: its keys in the other spelling get
/// that name in `entry` or, with `back`, their own again.
Value respelt(const Value& entry, const Value& pattern, bool back)
{
    Value result = entry;
    for (const content::Member& member : pattern.members()) {
        const content::Field* field = findField(Kind::Skill, member.key);
        if (!field && member.value.isMap() && entry[member.key].isMap())
            result = result.with(member.key, respelt(entry[member.key], member.value, back));
        if (!field || !content::equalIgnoringCase(member.key, field->otherSpelling) ||
            !pattern[field->name].isNothing())
            continue;
        std::vector<content::Member> members(result.members().begin(), result.members().end());
        for (content::Member& one : members) {
            if (findField(Kind::Skill, one.key) == field)
                one.key = back ? member.key : field->name;
        }
        result = members.empty() ? result : Value::ofMap(std::move(members), entry.mark());
    }
    return result;
}

std::vector<std::string> namesOfFiles(const content::SourceMod& mod)
{
    std::vector<std::string> names;
    std::ranges::transform(mod.files, std::back_inserter(names), &content::SourceFile::name);
    return names;
}

} // namespace

WorkingCopy::WorkingCopy(const Snapshot& snapshot) : m_snapshot(snapshot), m_mod(snapshot.editedMod())
{
    if (files().form == content::SourceMod::Form::Pack)
        refuse("a pack cannot be changed; make a mod that extends it");
    else if (content().mods[m_mod].format > content::currentFormat)
        refuse("this mod has a newer format; update Espalier to change it");
}

int WorkingCopy::find(const content::Target& target)
{
    const bool named = target.kind != Kind::Mod && target.kind != Kind::Spellbar;
    if (const int index = named ? content().findFrom(m_mod, target.kind, target.id) : none; index != none)
        return index;
    const auto found = content().lookUp(target.kind, target.id);
    if (!found)
        refuse(found.error().message);
    return found.value_or(none);
}

const Value& WorkingCopy::entry(SourceIndex index) const
{
    const auto opened = m_opened.find(index);
    return opened == m_opened.end() ? files().entryAt(index).value : opened->second;
}

Value& WorkingCopy::open(SourceIndex index)
{
    const auto [opened, isNew] = m_opened.try_emplace(index);
    if (isNew)
        opened->second = withUsualSpelling(index, files().entryAt(index).value, false);
    return opened->second;
}

Value WorkingCopy::withUsualSpelling(SourceIndex index, const Value& entry, bool back) const
{
    const std::string& section = files().files[index.file]->sections[index.section].key;
    const bool holdsSkillFields =
        content::kindOfSection(section) == Kind::Skill || content::equalIgnoringCase(section, content::patchesSection);
    return holdsSkillFields ? respelt(entry, files().entryAt(index).value, back) : entry;
}

std::vector<SourceIndex> WorkingCopy::entriesIn(std::string_view section) const
{
    std::vector<SourceIndex> found;
    forEachEntry(files(), section, [&found](SourceIndex index, const auto&, const auto&) { found.push_back(index); });
    return found;
}

Value& WorkingCopy::append(std::string_view section, Value entry, const std::string& fileName,
                           std::optional<SourceIndex> after)
{
    std::string wanted = fileName.empty() ? customaryFile(section) : fileName;
    if (!after && std::ranges::count(files().files, wanted, nameOfFile) == 0)
        wanted = speltLike(wanted, namesOfFiles(files()));
    Addition addition{.file = wanted, .section = std::string(section), .value = std::move(entry)};
    const auto placeIn = [&](int file, int index, std::size_t position) {
        addition.file = files().files[file]->name;
        addition.sectionIndex = index;
        addition.position = static_cast<int>(position);
    };
    for (int file = 0; !after && file < std::ssize(files().files); ++file) {
        const content::SourceFile& source = *files().files[file];
        for (int index = 0; index < std::ssize(source.sections); ++index) {
            if (source.whole && (fileName.empty() || source.name == wanted) &&
                content::equalIgnoringCase(source.sections[index].key, section))
                placeIn(file, index, source.sections[index].entries.size());
        }
    }
    if (after)
        placeIn(after->file, after->section, after->entry + 1);
    return m_additions.emplace_back(std::move(addition)).value;
}

std::string WorkingCopy::customaryFile(std::string_view section) const
{
    const content::SourceFile* header = content().mods[m_mod].place.file;
    const auto kind = content::kindOfSection(section);
    if (files().form == content::SourceMod::Form::OneFile || kind == Kind::Mod || kind == Kind::Discipline)
        return header ? header->name : "mod.yaml";
    const bool isOfSpells =
        kind && kind != Kind::Skill && kind != Kind::Tag && kind != Kind::Stat && kind != Kind::Build;
    return std::string(isOfSpells ? "spells" : section) + ".yaml";
}

void WorkingCopy::moveBefore(SourceIndex moved, int position)
{
    const Value value = withUsualSpelling(moved, std::exchange(open(moved), {}), true);
    const bool unchanged = value == files().entryAt(moved).value;
    const content::SourceFile& file = *files().files[moved.file];
    m_additions.push_back({.file = file.name,
                           .section = content::lowered(file.sections[moved.section].key),
                           .sectionIndex = moved.section,
                           .position = position,
                           .movedFrom = unchanged ? moved.entry : none,
                           .value = value,
                           .origin = moved});
}

void WorkingCopy::renameSection(SourceIndex section, std::string key)
{
    m_sectionKeys[section] = std::move(key);
}

std::string WorkingCopy::addIcon(std::string_view fileName, const std::shared_ptr<const std::string>& bytes)
{
    const content::Assets& present = m_assets ? *m_assets : *files().assets;
    for (const auto& [path, asset] : present) {
        if (asset.bytes && *asset.bytes == *bytes)
            return path;
    }
    fileName.remove_prefix(fileName.find_last_of("/\\") + 1);
    const std::size_t dot = std::min(fileName.rfind('.'), fileName.size());
    const std::string stem = portableStem(content::idFromName(fileName.substr(0, dot)));
    const std::string extension = content::idFromName(fileName.substr(dot));
    if (extension.empty() || extension == "yaml" || extension == "yml")
        refuse(fmt::format("{} is not named like an image", content::inQuotes(fileName)));

    std::string path;
    const auto isTaken = [&](const auto& asset) { return content::equalIgnoringCase(asset.first, path); };
    for (int number = 1; path.empty() || std::ranges::any_of(present, isTaken); ++number)
        path = fmt::format("icons/{}{}.{}", stem.empty() ? "icon" : stem, number == 1 ? "" : fmt::format("_{}", number),
                           extension);
    if (!m_assets)
        m_assets = std::make_shared<content::Assets>(present);
    m_assets->emplace(path, content::Asset{.bytes = bytes});
    return path;
}

void WorkingCopy::refuse(std::string reason)
{
    if (!m_refusal)
        m_refusal = std::move(reason);
}

std::map<std::string, yaml::FileChange> WorkingCopy::changesByFile() const
{
    std::map<std::string, yaml::FileChange> changes;
    const auto sectionAt = [&](SourceIndex index) -> auto& {
        return changes[files().files[index.file]->name].sections[index.section];
    };
    for (const auto& [index, opened] : m_opened) {
        const Value value = withUsualSpelling(index, opened, true);
        if (value.isNothing())
            sectionAt(index).removed.insert(index.entry);
        else if (value != files().entryAt(index).value)
            sectionAt(index).replaced[index.entry] = value;
    }
    for (const auto& [index, key] : m_sectionKeys)
        sectionAt(index).newKey = key;

    std::map<std::pair<std::string, std::string>, std::vector<Value>> newSections;
    for (const Addition& addition : m_additions) {
        if (addition.value.members().empty())
            continue;
        if (addition.sectionIndex == none) {
            newSections[{addition.file, addition.section}].push_back(addition.value);
            continue;
        }
        auto& inserted = changes[addition.file].sections[addition.sectionIndex].inserted;
        inserted.insert(
            std::ranges::upper_bound(inserted, addition.position, {}, &yaml::SectionChange::Insertion::position),
            {addition.position, addition.value, addition.movedFrom});
    }
    for (const auto& [where, entries] : newSections)
        changes[where.first].newSections.push_back({where.second, yaml::sectionValue(where.second, entries)});
    for (auto& [file, change] : changes)
        change.reachesAnchors = m_reachesAnchors;
    return changes;
}

Result<Snapshot> WorkingCopy::finish()
{
    if (m_refusal)
        return fail(*m_refusal);
    const auto changes = changesByFile();
    if (changes.empty() && !m_assets)
        return m_snapshot;

    content::SourceMod mod = files();
    if (m_assets)
        mod.assets = m_assets;
    for (const auto& [name, change] : changes) {
        auto file = std::ranges::find(mod.files, name, nameOfFile);
        if (file == mod.files.end()) {
            const auto later =
                std::ranges::find_if(mod.files, [&name = name](const auto& other) { return other->name > name; });
            file = mod.files.insert(later, std::make_shared<const content::SourceFile>(yaml::parse(name, {})));
        }
        auto rewritten = yaml::rewrite(**file, change);
        if (!rewritten)
            return tl::unexpected(rewritten.error());
        *file = std::make_shared<const content::SourceFile>(std::move(*rewritten));
    }
    if (yaml::aliasedValuesOf(mod.files) > limits::aliasedValues)
        return fail(yaml::aliasLimitMessage());
    yaml::shareAliasLimit(mod.files);
    const Snapshot after = m_snapshot.withEdited(std::move(mod));
    return withTranslationsInStep(m_snapshot, after.withHandles(handlesIn(after)));
}

} // namespace espalier::edit
