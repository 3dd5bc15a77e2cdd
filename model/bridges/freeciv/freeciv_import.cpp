#include "model/bridges/freeciv/freeciv.h"
#include "model/bridges/freeciv/kept_files.h"
#include "model/bridges/freeciv/technology.h"
#include "model/content/limits.h"
#include "model/content/slug.h"
#include "model/content/text.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges::freeciv {

using content::inQuotes;
using content::Value;

namespace {

constexpr const char* disciplineId = "technologies";
constexpr std::size_t mostListed = 20;

Value textUnlessEmpty(const std::string& text)
{
    return text.empty() ? Value() : Value::ofText(text);
}

Value dataOf(const Value& settings)
{
    return settings.members().empty() ? Value() : Value().with(dataKey, settings);
}

std::string sectionText(std::string_view key, Value value)
{
    return yaml::emitBlock(Value().with(key, std::move(value)));
}

/// Adds a line to a list that is cut off when it gets long.
void addListed(std::vector<std::string>& lines, std::string line)
{
    if (lines.size() <= mostListed)
        lines.push_back(lines.size() < mostListed ? std::move(line) : "and more");
}

class RulesetImporter {
public:
    RulesetImporter(const ImportSource& source, const Registry& registry, std::span<const Technology> technologies)
        : m_source(source), m_registry(registry), m_technologies(technologies), m_names(technologies)
    {
    }

    Result<Imported> run() const
    {
        if (const auto sound = refuseFaults(); !sound)
            return tl::unexpected(sound.error());
        std::vector<Value> skills;
        skills.reserve(m_technologies.size());
        for (const Technology& technology : m_technologies)
            skills.push_back(skillOf(technology));
        const std::string skillsText = sectionText("skills", Value::ofList(std::move(skills)));
        const std::string kept = keptSection(m_registry.files);
        using Form = content::SourceMod::Form;
        FileSet files = m_source.oneFile ? FileSet{{"mod.yaml", headerText() + '\n' + skillsText + '\n' + kept}}
                                         : FileSet{{"freeciv.yaml", kept},
                                                   {"mod.yaml", headerText()},
                                                   {fmt::format("skills/{}.yaml", disciplineId), skillsText}};
        Imported imported{{.form = m_source.oneFile ? Form::OneFile : Form::Folder}, notes()};
        for (File& file : files) {
            if (file.bytes.size() > limits::fileBytes)
                return fail(fmt::format("{}: the mod's file {} would be larger than {} MiB", m_source.path, file.name,
                                        limits::fileBytes >> 20));
            imported.mod.files.push_back(
                std::make_shared<const content::SourceFile>(yaml::parse(file.name, std::move(file.bytes))));
        }
        return imported;
    }

private:
    std::vector<std::string> unreadNotes() const
    {
        std::vector<std::string> lines;
        for (const UnreadInclude& include : m_registry.unread)
            addListed(lines, fmt::format("{}: the include of {} stays, but was not read from the ruleset's folder",
                                         m_registry.cite(include.file, include.line), inQuotes(include.name)));
        return lines;
    }

    std::string suggestionFor(std::string_view name) const
    {
        std::vector<std::string> keys;
        keys.reserve(m_technologies.size());
        for (const Technology& technology : m_technologies)
            keys.push_back(nameKey(technology.ruleName));
        const std::vector<std::string_view> candidates(keys.begin(), keys.end());
        const int meant = m_names.find(content::nearestSpelling(nameKey(name), candidates));
        return meant == content::none ? ""
                                      : fmt::format("; did you mean {}?", inQuotes(m_technologies[meant].ruleName));
    }

    void addUnknownNames(std::vector<std::string>& faults) const
    {
        for (const Technology& technology : m_technologies) {
            for (const std::string_view key : {"req1", "req2", "root_req"}) {
                const Entry* entry = technology.section->find(key);
                if (!entry || faults.size() > mostListed)
                    continue;
                if (const std::string& name = entry->value.text();
                    namesTechnology(name) && m_names.find(name) == content::none)
                    addListed(faults, fmt::format("{}: the {} of {} is {}, but no technology has that name{}",
                                                  m_registry.cite(entry->file, entry->line), key,
                                                  inQuotes(technology.name), inQuotes(name), suggestionFor(name)));
            }
        }
    }

    Result<void> refuseFaults() const
    {
        std::vector<std::string> faults;
        if (m_technologies.empty()) {
            faults = unreadNotes();
            faults.push_back(
                fmt::format("{}:1: there is no [advance_*] section; choose a ruleset's techs.ruleset", m_source.path));
        }
        // A file that was not read may hold any technology.
        if (m_registry.unread.empty())
            addUnknownNames(faults);
        if (faults.empty())
            return {};
        return fail(fmt::format("{}", fmt::join(faults, "\n")));
    }

    std::vector<std::string> notes() const
    {
        std::vector<std::string> lines = unreadNotes();
        for (const File& file : std::span(m_registry.files).subspan(1))
            addListed(lines, "also read " + file.name);
        std::vector<std::string> rooted;
        for (const Technology& technology : m_technologies) {
            if (technology.hasHiddenRoot())
                rooted.push_back(technology.id);
        }
        if (!rooted.empty())
            lines.push_back(fmt::format("'root_req' is kept in data.freeciv, but is neither drawn nor played: {}",
                                        fmt::join(rooted, ", ")));
        return lines;
    }

    Value skillOf(const Technology& technology) const
    {
        const std::optional<int> cost = costIn(technology.settings);
        Value settings = cost ? technology.settings.with("cost", {}) : technology.settings;
        std::vector<Value> parents;
        for (const std::string_view key : prerequisiteKeys) {
            const Value name = technology.section->valueOf(key);
            if (const int parent = m_names.find(name.text()); parent != content::none)
                parents.push_back(Value::ofText(m_technologies[parent].id));
            else if (namesTechnology(name.text()))
                settings = settings.with(key, name);
        }
        parents.erase(std::unique(parents.begin(), parents.end()), parents.end());
        return Value()
            .with("id", Value::ofText(technology.id))
            .with("discipline", Value::ofText(disciplineId))
            .with("name", Value::ofText(technology.name))
            .with("description", textUnlessEmpty(technology.help))
            .with("cost", cost ? Value::ofInteger(*cost) : Value())
            .with("requires", parents.empty() ? Value() : Value::ofList(std::move(parents)))
            .with("tags", technology.isNever ? Value::ofList({Value::ofText(std::string(neverTag))}) : Value())
            .with("data", dataOf(settings));
    }

    std::string headerText() const
    {
        const Section* datafile = m_registry.find("datafile");
        const auto stated = [datafile](std::string_view key) { return datafile ? datafile->valueOf(key) : Value(); };
        const std::string id = content::isId(m_source.modName) ? content::lowered(m_source.modName)
                                                               : content::idFromName(m_source.modName);
        const Value mod =
            Value()
                .with("id", Value::ofText(id.empty() ? "techs" : id))
                .with("name", id == m_source.modName ? Value() : textUnlessEmpty(m_source.modName))
                .with("version", Value::ofText("0.1.0"))
                .with("description", textUnlessEmpty(stated("description").text()))
                .with("data",
                      dataOf(
                          Value().with("options", stated("options")).with("format_version", stated("format_version"))));
        const Value discipline = Value::ofMap({{"id", Value::ofText(disciplineId)},
                                               {"name", Value::ofText("Technologies")},
                                               {"direction", Value::ofText("right")},
                                               {"slots", Value::ofText("auto")},
                                               {"pool", Value::ofText("bulbs")}});
        std::string text = sectionText("mod", mod) + '\n' + sectionText("disciplines", Value::ofList({discipline}));
        if (std::ranges::any_of(m_technologies, &Technology::isNever)) {
            const Value tag = Value::ofMap({{"id", Value::ofText(std::string(neverTag))},
                                            {"name", Value::ofText("Never available")},
                                            {"color", Value::ofText("#808080")}});
            text += '\n' + sectionText("tags", Value::ofList({tag}));
        }
        return text;
    }

    const ImportSource& m_source;
    const Registry& m_registry;
    std::span<const Technology> m_technologies;
    NameIndex m_names;
};

} // namespace
} // namespace espalier::bridges::freeciv

namespace espalier::bridges {

Result<Imported> readFreeciv(const ImportSource& source)
{
    const auto registry = freeciv::readRegistry(source.files.front(), source.path, source.readNeighbour);
    if (!registry)
        return tl::unexpected(registry.error());
    return freeciv::technologiesOf(*registry).and_then([&](const std::vector<freeciv::Technology>& technologies) {
        return freeciv::RulesetImporter(source, *registry, technologies).run();
    });
}

} // namespace espalier::bridges
