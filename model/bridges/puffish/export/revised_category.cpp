#include "model/bridges/puffish/export/revised_category.h"

#include "model/bridges/puffish/export/revised_connections.h"
#include "model/bridges/puffish/unique_ids.h"
#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges::puffish {

using content::Member;
using content::Value;

namespace {

/// An object with members replaced, dropped where they are nothing, or added at its end.
Value withMembers(const Value& object, const std::vector<Member>& changes)
{
    std::map<std::string_view, const Value*> left;
    for (const Member& change : changes)
        left[change.key] = &change.value;
    std::vector<Member> members;
    for (const Member& member : object.members()) {
        const auto change = left.extract(member.key);
        members.push_back({member.key, change ? *change.mapped() : member.value});
    }
    std::ranges::copy_if(changes, std::back_inserter(members),
                         [&](const Member& change) { return left.contains(change.key); });
    std::erase_if(members, [](const Member& member) { return member.value.isNothing(); });
    return Value::ofMap(std::move(members));
}

/// Where there was nothing, a revision leaves an empty object.
bool saysTheSame(const Value& revised, const Value& json)
{
    return revised == json || (!json.isMap() && revised.isMap() && revised.members().empty());
}

class CategoryReviser {
public:
    CategoryReviser(const Revising& revising, const OriginalCategory& category, int discipline,
                    const DefinitionsById& elsewhere)
        : m_revising(revising), m_content(revising.content), m_files(revising.files), m_category(category),
          m_index(discipline), m_discipline(m_content.disciplines[discipline]), m_elsewhere(elsewhere)
    {
    }

    CategoryJson revise(const picture::Tree& drawn) &&
    {
        const BuiltTree tree = buildTree(m_content, m_index, drawn, matchSkills(), m_revising.losses);
        std::vector<Draft> drafts;
        drafts.reserve(tree.nodes.size());
        for (const BuiltNode& node : tree.nodes)
            drafts.push_back(draftOf(node));
        const std::vector<Member> definitions = nameDefinitions(drafts);
        for (const Draft& draft : drafts)
            m_skillChanges.push_back({draft.node->id, jsonOf(draft)});

        const auto orNothing = [](const Value& revised, const JsonFile& file) {
            return saysTheSame(revised, file.value()) ? file.value() : revised;
        };
        return {orNothing(revisedGeneral(m_revising, m_discipline, m_category.id), m_files.general),
                orNothing(withMembers(m_files.definitions.value(), definitions), m_files.definitions),
                orNothing(withMembers(m_files.skills.value(), m_skillChanges), m_files.skills),
                revisedConnections(m_files, tree)};
    }

private:
    /// A node on its way to the files.
    struct Draft {
        const BuiltNode* node = nullptr;
        const Node* original = nullptr; ///< null if it is new
        bool opensAsBefore = false;
        std::string definitionId;
        Value definition;
        bool isUnchanged = false; ///< from the category's definition of that id
    };

    /// Former ids count, so a renamed skill keeps the id that saved worlds know.
    Placement matchSkills()
    {
        Placement placement{.scale = m_discipline.shape == Shape::Web ? std::optional(m_category.scale) : std::nullopt,
                            .usualSize = m_files.usualSize};
        UniqueIds ids;
        for (const Node& node : m_files.nodes) {
            const int skill =
                m_content.find(content::Kind::Skill,
                               fmt::format("{}:{}", content::modPart(m_discipline.id), m_category.skillIdOf(node.id)));
            if (skill != content::none && m_content.skills[skill].discipline == m_index &&
                m_originals.emplace(skill, &node).second)
                placement.ids[skill] = node.id;
            else
                m_skillChanges.push_back({node.id, {}});
            ids.claim(node.id);
        }
        for (const int skill : m_discipline.skills) {
            if (!placement.ids.contains(skill))
                placement.ids[skill] = ids.make(ownNodeId(m_content, skill));
        }
        return placement;
    }

    int requiredSkillsOf(const Draft& draft) const
    {
        const int before = draft.original ? m_files.definitionOf(*draft.original).requiredSkills : 1;
        if (draft.opensAsBefore)
            return before;
        return static_cast<int>(draft.node->definition["required_skills"].toInteger().value_or(std::max(before, 1)));
    }

    Draft draftOf(const BuiltNode& node) const
    {
        const auto matched = m_originals.find(node.skill);
        const Node* first = matched == m_originals.end() ? nullptr : matched->second;
        Draft draft{&node, node.rank == 1 ? first : nullptr};
        draft.opensAsBefore = draft.original &&
                              openingOf(m_content, node.skill) == m_files.openingOf(*draft.original) &&
                              m_content.links->clauseOf(node.skill, LinkKind::Requires).links.empty() &&
                              std::ranges::all_of(m_content.skills[node.skill].requiresAny,
                                                  [](const auto& way) { return way.size() == 1; });
        const Value& named = node.data["definition"];
        draft.definitionId = named.isScalar() ? named.text() : first ? first->definition : node.id;

        const auto revised = [&](const Value& json) {
            return revisedDefinition(m_revising, json, draft.definitionId, node, requiredSkillsOf(draft));
        };
        const auto own = m_files.definitionsById.find(draft.definitionId);
        const auto other = m_elsewhere.find(draft.definitionId);
        const bool hasModel = first || named.isScalar();
        if (hasModel && own != m_files.definitionsById.end()) {
            draft.definition = revised(own->second);
            draft.isUnchanged = saysTheSame(draft.definition, own->second);
        } else if (first && first->definition == draft.definitionId) {
            // The pack lacked it already.
            draft.isUnchanged = saysTheSame(revised({}), {});
            draft.definition = node.definition;
        } else {
            draft.definition = hasModel && other != m_elsewhere.end() ? revised(other->second) : node.definition;
        }
        return draft;
    }

    /// A definition changes in place once no skill needs it as it was. Until then, changed skills share copies.
    std::vector<Member> nameDefinitions(std::span<Draft> drafts) const
    {
        UniqueIds ids;
        for (const auto& [id, json] : m_files.definitionsById)
            ids.claim(id);
        std::set<std::string> taken;
        for (const Draft& draft : drafts) {
            if (draft.isUnchanged) {
                taken.insert(draft.definitionId);
                ids.claim(draft.definitionId);
            }
        }
        std::vector<Member> changes;
        std::map<std::pair<std::string, std::string>, std::string> made;
        for (Draft& draft : drafts) {
            if (draft.isUnchanged)
                continue;
            const auto [entry, isNew] = made.try_emplace({draft.definitionId, content::toJsonText(draft.definition)});
            if (isNew) {
                const bool isInPlace = draft.original && draft.original->definition == draft.definitionId &&
                                       m_files.definitionsById.contains(draft.definitionId) &&
                                       taken.insert(draft.definitionId).second;
                entry->second = isInPlace ? draft.definitionId : ids.make(draft.definitionId);
                changes.push_back({entry->second, draft.definition});
            }
            draft.definitionId = entry->second;
        }
        return changes;
    }

    Value jsonOf(const Draft& draft) const
    {
        const BuiltNode& node = *draft.node;
        if (!draft.original)
            return node.json(draft.definitionId);
        const Node& original = *draft.original;
        Value json = original.json;
        if (draft.definitionId != original.definition)
            json = json.with("definition", Value::ofText(draft.definitionId));
        // A pin is coarser than the pack's positions.
        if (node.at.x != unitsOf(original.x, m_category.scale) * m_category.scale)
            json = json.with("x", Value::ofInteger(node.at.x));
        if (node.at.y != unitsOf(original.y, m_category.scale) * m_category.scale)
            json = json.with("y", Value::ofInteger(node.at.y));
        if (!draft.opensAsBefore && node.isRoot != original.isRoot)
            json = json.with("root", Value::ofBoolean(node.isRoot));
        return json;
    }

    const Revising& m_revising;
    const content::Content& m_content;
    const CategoryFiles& m_files;
    const OriginalCategory& m_category;
    int m_index;
    const content::Discipline& m_discipline;
    const DefinitionsById& m_elsewhere;
    std::map<int, const Node*> m_originals; ///< by skill
    std::vector<Member> m_skillChanges;
};

} // namespace

CategoryJson revisedCategory(const Revising& revising, const OriginalCategory& category, int discipline,
                             const picture::Tree& tree, const DefinitionsById& elsewhere)
{
    return CategoryReviser(revising, category, discipline, elsewhere).revise(tree);
}

} // namespace espalier::bridges::puffish
