#include "model/content/fields/key_paths.h"
#include "model/content/links/link_graph.h"
#include "model/content/merge/id_table.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"
#include "model/edit/entries/entry_adder.h"
#include "model/edit/entries/new_entries.h"
#include "model/edit/skills/clipboard.h"
#include "model/edit/translations/written_texts.h"
#include "model/yaml/merge/comments.h"
#include "model/yaml/merge/revert.h"
#include "model/yaml/parse.h"
#include "model/yaml/read/alias_limit.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace espalier::edit {
namespace {

using content::SourceFile;

/// A skill with fewer prerequisites to choose from cannot go on asking for as many.
Value withPossibleAnyCount(const Value& skill, std::ptrdiff_t neighbours)
{
    const auto choices = std::ssize(skill["requires_any"].items()) + neighbours;
    if (skill["any_count"].toInteger() > choices)
        return skill.with("any_count", choices > 1 ? Value::ofInteger(choices) : Value());
    return skill;
}

bool shareAnEntry(const SourceFile& a, const SourceFile& b)
{
    const auto firstEntryIsInB = [&b](const content::SourceSection& section) {
        const auto other = std::ranges::find(b.sections, section.key, &content::SourceSection::key);
        return other != b.sections.end() && !section.entries.empty() &&
               std::ranges::count(other->entries, section.entries.front().value, &content::SourceEntry::value) > 0;
    };
    return std::ranges::any_of(a.sections, firstEntryIsInB);
}

/// The file that a cut changed, which may have been moved since.
auto fileOf(content::SourceMod& mod, const CutRecord::File& changed)
{
    if (mod.form == content::SourceMod::Form::OneFile)
        return mod.files.begin();
    const auto named = std::ranges::find(mod.files, changed.name, &SourceFile::name);
    if (named != mod.files.end())
        return named;
    const SourceFile after = yaml::parse(changed.name, changed.after);
    return std::ranges::find_if(mod.files,
                                [&](const content::FilePointer& file) { return shareAnEntry(after, *file); });
}

/// Whether a new skill has the id that the cut skill of that number had.
bool isIdTaken(const Snapshot& snapshot, const CutRecord& cut, std::size_t number)
{
    const Target target{Kind::Skill, cut.skills[number]};
    return number < cut.handles.size() && !snapshot.targetOf(cut.handles[number]) &&
           snapshot.targetOf(snapshot.handleOf(target)) == target;
}

bool canTakeBack(const Snapshot& snapshot, const CutRecord& cut)
{
    const content::Content& content = snapshot.content();
    for (std::size_t number = 0; number < cut.skills.size(); ++number) {
        if (content.find(Kind::Skill, cut.skills[number]) != none && !isIdTaken(snapshot, cut, number))
            return false;
    }
    return content.mods[snapshot.editedMod()].id == cut.mod;
}

Result<Snapshot> withoutCut(const Snapshot& snapshot, const Clipping& clipping)
{
    content::SourceMod mod = snapshot.edited();
    for (const CutRecord::File& changed : clipping.cut->files) {
        const auto file = fileOf(mod, changed);
        if (file == mod.files.end())
            continue;
        auto reverted =
            yaml::revert(yaml::reparse(**file, changed.before), yaml::reparse(**file, changed.after), **file);
        if (!reverted)
            return tl::unexpected(reverted.error());
        if (reverted->text.empty())
            mod.files.erase(file);
        else
            *file = std::make_shared<const SourceFile>(std::move(*reverted));
    }
    yaml::shareAliasLimit(mod.files);
    return snapshot.withEdited(std::move(mod));
}

/// Removes from the pasted skills their references to entries that were deleted since the cut.
Result<Snapshot> catchUp(const Snapshot& snapshot, const Clipping& clipping, std::span<const Value> clipped)
{
    WorkingCopy working(snapshot);
    const CutRecord& cut = *clipping.cut;
    const Rewording withoutGone = [&cut](const Mention& mention) {
        const bool isGone = mention.index == none && !cut.unresolved.contains(mention.written.text());
        return isGone && mention.kind != Kind::Discipline ? Value() : mention.written;
    };
    for (std::size_t number = 0; number < cut.skills.size(); ++number) {
        const int index = working.find({Kind::Skill, cut.skills[number]});
        if (index == none || !working.owns(Kind::Skill, index))
            continue;
        const content::Skill& skill = working.content().skills[index];
        Value& entry = working.open(skill.source);
        const Value before = std::exchange(entry, rewordedFields(working, Kind::Skill, entry, withoutGone));
        if (entry["requires_any"] != before["requires_any"])
            entry = withPossibleAnyCount(entry, std::ssize(working.content().links->neighboursOf(index)));
        for (const content::Field& field : fieldsOf(Kind::Skill)) {
            if (field.inheritable && entry["like"] != before["like"])
                entry = entry.with(field.name, clipped[number][field.name]);
        }
        // The clipboard may hold the only copy of an image that was never saved.
        const auto image = clipping.icons.find(clipped[number]["icon"].text());
        if (image != clipping.icons.end() && !entry["icon"].isNothing() && !working.content().bytesOf(skill.icon))
            entry = entry.with("icon", Value::ofText(working.addIcon(
                                           image->first, std::make_shared<const std::string>(image->second))));
    }
    return working.finish();
}

Result<Added> moveTo(const Snapshot& snapshot, const std::vector<std::string>& ids, const std::string& discipline)
{
    const content::Content& content = snapshot.content();
    std::vector<Assignment> moves;
    for (const std::string& id : ids) {
        if (fieldValue(content, Kind::Skill, content.find(Kind::Skill, id), "discipline").text() != discipline)
            moves.push_back({{Kind::Skill, id}, "discipline", Value::ofText(discipline)});
    }
    return setFields(snapshot, moves).map([&ids](const Snapshot& moved) { return Added{moved, ids}; });
}

/// Adds clipped skills as new ones, and fits them to what they find where they land.
class Paster {
public:
    Paster(const Snapshot& snapshot, const Clipping& clipping, const content::Discipline& home)
        : m_working(snapshot), m_clipping(clipping), m_home(home), m_maker(snapshot.content(), Kind::Skill)
    {
    }

    Result<Added> add(std::span<const Value> clipped)
    {
        std::vector<std::string> ids;
        for (const Value& skill : clipped) {
            // A cut skill keeps its id, although its former mod, loaded from the disk, may still have that id.
            const std::string id = content::lowered(content::localPart(skill["id"].text()));
            ids.push_back(m_clipping.cut && claim(id) ? id : m_maker.make(id));
            m_newIds.emplace(content::lowered(skill["id"].text()), ids.back());
        }
        std::vector<Value> skills;
        for (const Value& skill : clipped)
            skills.push_back(adapted(skill).with("id", Value::ofText(ids[skills.size()])));
        // A link between neighbours may be written on either.
        std::map<std::string, std::set<std::string>> neighbours;
        for (const Value& skill : skills) {
            for (const Value& other : writtenValue(skill, *findField(Kind::Skill, "neighbours")).items()) {
                neighbours[skill["id"].text()].insert(other.text());
                neighbours[other.text()].insert(skill["id"].text());
            }
        }
        for (Value& skill : skills)
            skill = withPossibleAnyCount(skill, std::ssize(neighbours[skill["id"].text()]));
        return finishWithEntries(m_working, Kind::Skill, skills);
    }

    std::vector<Translated> translationsIn(const Value& languages) const
    {
        std::vector<Translated> texts;
        for (const content::Member& language : languages.members()) {
            for (const content::Member& skill : language.value[sectionOf(Kind::Skill)].members()) {
                const auto id = m_newIds.find(content::lowered(skill.key));
                if (id == m_newIds.end())
                    continue;
                const Target target{Kind::Skill, m_working.modId() + ':' + id->second};
                std::ranges::move(textsIn(language.key, target, skill.value), std::back_inserter(texts));
            }
        }
        return texts;
    }

private:
    /// Whether the edited mod has no such id, present or former, and no other pasted skill has taken it.
    bool claim(const std::string& id)
    {
        return content::isId(id) && !m_working.content().ids->find(Kind::Skill, m_working.mod(), id) &&
               m_maker.take(id);
    }

    Value spelling(const Mention& mention) const
    {
        const auto renamed = m_newIds.find(content::lowered(mention.written.text()));
        if (mention.kind == Kind::Skill && renamed != m_newIds.end())
            return Value::ofText(renamed->second);
        const content::Content& content = m_working.content();
        const bool isUsable =
            mention.index != none &&
            !content.mods[content.entry(mention.kind, mention.index).place.mod].buildsOn(m_working.mod());
        return isUsable || mention.kind == Kind::Discipline ? mention.written : Value();
    }

    std::shared_ptr<const std::string> imageAt(const std::string& path) const
    {
        if (const auto clipped = m_clipping.icons.find(path); clipped != m_clipping.icons.end())
            return std::make_shared<const std::string>(clipped->second);
        auto image = m_working.content().bytesOf({m_working.mod(), path});
        for (int mod = 0; !image && mod < std::ssize(m_working.content().mods); ++mod)
            image = m_working.content().bytesOf({mod, path});
        return image;
    }

    const std::string& iconFor(const std::string& path)
    {
        const auto [known, isNew] = m_iconPaths.try_emplace(path, path);
        if (const auto image = isNew ? imageAt(path) : nullptr) {
            if (const auto own = m_working.content().bytesOf({m_working.mod(), path}); !own || *own != *image)
                known->second = m_working.addIcon(path, image);
        }
        return known->second;
    }

    Value withOwnIcon(const Value& fields)
    {
        const std::string& path = fields["icon"].text();
        return path.empty() ? fields : fields.with("icon", Value::ofText(iconFor(path)));
    }

    Value adapted(const Value& clipped)
    {
        Value skill = rewordedFields(m_working, Kind::Skill, clipped,
                                     [this](const Mention& mention) { return spelling(mention); });
        const auto isItsTier = [&](const content::Tier& tier) {
            return content::equalIgnoringCase(tier.id, skill["tier"].text());
        };
        if (std::ranges::none_of(m_home.tiers, isItsTier))
            skill = skill.with("tier", {});
        skill = withOwnIcon(skill);
        std::vector<Value> options;
        for (const Value& option : skill["options"].items())
            options.push_back(withOwnIcon(option));
        if (!std::ranges::equal(options, skill["options"].items()))
            skill = skill.with("options", Value::ofList(std::move(options)));
        std::vector<Value> aliases;
        for (const Value& alias : skill["aliases"].items()) {
            if (claim(content::lowered(content::localPart(alias.text()))))
                aliases.push_back(Value::ofText(std::string(content::localPart(alias.text()))));
        }
        return skill.with("aliases", aliases.empty() ? Value() : Value::ofList(std::move(aliases)))
            .with("discipline", Value::ofText(m_home.id))
            .with("pin", {});
    }

    WorkingCopy m_working;
    const Clipping& m_clipping;
    const content::Discipline& m_home;
    IdMaker m_maker;
    std::map<std::string, std::string> m_newIds;
    std::map<std::string, std::string> m_iconPaths;
};

Added withCommentsOf(const std::string& text, const Added& added)
{
    const SourceFile clipped = yaml::parse({}, text.find('#') == std::string::npos ? "" : text);
    const auto section = std::ranges::find(clipped.sections, sectionOf(Kind::Skill), &content::SourceSection::key);
    if (section == clipped.sections.end() || section->entries.size() != added.ids.size())
        return added;
    const content::Content& content = added.snapshot.content();
    std::map<int, yaml::EntryLines> byFile;
    for (std::size_t number = 0; number < added.ids.size(); ++number) {
        if (const int index = content.find(Kind::Skill, added.ids[number]); index != none) {
            const SourceIndex source = content.skills[index].source;
            byFile[source.file][{source.section, source.entry}] =
                yaml::commentedLinesOf(clipped, section->entries[number]);
        }
    }
    content::SourceMod mod = added.snapshot.edited();
    for (const auto& [file, lines] : byFile)
        mod.files[file] = std::make_shared<const SourceFile>(yaml::withComments(*mod.files[file], lines));
    return {added.snapshot.withEdited(std::move(mod)), added.ids};
}

Result<Added> addAsNew(const Snapshot& snapshot, const Clipping& clipping, std::span<const Value> skills,
                       const Value& translations, const content::Discipline& home)
{
    Paster paster(snapshot, clipping, home);
    return paster.add(skills).and_then([&](const Added& added) {
        return setTranslations(added.snapshot, paster.translationsIn(translations))
            .map([&](const Snapshot& translated) { return withCommentsOf(clipping.text, {translated, added.ids}); });
    });
}

/// Reverts the cut in the files. A skill whose own file has been deleted is added from the clipping.
Result<Added> takeBack(const Snapshot& snapshot, const Clipping& clipping, std::span<const Value> clipped,
                       const Value& translations, const content::Discipline& home)
{
    const std::vector<std::string>& ids = clipping.cut->skills;
    const auto addMissing = [&](const Snapshot& back) {
        std::vector<Value> missing;
        for (std::size_t number = 0; number < ids.size(); ++number) {
            if (back.content().find(Kind::Skill, ids[number]) == none)
                missing.push_back(clipped[number]);
        }
        return missing.empty() ? back : snapshotOf(addAsNew(back, clipping, missing, translations, home));
    };
    return withoutCut(snapshot, clipping)
        .and_then(addMissing)
        .and_then([&](const Snapshot& back) { return catchUp(back, clipping, clipped); })
        .and_then([&](const Snapshot& back) { return moveTo(back, ids, home.id); });
}

/// The new skills that have taken ids of the cut lend them back while `paste` runs. The pasted ones then get free ids.
Result<Added> withIdsFreed(const Snapshot& snapshot, const CutRecord& cut,
                           const std::function<Result<Added>(const Snapshot&)>& paste)
{
    Result<Snapshot> edited = snapshot;
    const auto rename = [&edited](const std::string& from, const std::string& to) {
        if (edited)
            edited = renameEntry(*edited, {Kind::Skill, from}, to, FormerId::Forget);
    };
    IdMaker maker(snapshot.content(), Kind::Skill);
    for (const std::string& id : cut.skills)
        maker.take(std::string(content::localPart(id)));
    std::map<std::size_t, std::string> temporaryIds;
    for (std::size_t number = 0; number < cut.skills.size(); ++number) {
        if (isIdTaken(snapshot, cut, number))
            rename(cut.skills[number], temporaryIds[number] = cut.mod + ':' + maker.make("temporary"));
    }
    edited = snapshotOf(edited.and_then(paste));

    std::vector<std::string> ids = cut.skills;
    for (const auto& [number, temporary] : temporaryIds) {
        ids[number] = cut.mod + ':' + maker.make(content::localPart(ids[number]));
        rename(cut.skills[number], ids[number]);
        rename(temporary, cut.skills[number]);
    }
    return edited.map([&ids](const Snapshot& pasted) { return Added{pasted, ids}; });
}

} // namespace

Result<Added> pasteSkills(const Snapshot& snapshot, const Clipping& clipping, std::string_view discipline)
{
    const auto pasted = yaml::parseValue(clipping.text);
    const Value whole = pasted.value_or(Value());
    const Value& section = whole[sectionOf(Kind::Skill)];
    const auto clipped = (section.isNothing() ? whole : section).items();
    if (clipped.empty() || !std::ranges::all_of(clipped, [](const Value& skill) { return skill["id"].isScalar(); }))
        return fail("the clipboard holds no skills" + (pasted ? "" : ": " + pasted.error().message));

    WorkingCopy working(snapshot);
    const int index = working.find({Kind::Discipline, std::string(discipline)});
    if (working.isRefused())
        return tl::unexpected(working.finish().error());
    const content::Discipline& home = working.content().disciplines[index];

    const Value& translations = whole[content::translationsSection];
    if (!clipping.cut || clipping.cut->skills.size() != clipped.size() || !canTakeBack(snapshot, *clipping.cut))
        return addAsNew(snapshot, clipping, clipped, translations, home);
    return withIdsFreed(snapshot, *clipping.cut,
                        [&](const Snapshot& freed) { return takeBack(freed, clipping, clipped, translations, home); });
}

} // namespace espalier::edit
