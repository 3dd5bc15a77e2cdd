#include "model/content/merge/load_order.h"

#include "model/content/fields/reader.h"
#include "model/content/format.h"
#include "model/content/limits.h"
#include "model/content/links/traversal.h"
#include "model/content/merge/dependencies.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::content {
namespace {

struct GivenMod {
    ModPointer files;
    ModHeader header;
    std::vector<int> needed; ///< among the given mods
};

/// An id made from the file or folder name, so that a mod with no usable one can still be shown and checked.
std::string standInId(const SourceMod& mod)
{
    std::string_view path =
        mod.form == SourceMod::Form::OneFile && !mod.files.empty() ? mod.files.front()->name : mod.folder;
    path = path.substr(0, path.find_last_not_of('/') + 1);
    // Only ASCII counts. That must not change, since other mods and saved games may hold the id.
    const std::string_view name = splitPath(path.substr(path.rfind('/') + 1)).first;
    std::string id;
    for (const char letter : lowered(name.substr(0, limits::idBytes / 2))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            id += letter;
        else if (letter != '\'' && !id.empty() && !id.ends_with('_'))
            id += '_';
    }
    if (id.ends_with('_'))
        id.pop_back();
    return id.empty() ? "mod" : id;
}

std::vector<GivenMod> readHeaders(std::span<const ModPointer> given)
{
    std::vector<GivenMod> mods;
    std::map<std::string, int> byId;
    for (const ModPointer& files : given) {
        ModHeader header = headerOf(*files);
        if (!header.id.empty())
            byId.emplace(header.id, static_cast<int>(mods.size()));
        mods.push_back({files, std::move(header)});
    }
    for (int index = 0; index < std::ssize(mods); ++index) {
        if (std::string& id = mods[index].header.id; id.empty()) {
            for (id = standInId(*mods[index].files); !byId.emplace(id, index).second;)
                id += '_';
        }
    }
    for (GivenMod& mod : mods) {
        for (const Dependency& dependency : mod.header.dependencies) {
            if (const auto found = byId.find(dependency.id); found != byId.end())
                mod.needed.push_back(found->second);
        }
        std::ranges::sort(mod.needed);
        mod.needed.erase(std::ranges::unique(mod.needed).begin(), mod.needed.end());
    }
    return mods;
}

/// Dependencies first, otherwise as given.
std::vector<int> loadingOrder(std::span<const GivenMod> mods)
{
    const auto towardsDependencies = [&](int mod, std::vector<int>& next) {
        next.insert(next.end(), mods[mod].needed.begin(), mods[mod].needed.end());
    };
    return componentsOf(static_cast<int>(mods.size()), towardsDependencies).postOrder;
}

void takeFileProblems(Merging& merging, int index)
{
    const auto isSyntax = [](const Diagnostic& problem) { return problem.code == Code::Syntax; };
    Mod& mod = merging.content.mods[index];
    auto& problems = merging.content.problems;
    problems.insert(problems.end(), mod.files->problems.begin(), mod.files->problems.end());
    merging.lacking[index] = hasErrors(mod.files->problems);
    bool aliasLimitTold = false;
    for (const FilePointer& file : mod.files->files) {
        mod.whole = mod.whole && file->whole;
        if (!file->whole && (file->text.empty() || std::ranges::none_of(file->problems, isSyntax)))
            merging.lacking[index] = true;
        // The files share that limit, so it is one cause however many it stops.
        const bool repeatsLimit = file->aliased.refused > 0 && std::exchange(aliasLimitTold, true);
        for (const Diagnostic& problem : file->problems) {
            if (!repeatsLimit || problem.code != Code::Limit)
                problems.emplace_back(problem).file = mod.files->pathOf(*file);
        }
    }
}

void checkSections(Merging& merging, int index)
{
    std::vector<std::string_view> known{patchesSection, translationsSection};
    const Mod& mod = merging.content.mods[index];
    for (const Kind kind : allKinds) {
        if (formatOf(kind) <= formatReadIn(mod))
            known.push_back(sectionOf(kind));
    }
    const SourceEntry holder;
    for (const FilePointer& file : mod.files->files) {
        Reader reader(merging.content, {index, file.get(), &holder}, Kind::Mod);
        for (const SourceSection& section : file->sections) {
            // People keep their anchors under such keys.
            const bool isAside = section.key.starts_with("x-") || section.key.find_first_of("._$") == 0;
            if (!isAside && !mod.allows(Code::UnknownKey) &&
                std::ranges::find(known, lowered(section.key)) == known.end())
                reader.noteUnknownKey({section.key, {}, section.mark}, known);
        }
        reader.reportTo(merging);
    }
}

void refuse(Merging& merging, int index, Code code, const Place& place, std::string message)
{
    merging.report(code, Kind::Mod, index, place, std::move(message));
    merging.refused[index] = merging.lacking[index] = true;
    merging.content.mods[index].whole = false;
}

void readMod(Merging& merging, int index)
{
    Content& content = merging.content;
    Mod& mod = content.mods[index];
    const std::vector<Written> headers = merging.writtenIn(index, sectionOf(Kind::Mod));
    if (!headers.empty()) {
        mod.place = headers.front().placeOf();
        mod.source = headers.front().index;
        if (const Value& format = headers.front().value()["format"]; format.toReal() > currentFormat) {
            mod.format = currentFormat + 1;
            return refuse(merging, index, Code::NewerFormat, headers.front().placeOf(format.mark()),
                          fmt::format("mod {} has format {}, and this Espalier reads up to {}; update Espalier", mod.id,
                                      trimmed(format.text()), currentFormat));
        }
    }
    takeFileProblems(merging, index);
    mod.whole = mod.whole && !merging.lacking[index];
    if (headers.empty()) {
        // If the header is in the part that could not be read, its dependencies are unknown too.
        merging.lacking[index] = !mod.whole;
        if (mod.whole)
            merging.report(Code::BadValue, Kind::Mod, index, mod.place,
                           fmt::format("no file has a mod section; add one such as mod: {{id: {}}}", mod.id));
        return checkSections(merging, index);
    }

    const Value& header = headers.front().value();
    Reader reader(content, headers.front(), Kind::Mod, index);
    if (!header.isMap())
        reader.refuse("mod", header, "a map such as {id: my_mod}");
    else if (reader.word("the mod's id", header["id"]))
        mod.name = trimmed(header["id"].text());
    readFields(reader, Kind::Mod, header, mod);
    reader.reportTo(merging);
    checkSections(merging, index);

    for (const Written& extra : std::span(headers).subspan(1)) {
        // The parser has already reported a second `mod` key within one YAML document.
        const bool told = std::ranges::any_of(extra.file->problems, [&](const Diagnostic& problem) {
            return problem.line == extra.file->sections[extra.index.section].mark.line;
        });
        if (!told)
            merging.report(
                Code::DuplicateKey, Kind::Mod, index, extra.placeOf(),
                fmt::format("a mod has one mod section, and there is one already ({})", content.cite(mod.place)));
    }
    if (const int first = merging.ids->findMod(mod.id); first != index)
        refuse(merging, index, Code::DuplicateId, mod.place,
               fmt::format("another mod has the id {} ({}); load only one of them", mod.id,
                           content.cite(content.mods[first].place)));
}

void limitEntries(Merging& merging)
{
    Content& content = merging.content;
    std::size_t entries = 0;
    bool told = std::ranges::find(content.problems, Code::Limit, &Diagnostic::code) != content.problems.end();
    for (int index = 0; index < std::ssize(content.mods); ++index) {
        for (const FilePointer& file : content.mods[index].files->files) {
            for (const SourceSection& section : file->sections)
                entries += section.entries.size();
        }
        if (entries <= limits::entries)
            continue;
        if (!std::exchange(told, true))
            merging.report(
                Code::Limit, Kind::Mod, index, content.mods[index].place,
                fmt::format("with mod {} there are more than {} entries", content.mods[index].id, limits::entries));
        merging.refused[index] = merging.lacking[index] = true;
    }
}

void spreadIncompleteness(Merging& merging)
{
    Content& content = merging.content;
    for (Mod& mod : content.mods) {
        mod.whole = mod.whole && !merging.lacking[mod.place.mod] &&
                    std::ranges::all_of(mod.dependencies, [&](int other) { return content.mods[other].whole; });
        content.whole = content.whole && mod.whole;
    }
}

} // namespace

void orderMods(Merging& merging, std::span<const ModPointer> given)
{
    Content& content = merging.content;
    const std::vector<GivenMod> mods = readHeaders(given.first(std::min<std::size_t>(given.size(), limits::mods)));
    const std::vector<int> order = loadingOrder(mods);
    std::vector<int> position(order.size());
    for (int index = 0; index < std::ssize(order); ++index) {
        position[order[index]] = index;
        Mod& mod = content.mods.emplace_back();
        mod.name = mod.id = mods[order[index]].header.id;
        mod.files = mods[order[index]].files;
        mod.place = {index, mod.files->files.empty() ? nullptr : mod.files->files.front().get(), 1, 1};
        merging.ids->add(Kind::Mod, mod.id, {index, index});
    }
    merging.refused.resize(order.size());
    merging.lacking.resize(order.size());
    if (given.size() > mods.size()) {
        content.whole = false;
        merging.report(Code::Limit, Kind::Mod, none, content.mods.back().place,
                       fmt::format("there are more than {} mods", limits::mods));
    }

    std::vector<std::vector<int>> needed(order.size());
    for (int index = 0; index < std::ssize(order); ++index) {
        readMod(merging, index);
        for (const int other : mods[order[index]].needed)
            needed[index].push_back(position[other]);
    }
    linkDependencies(merging, needed);
    checkDependencies(merging);
    limitEntries(merging);
    spreadIncompleteness(merging);
}

} // namespace espalier::content
