#include "model/base/file_names.h"
#include "model/bridges/puffish/export/passed_data.h"
#include "model/bridges/puffish/export/revised_category.h"
#include "model/bridges/puffish/export/revised_connections.h"
#include "model/bridges/puffish/export/rule_losses.h"
#include "model/bridges/puffish/puffish.h"
#include "model/content/limits.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges {
namespace puffish {

using content::Discipline;
using content::Value;

namespace {

std::string nameInDataPack(const Original& original, const std::string& name)
{
    for (std::size_t length = name.size() + 1; length-- > 0;) {
        const bool endsFolder = length == 0 || name[length - 1] == '/';
        const auto place = endsFolder ? original.places.find(name.substr(0, length)) : original.places.end();
        if (place != original.places.end())
            return place->second + name.substr(length);
    }
    return name;
}

class PackExport {
public:
    PackExport(const pack::Shipment& shipment, bool asDataPack)
        : m_shipment(shipment), m_content(shipment.content), m_losses(m_content), m_asDataPack(asDataPack),
          m_isWritten(m_content.disciplines.size())
    {
    }

    Result<Exported> run() &&
    {
        addRuleLosses(m_content, m_losses);
        for (const content::Mod& mod : m_content.mods) {
            if (!isImported(mod))
                continue;
            const Result<void> added =
                originalOf(mod).and_then([&](const Original& original) { return addOriginal(mod, original); });
            if (!added)
                return tl::unexpected(added.error());
        }
        const bool needsMeta = m_asDataPack || m_files.empty();
        for (int index = 0; index < std::ssize(m_content.disciplines); ++index) {
            if (!m_isWritten[index])
                addNewCategory(index);
        }
        if (const Result<void> done = reviseConfigs().and_then([&] { return addMeta(needsMeta); }); !done)
            return tl::unexpected(done.error());
        Exported exported{{}, m_losses.notes()};
        for (auto& [name, bytes] : m_files)
            exported.files.push_back({name, std::move(bytes)});
        return exported;
    }

private:
    /// The changes to one `config.json`.
    struct Listing {
        std::vector<std::string> added;
        std::set<std::string> removed;
    };

    void write(const std::string& name, const Value& json, const JsonFile& before = {})
    {
        if (json.isNothing())
            return;
        m_files[name] = before.value().isNothing() ? content::toJsonText(json, 2) + '\n' : rewritten(before, json);
    }

    void writeExperience(const std::string& folder, const Discipline& discipline)
    {
        const std::string name = folder + "experience.json";
        write(name, experienceOf(discipline, m_losses), readFile(m_files, name).value_or(JsonFile()));
    }

    /// Two copies of one namespace cannot be in one data pack.
    bool fitsDataPack(const content::Mod& mod, const Original& original)
    {
        std::set<std::string> names;
        const bool fits = std::ranges::all_of(original.files, [&](const auto& file) {
            return names.insert(nameInDataPack(original, file.first)).second;
        });
        if (!fits)
            m_losses.add("the source held several packs that overlap, so the zip has them in their own folders",
                         mod.id);
        return fits;
    }

    Result<void> addOriginal(const content::Mod& mod, const Original& original)
    {
        const bool isMoved = m_asDataPack && fitsDataPack(mod, original);
        const auto placed = [&](const std::string& name) { return isMoved ? nameInDataPack(original, name) : name; };
        for (const auto& [name, bytes] : original.files) {
            if (!m_files.emplace(placed(name), bytes).second && name != "pack.mcmeta")
                return fail(fmt::format(
                    "two of these mods were imported from packs that both have {}; export them apart", placed(name)));
        }
        std::vector<CategoryFiles> categories;
        DefinitionsById definitions;
        for (const OriginalCategory& category : original.categories) {
            Result<CategoryFiles> files = readCategory(original.files, category, original.texts);
            if (!files)
                return fail(fmt::format("in x-puffish of mod {}, {}", mod.id, files.error().message));
            definitions.insert(files->definitionsById.begin(), files->definitionsById.end());
            categories.push_back(std::move(*files));
        }
        for (std::size_t number = 0; number < categories.size(); ++number) {
            const OriginalCategory& category = original.categories[number];
            const std::string folder = placed(category.folder);
            const std::optional<std::string> root = OriginalCategory{folder, category.space, category.id}.root();
            if (root)
                m_homes.emplace(mod.id, *root);
            const int index = m_content.find(content::Kind::Discipline, mod.id + ':' + category.discipline);
            if (index == content::none || m_isWritten[index]) {
                removeCategory(folder, root, category.id);
                continue;
            }
            const CategoryFiles& files = categories[number];
            const CategoryJson json = revisedCategory({m_content, original.texts, files, m_losses}, category, index,
                                                      *m_shipment.picture.tree(index), definitions);
            writeCategory(folder, index, json, files);
            if (root && !category.root())
                m_listings[*root].added.push_back(category.id);
            m_folders.insert(content::lowered(folder));
        }
        return {};
    }

    void removeCategory(const std::string& folder, const std::optional<std::string>& root, const std::string& id)
    {
        for (const char* file : {"category", "definitions", "skills", "connections", "experience"})
            m_files.erase(fmt::format("{}{}.json", folder, file));
        if (root && m_files.contains(*root + "config.json"))
            m_listings[*root].removed.insert(id);
    }

    void writeCategory(const std::string& folder, int index, const CategoryJson& json, const CategoryFiles& before)
    {
        write(folder + "category.json", json.general, before.general);
        write(folder + "definitions.json", json.definitions, before.definitions);
        write(folder + "skills.json", json.skills, before.skills);
        write(folder + "connections.json", json.connections, before.connections);
        writeExperience(folder, m_content.disciplines[index]);
        m_isWritten[index] = true;
    }

    /// Each mod is a namespace, so categories keep their ids whatever is stacked on them.
    void addNewCategory(int index)
    {
        const Discipline& discipline = m_content.disciplines[index];
        const std::string mod(content::modPart(discipline.id));
        const std::string& root = m_homes.emplace(mod, packRootOf(mod)).first->second;
        const auto folderOfId = [&](const std::string& id) { return fmt::format("{}categories/{}/", root, id); };
        std::string id = portableStem(content::localPart(discipline.id));
        while (!m_folders.insert(content::lowered(folderOfId(id))).second)
            id += '_';
        m_listings[root].added.push_back(id);

        const BuiltTree tree = buildTree(m_content, index, *m_shipment.picture.tree(index), {}, m_losses);
        std::vector<content::Member> definitions;
        std::vector<content::Member> skills;
        for (const BuiltNode& node : tree.nodes) {
            definitions.push_back({node.id, node.definition});
            skills.push_back({node.id, node.json(node.id)});
            if (!node.data["definition"].isNothing() && !isImported(m_content.mods[discipline.place.mod]))
                m_losses.add("the mod lacks the x-puffish section of its import, so these are written anew",
                             discipline.id);
        }
        writeCategory(folderOfId(id), index,
                      {categoryOf(discipline, m_losses), Value::ofMap(std::move(definitions)),
                       Value::ofMap(std::move(skills)), connectionsOf(tree)},
                      {});
        // An imported category follows former ids instead.
        for (const int skill : discipline.skills) {
            if (!m_content.skills[skill].aliases.empty())
                m_losses.add("'aliases' of skills is left out", m_content.skills[skill].id);
        }
        if (!discipline.aliases.empty())
            m_losses.add("'aliases' of disciplines is left out", discipline.id);
        if (!discipline.description.empty())
            m_losses.add("'description' of disciplines is left out", discipline.id);
        if (!discipline.data["puffish"]["experience"].isMap())
            m_losses.add("players earn points only by command until data.puffish.experience is set", discipline.id);
    }

    Result<void> reviseConfigs()
    {
        for (const auto& [root, listing] : m_listings) {
            const Result<JsonFile> before = readFile(m_files, root + "config.json");
            if (!before)
                return tl::unexpected(before.error());
            std::vector<Value> ids;
            std::set<std::string> listed;
            for (const Value& id : before->value()["categories"].items()) {
                if (!listing.removed.contains(id.text()) && listed.insert(id.text()).second)
                    ids.push_back(id);
            }
            for (const std::string& id : listing.added) {
                if (!listed.contains(id))
                    ids.push_back(Value::ofText(id));
            }
            const Value config =
                before->value().isMap() ? before->value() : Value().with("version", Value::ofInteger(latestVersion));
            write(root + "config.json", config.with("categories", Value::ofList(std::move(ids))), *before);
        }
        return {};
    }

    /// A pack's own stays, unless a format is asked for.
    Result<void> addMeta(bool isNeeded)
    {
        const std::string name = "pack.mcmeta";
        return packMeta(m_content).map([&](const Value& meta) {
            if (!m_files.contains(name))
                return write(name, isNeeded ? meta : Value());
            if (std::ranges::all_of(m_content.mods, [](const content::Mod& mod) {
                    return mod.data.at("puffish.pack_format").isBlank();
                }))
                return;
            const JsonFile before = readFile(m_files, name).value_or(JsonFile());
            Value about = before.value()["pack"];
            for (const std::string_view key : {"pack_format", "min_format", "max_format"})
                about = about.with(key, meta["pack"][key]);
            write(name, before.value().with("pack", about), before);
        });
    }

    const pack::Shipment& m_shipment;
    const content::Content& m_content;
    Losses m_losses;
    bool m_asDataPack;
    std::vector<bool> m_isWritten; ///< by discipline
    pack::Files m_files;
    std::set<std::string> m_folders;            ///< of the categories written, in lower case
    std::map<std::string, std::string> m_homes; ///< by mod, the root that its new categories join
    std::map<std::string, Listing> m_listings;  ///< by root
};

Result<Exported> exportPack(const pack::Shipment& shipment, bool asDataPack)
{
    if (shipment.content.disciplines.empty())
        return fail("there are no disciplines, so the data pack would be empty");
    std::int64_t ranks = 0;
    for (const content::Skill& skill : shipment.content.skills)
        ranks += skill.ranks;
    if (ranks > limits::entries)
        return fail(fmt::format("each rank becomes a skill, and {} of them are more than the limit of {}", ranks,
                                limits::entries));
    return PackExport(shipment, asDataPack).run();
}

} // namespace
} // namespace puffish

Result<Exported> writePuffish(const pack::Shipment& shipment, std::string_view /*stem*/)
{
    return puffish::exportPack(shipment, true);
}

Result<Exported> writePuffishFolder(const pack::Shipment& shipment, std::string_view /*stem*/)
{
    return puffish::exportPack(shipment, false);
}

} // namespace espalier::bridges
