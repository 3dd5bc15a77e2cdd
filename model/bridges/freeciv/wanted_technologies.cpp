#include "model/bridges/freeciv/wanted_technologies.h"

#include "model/bridges/freeciv/registry/registry_editor.h"
#include "model/content/fields/fields.h"
#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/progress/description.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges::freeciv {

using content::inQuotes;
using content::Kind;
using content::none;
using content::Value;

namespace {

constexpr std::size_t mostNameBytes = 47;

std::string fittedName(std::string_view name)
{
    std::size_t length = std::min(name.size(), mostNameBytes);
    while (length < name.size() && length > 0 && content::continuesCharacter(name[length]))
        --length;
    return std::string(name.substr(0, length));
}

/// Old versions, whose `options` are a bare number, know no `rule_name`.
bool knowsRuleNames(const Registry& registry)
{
    const Section* datafile = registry.find("datafile");
    return !datafile || datafile->valueOf("options").text().find("Freeciv") != std::string::npos;
}

class SkillTranslator {
public:
    SkillTranslator(const content::Content& content, const Original& original, Losses& losses)
        : m_content(content), m_original(original), m_losses(losses), m_originalNames(original.technologies),
          m_knowsRuleNames(knowsRuleNames(original.registry)), m_originals(content.skills.size()),
          m_skillOfOriginal(original.technologies.size(), none), m_wanted(content.skills.size())
    {
    }

    Result<std::vector<Technology>> run() &&
    {
        const int count = m_content.count(Kind::Skill);
        findOriginals();
        for (int skill = 0; skill < count; ++skill)
            translate(skill);
        // Those that the game knows already keep their rule names, whatever the new ones are called.
        for (const int skill : m_skillOfOriginal) {
            if (skill != none)
                chooseRuleName(skill);
        }
        for (int skill = 0; skill < count; ++skill) {
            if (!m_originals[skill])
                chooseRuleName(skill);
        }
        for (int skill = 0; skill < count; ++skill) {
            addPrerequisites(skill);
            followRoot(skill);
            if (m_originals[skill] && !m_originals[skill]->hasHiddenRoot() && isAsBefore(skill, "root_req") &&
                m_wanted[skill].hasHiddenRoot())
                m_losses.add("a link is gone, but 'root_req' in data.freeciv still asks for that technology",
                             m_content.skills[skill].id);
        }
        if (m_faults.empty())
            return std::move(m_wanted);
        return fail(fmt::format("{}", fmt::join(m_faults, "\n")));
    }

private:
    void refuse(int index, std::string_view fault)
    {
        const content::Skill& skill = m_content.skills[index];
        m_faults.push_back(fmt::format("{}:{}: {} ({}) {}", m_content.pathOf(skill.place), skill.place.line, skill.id,
                                       inQuotes(skill.name), fault));
    }

    /// By present or former id and then, for a skill whose id was changed without an alias, by name.
    void findOriginals()
    {
        for (int skill = 0; skill < m_content.count(Kind::Skill); ++skill)
            m_shownNames.add(m_content.skills[skill].name, skill);
        for (const bool byId : {true, false}) {
            for (std::size_t index = 0; index < m_skillOfOriginal.size(); ++index) {
                const Technology& original = m_original.technologies[index];
                const int skill = byId ? findById(original.id) : m_shownNames.find(original.name);
                if (skill == none || m_originals[skill] || m_skillOfOriginal[index] != none)
                    continue;
                m_originals[skill] = &original;
                m_skillOfOriginal[index] = skill;
            }
        }
    }

    int findById(const std::string& id) const
    {
        return m_content.find(Kind::Skill, m_content.mods[m_original.mod].id + ':' + id);
    }

    void translate(int index)
    {
        const content::Skill& skill = m_content.skills[index];
        const Technology* original = m_originals[index];
        Technology& wanted = m_wanted[index];
        wanted.id = content::localPart(skill.id);
        wanted.section = original ? original->section : nullptr;
        wanted.name = original && original->name == skill.name ? skill.name : fittedName(skill.name);
        if (wanted.name != skill.name)
            m_losses.add(fmt::format("names are cut to {} bytes", mostNameBytes), skill.id);
        wanted.help = original && original->help == skill.description
                          ? skill.description
                          : progress::descriptionAt(m_content, Kind::Skill, index, 1);
        wanted.isNever = std::ranges::any_of(
            skill.tags, [this](int tag) { return content::localPart(m_content.tags[tag].id) == neverTag; });

        wanted.settings = settingsOf(skill.data[dataKey].members());
        if (content::hasField(skill, *content::findField(Kind::Skill, "cost")) ||
            (original && costIn(original->settings) && wanted.settings["cost"].isNothing()))
            wanted.settings = wanted.settings.with("cost", Value::ofInteger(skill.costOf(1)));
        for (const content::Member& setting : wanted.settings.members()) {
            if (!isWritable(setting.key, setting.value) && !isAsBefore(index, setting.key))
                refuse(index, fmt::format("has {} in data.freeciv, but an entry has a plain name and holds a value, a "
                                          "list or a list of rows",
                                          inQuotes(setting.key)));
        }
    }

    bool isAsBefore(int skill, std::string_view key) const
    {
        return m_originals[skill] && m_originals[skill]->settings[key] == m_wanted[skill].settings[key];
    }

    bool isFree(const std::string& ruleName) const
    {
        return namesTechnology(ruleName) && ruleName.size() <= mostNameBytes && unqualified(ruleName) == ruleName &&
               m_ruleNames.find(ruleName) == none;
    }

    std::string ruleNameFor(int skill) const
    {
        const Technology& wanted = m_wanted[skill];
        const Technology* original = m_originals[skill];
        if (const std::string& given = wanted.settings["rule_name"].text(); !given.empty())
            return given;
        if (original && m_knowsRuleNames && isAsBefore(skill, "rule_name"))
            return original->ruleName;
        if (original || isFree(wanted.name))
            return wanted.name;
        return isFree(wanted.id) ? wanted.id : m_content.skills[skill].id;
    }

    void chooseRuleName(int skill)
    {
        Technology& wanted = m_wanted[skill];
        const Technology* original = m_originals[skill];
        wanted.ruleName = ruleNameFor(skill);
        if ((!original || original->ruleName != wanted.ruleName) && !isFree(wanted.ruleName))
            refuse(skill, fmt::format("would have the rule name {}, which is taken or longer than {} bytes; give it "
                                      "another in data.freeciv.rule_name",
                                      inQuotes(wanted.ruleName), mostNameBytes));
        m_ruleNames.add(wanted.ruleName, skill);
        if (wanted.ruleName == wanted.name || !wanted.settings["rule_name"].text().empty())
            return;
        wanted.settings = wanted.settings.with("rule_name", Value::ofText(wanted.ruleName));
        if (original)
            m_losses.add("renamed technologies keep their former name as 'rule_name', by which other ruleset files "
                         "and saved games name them",
                         fmt::format("{} (now {})", inQuotes(original->name), inQuotes(wanted.name)));
    }

    /// The skills that it cannot do without.
    std::vector<int> parentsOf(int skill)
    {
        std::vector<int> parents;
        for (const content::Clause& clause : m_content.links->clausesOf(skill)) {
            for (const content::Link& link : clause.links) {
                if (clause.needed < clause.alternativeCount() || isTwoWay(link.kind))
                    m_losses.add("neighbours and choices among prerequisites are left out", m_content.skills[skill].id);
                else
                    parents.push_back(link.from);
            }
        }
        return parents;
    }

    void addPrerequisites(int skill)
    {
        Technology& wanted = m_wanted[skill];
        NameIndex added;
        const auto add = [&](const std::string& name) {
            if (namesTechnology(name) && added.find(name) == none)
                wanted.prerequisites.push_back(name);
            added.add(name, 0);
        };
        for (const int parent : parentsOf(skill)) {
            const std::string& parentId = m_content.skills[parent].id;
            const bool wasSo = m_originals[skill] && m_originals[parent] && m_originals[parent]->isNever &&
                               m_originals[skill]->hasPrerequisite(m_originals[parent]->ruleName);
            if (m_ruleNames.find(m_wanted[parent].ruleName) != parent)
                refuse(skill, fmt::format("requires {}, which needs a data.freeciv.rule_name of its own", parentId));
            else if (m_wanted[parent].isNever && !wanted.isNever && !wasSo)
                refuse(skill, fmt::format("requires {}, which has the tag '{}'", parentId, neverTag));
            add(m_wanted[parent].ruleName);
        }
        // Those in files that were not read.
        for (const std::string_view key : prerequisiteKeys)
            add(m_content.skills[skill].data[dataKey][key].text());
        if (wanted.prerequisites.size() > prerequisiteKeys.size())
            refuse(skill, fmt::format("has {} prerequisites, and Freeciv allows two: {}", wanted.prerequisites.size(),
                                      fmt::join(wanted.prerequisites, ", ")));
    }

    /// `root_req` is text in `data`, which no edit of the tree keeps up to date.
    void followRoot(int skill)
    {
        Value& settings = m_wanted[skill].settings;
        const std::string name = settings["root_req"].text();
        const int original = m_originalNames.find(name);
        if (!namesTechnology(name) || m_ruleNames.find(name) != none)
            return;
        if (original == none && isAsBefore(skill, "root_req")) // it lies in a file that was not read
            return;
        int root = original != none ? m_skillOfOriginal[original] : m_shownNames.find(name);
        if (root == none && original == none)
            root = m_content.lookUp(Kind::Skill, name).value_or(none);
        if (root != none) {
            settings = settings.with("root_req", Value::ofText(m_wanted[root].ruleName));
        } else if (original != none) {
            settings = settings.with("root_req", {});
            m_losses.add("a 'root_req' that names a deleted technology is left out", m_content.skills[skill].id);
        } else if (m_original.registry.unread.empty()) {
            refuse(skill, fmt::format("has the root_req {}, but no technology has that name", inQuotes(name)));
        }
    }

    const content::Content& m_content;
    const Original& m_original;
    Losses& m_losses;
    NameIndex m_originalNames;
    NameIndex m_shownNames; ///< of skills
    NameIndex m_ruleNames;  ///< of skills
    bool m_knowsRuleNames;
    std::vector<const Technology*> m_originals; ///< by skill; null for a new one
    std::vector<int> m_skillOfOriginal;
    std::vector<Technology> m_wanted; ///< by skill
    std::vector<std::string> m_faults;
};

} // namespace

Result<std::vector<Technology>> wantedTechnologies(const content::Content& content, const Original& original,
                                                   Losses& losses)
{
    return SkillTranslator(content, original, losses).run();
}

} // namespace espalier::bridges::freeciv
