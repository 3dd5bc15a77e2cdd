#include "model/bridges/csv/new_mod.h"

#include "model/base/file_names.h"
#include "model/bridges/csv/rows/named_entries.h"
#include "model/bridges/csv/rows/row_ids.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <fmt/core.h>

namespace espalier::bridges {

content::SourceMod newModOf(const edit::SkillTable& table, const ImportSource& source)
{
    using content::Value;
    const auto section = [](std::string_view key, std::vector<Value> entries) {
        return yaml::emitBlock(Value().with(key, Value::ofList(std::move(entries))));
    };
    const std::string modId = idsOfLabels(std::array{Label{source.modName}}).front().id;
    const Value header = namedEntry(modId, source.modName).with("version", Value::ofText("0.1.0"));
    std::map<std::string, std::string> texts;
    std::string& first = texts["mod.yaml"];
    first = yaml::emitBlock(Value().with("mod", header)) + '\n' +
            section("disciplines", table.disciplines.empty() ? std::vector{namedEntry("main", {})} : table.disciplines);
    if (!table.tags.empty())
        first += '\n' + section("tags", table.tags);
    if (!table.stats.empty())
        first += '\n' + section("stats", table.stats);

    // A name that starts with a dot would hide the file.
    const auto fileFor = [](const std::string& id) {
        return fmt::format("skills/{}{}.yaml", id.starts_with('.') ? "_" : "", portableStem(id));
    };
    std::map<std::string, std::vector<Value>> skillsByFile;
    if (source.oneFile) {
        first += '\n' + section("skills", table.skills);
    } else if (table.skills.empty()) {
        skillsByFile.try_emplace(fileFor("main"));
    } else {
        for (const Value& skill : table.skills)
            skillsByFile[fileFor(skill["discipline"].text())].push_back(skill);
    }
    for (auto& [name, skills] : skillsByFile)
        texts[name] = section("skills", std::move(skills));

    content::SourceMod mod{.form =
                               source.oneFile ? content::SourceMod::Form::OneFile : content::SourceMod::Form::Folder};
    for (auto& [name, text] : texts)
        mod.files.push_back(std::make_shared<const content::SourceFile>(yaml::parse(name, std::move(text))));
    return mod;
}

} // namespace espalier::bridges
