#include "model/content/source.h"

#include "model/content/text.h"

#include <algorithm>
#include <set>

namespace espalier::content {

std::string SourceMod::citedFolder() const
{
    return form == Form::Folder && folder.starts_with(":/") ? folder.substr(folder.rfind('/') + 1) : folder;
}

std::string SourceMod::pathOf(const SourceFile& file) const
{
    const std::string cited = citedFolder();
    return cited.empty() || cited.ends_with('/') ? cited + file.name : cited + '/' + file.name;
}

const SourceEntry& SourceMod::entryAt(SourceIndex index) const
{
    return files[index.file]->sections[index.section].entries[index.entry];
}

void forEachEntry(const SourceMod& mod, std::string_view section,
                  const std::function<void(SourceIndex, const SourceFile&, const SourceEntry&)>& visit)
{
    for (int f = 0; f < std::ssize(mod.files); ++f) {
        const SourceFile& file = *mod.files[f];
        for (int s = 0; s < std::ssize(file.sections); ++s) {
            if (!equalIgnoringCase(file.sections[s].key, section))
                continue;
            const auto& entries = file.sections[s].entries;
            for (int e = 0; e < std::ssize(entries); ++e) {
                const Value& value = entries[e].value;
                if (value.isMap() ? !value.members().empty() : !value.isBlank())
                    visit({f, s, e}, file, entries[e]);
            }
        }
    }
}

ModHeader headerOf(const SourceMod& mod)
{
    Value written;
    forEachEntry(mod, sectionOf(Kind::Mod), [&](SourceIndex, const SourceFile&, const SourceEntry& entry) {
        if (written.isNothing())
            written = entry.value;
    });
    const auto idIn = [](const Value& value) {
        const std::string_view id = trimmed(value.text());
        return isId(id) ? lowered(id) : std::string();
    };
    ModHeader header{idIn(written["id"])};
    for (const bool optional : {false, true}) {
        for (const Value& item : written[optional ? "optional_depends" : "depends"].items()) {
            if (std::string id = idIn(item.isMap() ? item["id"] : item); !id.empty() && !item.isBlank())
                header.dependencies.push_back({std::move(id), item["version"].text(), optional});
        }
    }
    return header;
}

std::optional<std::string> safePath(std::string_view path)
{
    // A colon means a drive, a URL or a Qt resource.
    if (path.starts_with('/') || path.starts_with('\\') || path.starts_with("~/") ||
        path.find_first_of(std::string_view(":\0", 2)) != std::string_view::npos)
        return std::nullopt;
    std::string clean;
    while (!path.empty()) {
        const std::string_view step = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(step.size() + 1, path.size()));
        if (step == "..") {
            if (clean.empty())
                return std::nullopt;
            clean.erase(clean.rfind('/'));
        } else if (!step.empty() && step != ".") {
            clean.append("/").append(step);
        }
    }
    return clean.empty() ? std::nullopt : std::optional(clean.substr(1));
}

std::vector<std::string> iconPathsOf(const SourceMod& mod)
{
    std::set<std::string> paths;
    const auto note = [&paths](const Value& icon) {
        if (auto path = icon.isBlank() ? std::nullopt : safePath(trimmed(icon.text())))
            paths.insert(std::move(*path));
    };
    const auto noteFields = [&note](const Value& fields) {
        note(fields["icon"]);
        for (const Value& option : fields["options"].items())
            note(option["icon"]);
    };
    for (const FilePointer& file : mod.files) {
        for (const SourceSection& section : file->sections) {
            const bool patches = equalIgnoringCase(section.key, patchesSection);
            for (const SourceEntry& entry : section.entries) {
                noteFields(patches ? entry.value["set"] : entry.value);
                if (patches)
                    noteFields(entry.value["add"]);
            }
        }
    }
    return {paths.begin(), paths.end()};
}

} // namespace espalier::content
