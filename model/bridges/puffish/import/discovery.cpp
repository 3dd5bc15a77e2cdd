#include "model/bridges/puffish/import/discovery.h"

#include "model/bridges/puffish/puffish.h"
#include "model/bridges/puffish/reading/category_files.h"
#include "model/content/limits.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace espalier::bridges {
namespace puffish {

using content::Value;

namespace {

constexpr std::string_view categoriesFolder = "categories/";
constexpr std::array<std::string_view, 4> treeFiles{"skills.json", "definitions.json", "connections.json",
                                                    "category.json"};
/// What tells a mod's resources from a data pack.
constexpr std::array<std::string_view, 4> modManifests{"fabric.mod.json", "quilt.mod.json", "META-INF/mods.toml",
                                                       "META-INF/neoforge.mods.toml"};
/// For the files that the export only hands back.
constexpr std::size_t roomForOtherFiles = limits::fileBytes / 4;

std::string_view folderOf(std::string_view name)
{
    return name.substr(0, name.rfind('/') + 1);
}

bool isNamed(std::string_view path, std::string_view name)
{
    return path.ends_with(name) && (path.size() == name.size() || path[path.size() - name.size() - 1] == '/');
}

bool isNamedAny(std::string_view path, std::span<const std::string_view> names)
{
    return std::ranges::any_of(names, [&](std::string_view name) { return isNamed(path, name); });
}

bool isBelow(std::string_view path, std::string_view folder)
{
    return path.starts_with(folder) || path.find(fmt::format("/{}", folder)) != std::string_view::npos;
}

/// That of `data/NAMESPACE/puffish_skills/`. The config folder has the mod's own.
std::string namespaceOf(std::string_view root)
{
    constexpr std::string_view ending = "/puffish_skills/";
    const std::string_view above = root.substr(0, root.ends_with(ending) ? root.size() - ending.size() : 0);
    const std::string_view data = folderOf(above);
    return std::string(isNamed(data, "data/") ? above.substr(data.size()) : "puffish_skills");
}

class Discovery {
public:
    Discovery(const ImportSource& source, Losses& notes)
        : m_source(source), m_location((source.location.empty() ? source.path : source.location) + '/'), m_notes(notes)
    {
        for (const File& file : source.files)
            m_found.emplace(file.name, file.bytes);
    }

    Result<Original> run() &&
    {
        std::map<std::optional<std::string>, std::vector<OriginalCategory>> byRoot;
        for (const auto& [name, bytes] : m_found) {
            const std::string folder(folderOf(name));
            const auto isThere = [&](std::string_view file) { return m_found.contains(folder + std::string(file)); };
            if (isNamed(name, treeFiles.front()) && std::ranges::count_if(treeFiles, isThere) > 1) {
                OriginalCategory category = categoryIn(folder);
                byRoot[category.root()].push_back(std::move(category));
            }
        }
        for (auto& [root, categories] : byRoot) {
            if (const Result<void> added = addRoot(root, std::move(categories)); !added)
                return tl::unexpected(added.error());
        }
        keepOtherFiles();
        if (std::ranges::any_of(m_original.files,
                                [](const auto& file) { return file.second.find("translate") != std::string::npos; }))
            readTexts();
        return std::move(m_original);
    }

private:
    /// An id may have slashes, and the source may be the very folder of a category.
    OriginalCategory categoryIn(const std::string& folder) const
    {
        const std::string path = m_location + folder;
        const std::size_t at =
            path.rfind(fmt::format("/{}", categoriesFolder), path.size() - categoriesFolder.size() - 2);
        const std::string_view name(path.data(), path.size() - 1);
        if (at == std::string::npos || at + categoriesFolder.size() >= name.size())
            return {folder, namespaceOf({}), std::string(name.substr(folderOf(name).size()))};
        return {folder, namespaceOf(name.substr(0, at + 1)),
                std::string(name.substr(at + 1 + categoriesFolder.size()))};
    }

    bool isText(std::string_view bytes) const
    {
        const auto text = m_source.decode(bytes);
        return text && (*text == bytes || "\xEF\xBB\xBF" + *text == bytes);
    }

    Result<void> keepText(const std::string& name)
    {
        const auto found = m_found.find(name);
        if (found == m_found.end())
            return {};
        if (!isText(found->second)) {
            const auto text = m_source.decode(found->second);
            return fail(
                fmt::format("{}:{}: this is not UTF-8 text, which the mod needs", name, text ? 1 : text.error()));
        }
        m_original.files.emplace(name, found->second);
        return {};
    }

    Result<void> keepTree(const OriginalCategory& category)
    {
        Result<void> kept;
        for (const std::string_view file : treeFiles)
            kept = kept.and_then([&] { return keepText(category.folder + std::string(file)); });
        return kept;
    }

    Result<void> addRoot(const std::optional<std::string>& root, std::vector<OriginalCategory> categories)
    {
        JsonFile config;
        if (root) {
            const std::string name = *root + "config.json";
            Result<JsonFile> read = keepText(name).and_then([&] { return readFile(m_original.files, name); });
            if (!read)
                return tl::unexpected(read.error());
            config = std::move(*read);
            addPlaces(*root, packRootOf(categories.front().space));
        }
        std::map<std::string, std::size_t> listed;
        for (const Value& id : config.value()["categories"].items())
            listed.emplace(id.text(), listed.size());
        std::ranges::stable_sort(categories, {}, [&](const OriginalCategory& category) {
            const auto found = listed.find(category.id);
            return found == listed.end() ? listed.size() : found->second;
        });
        for (OriginalCategory& category : categories) {
            category.version = versionIn(config.value());
            Result<void> kept = keepTree(category);
            if (listed.erase(category.id) == 0 && config.value().isMap()) {
                // The game never reads it, so it may be in any state.
                if (kept && readCategory(m_original.files, category, {}))
                    m_notes.add("config.json does not list these categories, so the game does not load them",
                                category.id);
                else {
                    m_notes.add("these unlisted categories cannot be read, and are only kept as files", category.id);
                    continue;
                }
            }
            if (!kept)
                return kept;
            if (!root) {
                m_original.places[category.folder] =
                    fmt::format("{}{}{}/", packRootOf(category.space), categoriesFolder, category.id);
                m_keptFolders.insert(category.folder);
            }
            m_original.categories.push_back(std::move(category));
        }
        for (const auto& [id, position] : listed)
            m_notes.add("config.json lists categories whose skills are not in the source", id);
        return {};
    }

    void addPlaces(const std::string& root, const std::string& inPack)
    {
        m_original.places[root] = inPack;
        m_keptFolders.insert(isNamed(m_location + root, "puffish_skills/") ? root
                                                                           : root + std::string(categoriesFolder));
        if (!isNamed(root, inPack))
            return;
        // Rewards may call a data pack's functions, so all of it is kept. A mod brings its own.
        const std::string top = root.substr(0, root.size() - inPack.size());
        const auto isThere = [&](std::string_view name) { return m_found.contains(top + std::string(name)); };
        if (isThere("pack.mcmeta") && std::ranges::none_of(modManifests, isThere)) {
            m_original.places.emplace(top, "");
            m_keptFolders.insert(top);
        }
    }

    bool isInKeptFolder(std::string_view name) const
    {
        for (std::string_view folder = folderOf(name); !folder.empty();
             folder = folderOf(folder.substr(0, folder.size() - 1))) {
            if (m_keptFolders.contains(folder))
                return true;
        }
        return m_keptFolders.contains("");
    }

    void keepOtherFiles()
    {
        std::size_t room = roomForOtherFiles;
        for (const auto& [name, bytes] : m_found) {
            if (m_original.files.contains(name) || !isInKeptFolder(name))
                continue;
            if (!isNamed(name, "experience.json") && !isNamed(name, "pack.mcmeta")) {
                if (bytes.size() > room) {
                    m_notes.add(fmt::format("a mod keeps {} MiB of a pack's other files, so an export lacks these",
                                            roomForOtherFiles >> 20),
                                name);
                    continue;
                }
                room -= bytes.size();
            }
            m_original.files.emplace(name, bytes);
            if (!isText(bytes))
                m_original.binary.insert(name);
        }
    }

    void readTexts()
    {
        for (const auto& [name, bytes] : m_found) {
            if (!isNamed(name, "lang/en_us.json"))
                continue;
            const Result<JsonFile> file =
                isText(bytes) ? readGson(std::string(bytes), name) : fail(name + ": this is not UTF-8 text");
            if (!file)
                m_notes.add("names may be missing, as a language file cannot be read", file.error().message);
            for (const content::Member& text : file ? file->value().members() : std::span<const content::Member>())
                m_original.texts.emplace(text.key, text.value.text());
        }
    }

    const ImportSource& m_source;
    std::string m_location;
    Losses& m_notes;
    std::map<std::string, std::string_view> m_found;
    std::set<std::string, std::less<>> m_keptFolders;
    Original m_original;
};

} // namespace

Result<Original> discoverPack(const ImportSource& source, Losses& notes)
{
    return Discovery(source, notes).run();
}

} // namespace puffish

bool isPuffishFile(std::string_view name)
{
    using namespace puffish;
    constexpr std::array<std::string_view, 5> names{"config.json", "experience.json", "pack.mcmeta", "pack.png",
                                                    "lang/en_us.json"};
    // People also zip the folder of a data pack, and not what is in it.
    const std::string_view unwrapped = name.substr(name.find('/') + 1);
    const bool isInDataPack = name.starts_with("data/") || isBelow(name, "datapacks/") ||
                              (unwrapped.starts_with("data/") && !name.starts_with("kubejs/"));
    const bool isInRoot = isBelow(name, "puffish_skills/") || isBelow(name, categoriesFolder);
    return isNamedAny(name, treeFiles) || isNamedAny(name, names) || isNamedAny(name, modManifests) ||
           ((isInDataPack || isInRoot) && !name.ends_with(".zip") && !name.ends_with(".jar"));
}

bool marksPuffishFolder(std::string_view name)
{
    return puffish::isNamed(name, "connections.json");
}

} // namespace espalier::bridges
