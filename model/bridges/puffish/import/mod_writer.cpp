#include "model/bridges/puffish/import/mod_writer.h"

#include "model/base/file_names.h"
#include "model/bridges/puffish/import/category_notes.h"
#include "model/bridges/puffish/import/stat_entries.h"
#include "model/content/limits.h"
#include "model/content/look.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

Value textUnlessEmpty(const std::string& text)
{
    return text.empty() ? Value() : Value::ofText(text);
}

Value numberUnless(int number, int byDefault)
{
    return number == byDefault ? Value() : Value::ofInteger(number);
}

Value listUnlessEmpty(std::vector<Value> items)
{
    return items.empty() ? Value() : Value::ofList(std::move(items));
}

Value flagIfSet(bool isSet)
{
    return isSet ? Value::ofBoolean(true) : Value();
}

std::string sectionText(std::string_view key, std::vector<Value> entries)
{
    return entries.empty() ? "" : '\n' + yaml::emitBlock(Value().with(key, Value::ofList(std::move(entries))));
}

/// So that the short connections are about as long as a web's links.
int scaleOf(const CategoryFiles& files)
{
    constexpr double linkUnits = 16;
    std::vector<double> squares;
    for (const Node& node : files.nodes) {
        for (const int other : node.waysIn) {
            const double x = node.x - files.nodes[other].x;
            const double y = node.y - files.nodes[other].y;
            squares.push_back(x * x + y * y);
        }
    }
    if (squares.empty())
        return 2;
    const auto shortOne = squares.begin() + std::ssize(squares) / 10;
    std::ranges::nth_element(squares, shortOne);
    return static_cast<int>(std::clamp(std::sqrt(*shortOne) / linkUnits + 0.1, 1.0, 64.0));
}

/// What a definition says beside its name, rules and attributes: its look, and `data.puffish`.
Value withLookAndData(const Value& entry, const Node& node, const CategoryFiles& files)
{
    const auto found = files.definitionsById.find(node.definition);
    const Value json = found == files.definitionsById.end() ? Value() : found->second;
    const Definition& definition = files.definitionOf(node);
    Value data = Value()
                     .with("definition", Value::ofText(node.definition))
                     .with("icon", shortIcon(json["icon"]))
                     .with("rewards", listUnlessEmpty(definition.rewards.others));
    for (const std::string_view key : verbatimKeys)
        data = data.with(key, json[key]);
    const auto word = [](std::span<const std::string_view> names, auto value) {
        return Value::ofText(std::string(names[static_cast<std::size_t>(value)]));
    };
    const content::Size size = sizeClassOf(definition.size, files.usualSize);
    return entry.with("frame", definition.frame ? word(content::frameNames, *definition.frame) : Value())
        .with("size", size == content::Size::Normal ? Value() : word(content::sizeNames, size))
        .withAt("data.puffish", data);
}

class ModWriter {
public:
    ModWriter(Original& original, Losses& notes) : m_original(original), m_notes(notes)
    {
        m_tagIds.claim(std::string(noWayInTag));
    }

    Result<ModTexts> write(const std::string& name, bool oneFile) &&
    {
        ModTexts texts;
        std::string allSkills;
        for (OriginalCategory& category : m_original.categories) {
            const Result<std::string> skills =
                readCategory(m_original.files, category, m_original.texts).and_then([&](const CategoryFiles& files) {
                    return addCategory(category, files);
                });
            if (!skills)
                return tl::unexpected(skills.error());
            if (oneFile)
                allSkills += *skills;
            else if (!skills->empty())
                texts[fmt::format("skills/{}.yaml", category.discipline)] = "skills:\n" + *skills;
        }
        m_original.texts = std::move(m_usedTexts);
        if (const int guessed = m_stats.guessedBases(); guessed > 0)
            m_notes.add("stats whose base only the game knows start at 0, or at 1 if they are multiplied",
                        fmt::format("{} in all", guessed));
        if (m_hasShutSkills)
            m_tags.push_back(Value::ofMap({{"id", Value::ofText(std::string(noWayInTag))},
                                           {"name", Value::ofText("No way in")},
                                           {"description", Value::ofText("Required by skills that are no root and "
                                                                         "that no connection leads to.")}}));
        const Value header = Value::ofMap({{"id", Value::ofText(idLike(m_original.categories.front().space))}})
                                 .with("name", textUnlessEmpty(name))
                                 .with("version", Value::ofText("0.1.0"));
        texts["mod.yaml"] = yaml::emitBlock(Value().with("mod", header)) +
                            sectionText("disciplines", std::move(m_disciplines)) +
                            sectionText("stats", m_stats.entries()) + sectionText("tags", std::move(m_tags)) +
                            (allSkills.empty() ? "" : "\nskills:\n" + allSkills);
        return texts;
    }

private:
    /// Gives the items of its `skills` section.
    Result<std::string> addCategory(OriginalCategory& category, const CategoryFiles& files)
    {
        m_skillCount += std::ssize(files.nodes);
        if (m_skillCount > limits::entries)
            return fail(
                fmt::format("{}skills.json: the pack has more than {} skills", category.folder, limits::entries));
        chooseIds(category, files);
        category.scale = scaleOf(files);
        addDiscipline(category, files);
        noteDifferences(category, files, m_notes);
        keepTexts(category, files);

        std::map<std::string_view, int> users;
        for (const Node& node : files.nodes)
            ++users[node.definition];
        std::map<std::string_view, Value> shared;
        std::string text;
        for (const Node& node : files.nodes) {
            Value& fields = shared[node.definition];
            if (fields.isNothing())
                fields = fieldsOfDefinition(node, files, users[node.definition] > 1);
            const std::string item = yaml::emitItem(skillOf(node, fields, category, files), 2, false);
            m_bytes += item.size();
            if (m_bytes > limits::fileBytes)
                return fail(fmt::format("{}skills.json: the skills would take more than {} MiB", category.folder,
                                        limits::fileBytes >> 20));
            text += item;
        }
        return text;
    }

    /// Categories have ids of their own, while a mod's skills share one set.
    void chooseIds(OriginalCategory& category, const CategoryFiles& files)
    {
        category.discipline = m_disciplineIds.make(portableStem(idLike(category.id)));
        category.otherIds.clear();
        std::vector<const Node*> others;
        for (const Node& node : files.nodes) {
            if (idLike(node.id) != node.id || !m_skillIds.claim(node.id))
                others.push_back(&node);
        }
        for (const Node* node : others) {
            const std::string id = idLike(node->id);
            category.otherIds[node->id] =
                m_skillIds.claim(id) ? id : m_skillIds.make(idLike(category.discipline + '.' + id));
        }
        if (!others.empty())
            m_notes.add("some skills have other ids here, and get their own back in an export", category.discipline);
    }

    void addDiscipline(const OriginalCategory& category, const CategoryFiles& files)
    {
        const Value& general = files.general.value();
        const Value id = Value::ofText(category.discipline);
        Value data = Value().with("icon", shortIcon(general["icon"]));
        for (const std::string_view key : {"background", "unlocked_by_default", "starting_points"})
            data = data.with(key, general[key]);
        m_disciplines.push_back(
            Value::ofMap(
                {{"id", id}, {"name", Value::ofText(titleOf(general["title"], m_original.texts, category.id))}})
                .with("description", textUnlessEmpty(wordsOf(general["description"], m_original.texts)))
                .with("shape", Value::ofText("web"))
                .with("one_start", flagIfSet(files.exclusiveRoot))
                .with("pool", m_original.categories.size() > 1 ? id : Value())
                .with("budget", files.budget ? Value::ofInteger(*files.budget) : Value())
                .withAt("data.puffish", data.members().empty() ? Value() : data));
    }

    void keepTexts(const OriginalCategory& category, const CategoryFiles& files)
    {
        std::vector<std::string> keys;
        addTranslationKeys(files.general.value(), keys);
        for (const auto& [id, json] : files.definitionsById) {
            if (!files.usedDefinitions.contains(id))
                continue;
            addTranslationKeys(json, keys);
            if (json["title"]["translate"].isScalar() && wordsOf(json["title"], m_original.texts).empty())
                m_notes.add("no en_us.json in the source has the titles of some skills, so they are named after their "
                            "definitions",
                            category.discipline);
        }
        for (const std::string& key : keys) {
            if (const auto found = m_original.texts.find(key); found != m_original.texts.end())
                m_usedTexts.insert(*found);
        }
    }

    /// Skills that share a definition share a tag. With `like`, an edit of the first would change them all.
    Value fieldsOfDefinition(const Node& node, const CategoryFiles& files, bool isShared)
    {
        const Definition& definition = files.definitionOf(node);
        const Value named = Value().with("name", Value::ofText(definition.name));
        const Value fields = named.with("description", textUnlessEmpty(definition.description))
                                 .with("cost", numberUnless(definition.cost, 1))
                                 .with("min_spent", numberUnless(definition.minSpent, 0))
                                 .with("effects", m_stats.effectsOf(definition.rewards));
        if (!isShared)
            return withLookAndData(fields, node, files);
        const Value tag = withLookAndData(named, node, files);
        std::string& id = m_tagsByText[yaml::emitFlow(tag)];
        if (id.empty()) {
            id = m_tagIds.make(idLike(node.definition));
            std::vector<content::Member> members{{"id", Value::ofText(id)}};
            members.insert(members.end(), tag.members().begin(), tag.members().end());
            m_tags.push_back(Value::ofMap(std::move(members)));
        }
        return fields.with("tags", Value::ofList({Value::ofText(id)}));
    }

    Value skillOf(const Node& node, const Value& fields, const OriginalCategory& category, const CategoryFiles& files)
    {
        const int index = static_cast<int>(&node - files.nodes.data());
        const auto idOf = [&](int other) { return Value::ofText(category.skillIdOf(files.nodes[other].id)); };
        // A link that holds both ways is written on the later skill.
        std::vector<Value> neighbours;
        std::vector<Value> parents;
        for (const int other : node.waysIn) {
            if (!std::ranges::binary_search(files.nodes[other].waysIn, index))
                parents.push_back(idOf(other));
            else if (other < index)
                neighbours.push_back(idOf(other));
        }
        std::vector<Value> rivals;
        std::transform(node.rivals.begin(), std::ranges::lower_bound(node.rivals, index), std::back_inserter(rivals),
                       idOf);
        const Opening opening = files.openingOf(node);
        m_hasShutSkills |= opening.isShut;

        std::vector<content::Member> members{{"id", idOf(index)}, {"discipline", Value::ofText(category.discipline)}};
        std::ranges::copy_if(fields.members(), std::back_inserter(members),
                             [](const auto& field) { return field.key != "data"; });
        members.insert(
            members.end(),
            {{"start", flagIfSet(opening.start)},
             {"requires", opening.isShut ? Value::ofList({Value::ofMap({{"tag", Value::ofText(std::string(noWayInTag))},
                                                                        {"count", Value::ofInteger(1)}})})
                                         : Value()},
             {"neighbours", listUnlessEmpty(std::move(neighbours))},
             {"requires_any", listUnlessEmpty(std::move(parents))},
             {"any_count", numberUnless(opening.anyCount, 1)},
             {"excludes", listUnlessEmpty(std::move(rivals))},
             {"pin", Value::ofMap({{"x", Value::ofInteger(unitsOf(node.x, category.scale))},
                                   {"y", Value::ofInteger(unitsOf(node.y, category.scale))}})},
             {"data", fields["data"]}});
        std::erase_if(members, [](const content::Member& member) { return member.value.isNothing(); });
        return Value::ofMap(std::move(members));
    }

    Original& m_original;
    Losses& m_notes;
    UniqueIds m_disciplineIds;
    UniqueIds m_skillIds;
    UniqueIds m_tagIds;
    std::map<std::string, std::string> m_tagsByText; ///< categories often copy one another's definitions
    std::vector<Value> m_disciplines;
    std::vector<Value> m_tags;
    StatEntries m_stats;
    Texts m_usedTexts;
    std::ptrdiff_t m_skillCount = 0;
    std::size_t m_bytes = 0;
    bool m_hasShutSkills = false;
};

} // namespace

Result<ModTexts> writeMod(Original& original, const std::string& name, bool oneFile, Losses& notes)
{
    return ModWriter(original, notes).write(name, oneFile);
}

content::SourceMod parseMod(ModTexts texts, bool oneFile)
{
    using enum content::SourceMod::Form;
    content::SourceMod mod{.form = oneFile ? OneFile : Folder};
    for (auto& [name, text] : texts)
        mod.files.push_back(std::make_shared<const content::SourceFile>(yaml::parse(name, std::move(text))));
    return mod;
}

} // namespace espalier::bridges::puffish
