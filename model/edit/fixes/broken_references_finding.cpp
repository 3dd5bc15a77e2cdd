#include "model/content/fields/fields.h"
#include "model/content/merge/patches.h"
#include "model/content/slug.h"
#include "model/content/text.h"
#include "model/edit/fields/stated_value.h"
#include "model/edit/fixes/broken_references.h"
#include "model/edit/writing/id_walk.h"

#include <algorithm>
#include <set>

namespace espalier::edit {
namespace {

using content::Content;
using content::Mark;
using content::none;

struct Spot {
    std::vector<std::string> keys; ///< that lead to it, in lower case
    std::string text;
};

/// The key or the scalar that stands at a mark.
std::optional<Spot> spotAt(const Value& value, Mark mark)
{
    if (value.isScalar())
        return value.mark() == mark ? std::optional(Spot{{}, value.text()}) : std::nullopt;
    for (const content::Member& member : value.members()) {
        if (member.mark == mark)
            return Spot{{}, member.key};
        if (auto spot = spotAt(member.value, mark)) {
            spot->keys.insert(spot->keys.begin(), content::lowered(member.key));
            return spot;
        }
    }
    for (const Value& item : value.isList() ? value.items() : std::span<const Value>()) {
        if (auto spot = spotAt(item, mark))
            return spot;
    }
    return std::nullopt;
}

std::optional<BrokenReference> referenceAt(const std::string& section, const Value& entry, const Spot& spot)
{
    using enum BrokenReference::Role;
    const std::string id = content::lowered(content::trimmed(spot.text));
    std::optional<Kind> kind = content::kindOfSection(section);
    std::span<const std::string> keys = spot.keys;
    if (section == content::translationsSection) {
        kind = keys.size() == 2 ? content::kindOfSection(keys.back()) : std::nullopt;
        return kind ? std::optional(BrokenReference{Translation, *kind, id}) : std::nullopt;
    }
    if (section == content::patchesSection && keys.size() == 1 && keys.front() == "set")
        return BrokenReference{Reference, Kind::Stat, std::string(content::splitPath(id).second)};
    if (section == content::patchesSection && !keys.empty()) {
        const std::optional<Kind> named = content::patchedKind(entry);
        if (!named)
            return std::nullopt;
        if (keys.size() == 1)
            return BrokenReference{PatchTarget, *named, id};
        kind = named;
        keys = keys.subspan(1);
    }
    const content::Field* field = kind && !keys.empty() ? findField(*kind, keys.front()) : nullptr;
    if (!field)
        return std::nullopt;
    if (field->type == content::FieldType::Tier)
        return BrokenReference{Tier, Kind::Discipline, id};
    if (keys.back() == "unlocks")
        return BrokenReference{Unlock, Kind::Element, id};
    if (keys.back() == "effects" || keys.back() == "tag")
        return BrokenReference{Reference, keys.back() == "tag" ? Kind::Tag : Kind::Stat, id};
    if (field->readsStats) // the mark is that of a whole formula
        return std::nullopt;
    return BrokenReference{Reference, field->refers,
                           id.substr(0, field->type == content::FieldType::Takes ? id.find('/') : id.size())};
}

const content::SourceFile* fileAtPath(const content::SourceMod& mod, const std::string& path)
{
    const auto file = std::ranges::find_if(mod.files, [&](const auto& one) { return mod.pathOf(*one) == path; });
    return file == mod.files.end() ? nullptr : file->get();
}

std::optional<BrokenReference> referenceIn(const content::SourceFile& file, Mark mark)
{
    for (const content::SourceSection& section : file.sections) {
        for (const content::SourceEntry& entry : section.entries) {
            const auto spot = spotAt(entry.value, {mark.line - entry.lineShift, mark.column});
            if (auto found = spot ? referenceAt(content::lowered(section.key), entry.value, *spot) : std::nullopt)
                return found;
        }
    }
    return std::nullopt;
}

/// For an id that no mark tells: a pack has no lines, and an id may be part of a formula, a take or a key. It is
/// looked for in the entry that it was reported for.
std::optional<BrokenReference> referenceHeldBy(const Content& content, const content::Diagnostic& diagnostic)
{
    using enum BrokenReference::Role;
    const int index = diagnostic.subject ? content.find(*diagnostic.subject) : none;
    if (index == none)
        return std::nullopt;
    const Kind kind = diagnostic.subject->kind;
    const std::string& id = diagnostic.ids.back();
    std::optional<BrokenReference> found;
    for (const content::Field& field : fieldsOf(kind)) {
        withEachId(field, misreadValue(content, kind, index, field.name).value_or(Value()),
                   [&](const WrittenId& written) {
                       if (!found &&
                           content::equalIgnoringCase(content::localPart(content::trimmed(written.id.text())),
                                                      content::localPart(id)) &&
                           meaningIn(content, content.entry(kind, index).place.mod, written).second == none)
                           found = BrokenReference{written.maybeSpell ? Unlock : Reference, written.kind, id};
                       return written.id;
                   });
    }
    return found;
}

/// From 0 to 1: how many of their pairs of neighbouring letters two words share.
double likenessOf(std::string_view a, std::string_view b)
{
    const auto pairsOf = [](std::string_view word) {
        std::set<std::string_view> pairs;
        for (std::size_t start = 0; start + 1 < word.size(); ++start)
            pairs.insert(word.substr(start, 2));
        return pairs;
    };
    const auto first = pairsOf(a);
    const auto second = pairsOf(b);
    const auto shared = std::ranges::count_if(first, [&](std::string_view pair) { return second.contains(pair); });
    return shared == 0 ? 0 : 2.0 * static_cast<double>(shared) / static_cast<double>(first.size() + second.size());
}

} // namespace

bool isBrokenReference(const Snapshot& snapshot, const content::Diagnostic& diagnostic)
{
    using enum content::Code;
    if ((diagnostic.code != UnknownId && diagnostic.code != DeletedId && diagnostic.code != AmbiguousId) ||
        snapshot.edited().form == content::SourceMod::Form::Pack)
        return false;
    // That problem is about a dependency that several mods on disk could satisfy.
    if (diagnostic.subject && diagnostic.subject->kind == Kind::Mod)
        return false;
    if (const content::SourceFile* own = fileAtPath(snapshot.edited(), diagnostic.file))
        return own->whole;
    const Content& content = snapshot.content();
    const auto isDependency = [&](int mod) { return fileAtPath(*content.mods[mod].files, diagnostic.file) != nullptr; };
    return diagnostic.subject && diagnostic.subject->kind != Kind::Test &&
           std::ranges::any_of(content.mods[snapshot.editedMod()].dependencies, isDependency);
}

Result<BrokenReference> brokenReferenceOf(const Snapshot& snapshot, const content::Diagnostic& diagnostic)
{
    std::optional<BrokenReference> found;
    for (const content::ModPointer& mod : snapshot.mods()) {
        if (const content::SourceFile* file = fileAtPath(*mod, diagnostic.file); file && !found && diagnostic.line > 0)
            found = referenceIn(*file, {diagnostic.line, diagnostic.column});
    }
    if (!found)
        found = referenceHeldBy(snapshot.content(), diagnostic);
    if (!found)
        return fail("the id no longer stands there");
    found->holder = diagnostic.subject;
    return *found;
}

std::vector<Target> replacementsFor(const Snapshot& snapshot, const BrokenReference& broken)
{
    using enum BrokenReference::Role;
    constexpr double homeBonus = 0.25;
    const Content& content = snapshot.content();
    const int edited = snapshot.editedMod();
    const std::string_view lost = content::localPart(broken.id);
    std::vector<std::pair<double, Target>> ranked;
    const auto offer = [&](Kind kind, const std::string& id, const std::string& name) {
        const double likeness =
            std::max(likenessOf(lost, content::localPart(id)), likenessOf(lost, content::idFromName(name)));
        const bool isHome = content::modPart(id) == content::modPart(broken.id);
        ranked.emplace_back(likeness + (isHome ? homeBonus : 0), Target{kind, id});
    };

    const int skill = broken.role == Tier && broken.holder ? content.find(*broken.holder) : none;
    if (skill != none && content.skills[skill].discipline != none) {
        for (const content::Tier& tier : content.disciplines[content.skills[skill].discipline].tiers)
            offer(Kind::Discipline, tier.id, tier.name);
    }
    for (const Kind kind : content::namedKinds) {
        const bool fits =
            broken.role != Tier && (kind == broken.kind || (broken.role == Unlock && kind == Kind::Spell));
        for (int index = 0; fits && index < content.count(kind); ++index) {
            const content::Entry& entry = content.entry(kind, index);
            const bool inReach = entry.place.mod == edited || content.mods[edited].buildsOn(entry.place.mod);
            if (inReach && broken.holder != Target{kind, entry.id})
                offer(kind, entry.id, entry.name);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, Target>::first);
    std::vector<Target> targets;
    std::ranges::transform(ranked, std::back_inserter(targets), &std::pair<double, Target>::second);
    return targets;
}

} // namespace espalier::edit
