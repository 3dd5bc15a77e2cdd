#pragma once

#include "model/bridges/formats.h"
#include "model/check/check.h"
#include "model/edit/entry_edits.h"
#include "model/yaml/parse.h"
#include "tests/support/shipping.h"

#include <stdexcept>

namespace espalier::test {

inline Result<bridges::Imported> importPuffish(const pack::Files& files, const std::string& path = "pack",
                                               bool oneFile = false)
{
    bridges::ImportSource source{.path = path, .modName = "Pack", .oneFile = oneFile};
    source.decode = [](std::string_view bytes) -> tl::expected<std::string, int> {
        if (bytes.find('\xFF') != std::string_view::npos)
            return tl::unexpected(1);
        return std::string(bytes);
    };
    const bridges::Format& format = *bridges::findFormat("puffish");
    for (const auto& [name, bytes] : files) {
        if (format.needsFile(name))
            source.files.push_back({name, bytes});
    }
    return format.read(source);
}

/// A pack of Pufferfish's Skills, imported and open for edits. Whatever is refused throws.
class OpenPuffish {
public:
    explicit OpenPuffish(const pack::Files& files, const std::string& path = "pack", bool oneFile = false)
        : m_imported(orThrow(importPuffish(files, path, oneFile))),
          m_snapshot({std::make_shared<const content::SourceMod>(m_imported.mod)}, 0)
    {
    }

    const edit::Snapshot& snapshot() const { return m_snapshot; }
    const content::Content& content() const { return m_snapshot.content(); }
    std::string fullId(const std::string& id) const { return content().mods.front().id + ':' + id; }
    int indexOf(const std::string& id) const { return content().find(content::Kind::Skill, fullId(id)); }
    const content::Skill& skill(const std::string& id) const { return content().skills.at(indexOf(id)); }

    std::string notes() const
    {
        std::string all;
        for (const std::string& note : m_imported.notes)
            all += note + '\n';
        return all;
    }

    void apply(Result<edit::Snapshot> edited) { m_snapshot = orThrow(std::move(edited)); }

    void set(const std::string& id, const std::string& path, std::string_view yaml,
             content::Kind kind = content::Kind::Skill)
    {
        apply(edit::setField(m_snapshot, {kind, fullId(id)}, path,
                             yaml.empty() ? content::Value() : yaml::parseValue(yaml).value()));
    }

    void add(content::Kind kind, std::string_view yaml)
    {
        m_snapshot = orThrow(edit::addEntries(m_snapshot, kind, std::array{yaml::parseValue(yaml).value()})).snapshot;
    }

    void remove(content::Kind kind, const std::string& id)
    {
        apply(edit::removeEntries(m_snapshot, kind, std::array{fullId(id)}));
    }

    /// From the mod's text alone, as after saving and reopening.
    pack::Files exported(bool asZip = false) const
    {
        std::map<std::string, std::string> texts;
        for (const content::FilePointer& file : content().mods.front().files->files)
            texts[file->name] = file->text;
        const Shipped reopened({folderOf("saved", texts)}, picture::Effort::Quick);
        const bridges::Format& format = *bridges::findFormat("puffish");
        pack::Files files;
        for (const bridges::File& file :
             orThrow((asZip ? format.write : format.writeFolder)(reopened.shipment(), "x")).files)
            files[file.name] = file.bytes;
        return files;
    }

    std::string blockingCodes() const
    {
        return codesOf(
            bridges::errorsFor(*bridges::findFormat("puffish"), content(), check::checkAll(content())).blocking);
    }

private:
    template <typename T>
    static T orThrow(Result<T> result)
    {
        if (!result)
            throw std::runtime_error(result.error().message);
        return std::move(*result);
    }

    bridges::Imported m_imported;
    edit::Snapshot m_snapshot;
};

/// A config folder with the one category `war`, written as by hand.
inline pack::Files warPack(const std::string& root = "")
{
    const std::string folder = root + "categories/war/";
    return {
        {root + "config.json", R"({"version": 2, "categories": ["war"], "show_warnings": true})"},
        {folder + "category.json",
         R"({"title": "War", "icon": {"type": "item", "data": {"item": "bow"}}, "exclusive_root": true, "mine": 1})"},
        {folder + "experience.json", "{\r\n\t\"enabled\": false\r\n}\r\n"},
        {folder + "definitions.json", R"({
	// the common one
	"Life +2%": {
		"title": {"translate": "war.life"},
		"icon": {"type": "item", "data": {"item": "apple"}},
		"metadata": {"icon": "x1"},
		"rewards": [
			{"type": "puffish_skills:attribute", "data": {"attribute": "generic.max_health", "value": 0.020, "operation": "multiply_base"}},
			{"type": "puffish_skills:command", "data": {"command": "say hi"}}
		]
	},
	"gate": {
		"title": [{"text": "§6Gate", "bold": true}, " of War"],
		"frame": "challenge",
		"size": "2",
		"cost": 3,
		"required_points": 5
	},
	"spare": {"title": "Spare"}
}
)"},
        {folder + "skills.json", R"({
	"Gate Way": {"x": 0, "y": 0, "definition": "gate", "root": true},
	"a": {"x": 64, "y": 0, "definition": "Life +2%"},
	"b": {"x": 32, "y": 55.42562584220407, "definition": "Life +2%"},
	"c": {"x": -64, "y": 0, "definition": "Life +2%", "note": null}
})"},
        {folder + "connections.json", R"({
	"normal": {
		"bidirectional": [
			["a", "Gate Way"],
			["Gate Way", "b"],
			["Gate Way", "c"]
		]
	},
	"exclusive": {"unidirectional": [["a", "c"]]}
})"}};
}

} // namespace espalier::test
