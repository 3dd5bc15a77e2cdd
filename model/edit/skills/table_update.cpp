#include "model/edit/skills/table_update.h"

#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/edit/fields/stated_value.h"

#include <algorithm>
#include <set>
#include <utility>

namespace espalier::edit {
namespace {

bool isNewEntry(const Value& entry)
{
    return content::modPart(entry["id"].text()).empty();
}

/// The order of links and tags does not count.
bool meanTheSame(const content::Field& field, const Value& a, const Value& b)
{
    if (a == b)
        return true;
    const auto sortedItems = [](const Value& list) {
        std::multiset<std::string> items;
        for (const Value& item : list.items())
            items.insert(content::toJsonText(item));
        return items;
    };
    const bool isUnordered =
        field.type == content::FieldType::Prerequisites || field.type == content::FieldType::References;
    return isUnordered && sortedItems(a) == sortedItems(b);
}

/// The discipline's tiers as they are written, with each new one ahead of the next old one that the table has.
Value withNewTiers(const content::Content& content, int index, const Value& tableTiers)
{
    const content::Discipline& discipline = content.disciplines[index];
    std::map<std::string, std::vector<Value>> ahead;
    for (const content::Tier& tier : discipline.tiers)
        ahead.try_emplace(tier.id);
    std::vector<Value> waiting;
    for (const Value& tier : tableTiers.items()) {
        if (const auto old = ahead.find(tier["id"].text()); old != ahead.end())
            old->second = std::exchange(waiting, {});
        else
            waiting.push_back(tier);
    }
    Value written = content.mods[discipline.place.mod].files->entryAt(discipline.source).value["tiers"];
    if (!discipline.patches.empty() || written.items().size() != discipline.tiers.size())
        written = fieldValue(content, Kind::Discipline, index, "tiers");
    std::vector<Value> tiers;
    for (std::size_t at = 0; at < discipline.tiers.size(); ++at) {
        std::ranges::copy(ahead[discipline.tiers[at].id], std::back_inserter(tiers));
        tiers.push_back(written.items()[at]);
    }
    std::ranges::copy(waiting, std::back_inserter(tiers));
    return tiers.size() == discipline.tiers.size() ? Value() : Value::ofList(std::move(tiers));
}

/// Finds the assignments that bring one existing skill in line with its row.
class RowComparison {
public:
    RowComparison(const Snapshot& snapshot, const Value& row, std::vector<Assignment>& assignments)
        : m_snapshot(snapshot), m_content(snapshot.content()), m_row(row),
          m_index(m_content.find(Kind::Skill, row["id"].text())), m_skill(m_content.skills[m_index]),
          m_assignments(assignments)
    {
    }

    void compareField(const std::string& path)
    {
        const content::Field& field = *findField(Kind::Skill, path);
        const Value& wanted = m_row.at(path);
        const Value present = statedValue(m_content, Kind::Skill, m_index, path);
        if (wanted.isNothing()) {
            const bool isKept = field.name == "name" || field.name == "icon" || field.name == "pin";
            if (!isKept && m_skill.given.contains(field) && !present.isNothing())
                clear(path, field.isList());
        } else if (!meanTheSame(field, wanted, present) && !(field.name == "icon" && wouldLoseImage(wanted))) {
            assign(path, wanted);
        }
    }

    /// `keys` are those that the table has a say in, in lower case.
    void compareData(const std::set<std::string>& keys)
    {
        std::vector<content::Member> changes;
        for (const content::Member& member : m_row["data"].members()) {
            if (member.value != m_skill.data[member.key])
                changes.push_back(member);
        }
        for (const content::Member& member : m_skill.data.members()) {
            if (keys.contains(content::lowered(member.key)) && m_row["data"][member.key].isNothing() &&
                !member.value.isBlank())
                changes.push_back({member.key, {}});
        }
        // No path leads to a key that holds a dot.
        const bool byPaths = std::ranges::all_of(changes, [](const content::Member& change) {
            return !change.key.empty() && change.key.find('.') == std::string::npos;
        });
        Value whole = m_skill.data;
        for (const content::Member& change : changes) {
            if (!byPaths)
                whole = whole.with(change.key, change.value);
            else if (change.value.isNothing())
                clear("data." + change.key, false);
            else
                assign("data." + change.key, change.value);
        }
        if (!byPaths)
            assign("data", whole);
    }

private:
    void assign(std::string path, Value value)
    {
        m_assignments.push_back({{Kind::Skill, m_skill.id}, std::move(path), std::move(value)});
    }

    /// What another mod wrote is patched to nothing.
    void clear(std::string path, bool isList)
    {
        const Value nothing = isList ? Value::ofList({}) : Value::ofPlain("~");
        assign(std::move(path), m_skill.place.mod == m_snapshot.editedMod() ? Value() : nothing);
    }

    bool wouldLoseImage(const Value& path) const
    {
        return m_content.bytesOf(m_skill.icon) && !m_content.bytesOf({m_snapshot.editedMod(), path.text()});
    }

    const Snapshot& m_snapshot;
    const content::Content& m_content;
    const Value& m_row;
    int m_index;
    const content::Skill& m_skill;
    std::vector<Assignment>& m_assignments;
};

class TableUpdater {
public:
    TableUpdater(const Snapshot& snapshot, const SkillTable& table) : m_table(table), m_update{snapshot} {}

    Result<TableUpdate> run(MissingSkills missing) &&
    {
        findMissing();
        // A skill moves first, since its tier must be one of its new discipline's.
        std::vector<std::string> moves;
        std::vector<std::string> others;
        std::ranges::partition_copy(m_table.paths, std::back_inserter(moves), std::back_inserter(others),
                                    [](const std::string& path) { return path == "discipline"; });
        return addNew(Kind::Tag, m_table.tags)
            .and_then([&] { return addNew(Kind::Stat, m_table.stats); })
            .and_then([&] { return addTiers(); })
            .and_then([&] { return addNew(Kind::Discipline, m_table.disciplines); })
            .and_then([&] { return addNew(Kind::Skill, m_table.skills); })
            .and_then([&] { return change(moves); })
            .and_then([&] { return change(others); })
            .and_then([&] {
                const bool removes = missing == MissingSkills::Remove && !m_update.changes.missing.empty();
                return removes ? goOnWith(removeEntries(m_update.snapshot, Kind::Skill, m_update.changes.missing))
                               : Result<void>();
            })
            .map([&] { return std::move(m_update); });
    }

private:
    Result<void> goOnWith(const Result<Snapshot>& edited)
    {
        return edited.map([this](const Snapshot& snapshot) { m_update.snapshot = snapshot; });
    }

    void findMissing()
    {
        const content::Content& content = m_update.snapshot.content();
        std::set<std::string_view> listed;
        for (const Value& skill : m_table.skills)
            listed.insert(skill["id"].text());
        for (const Value& entry : m_table.disciplines) {
            if (isNewEntry(entry))
                continue;
            for (const int index : content.disciplines[content.find(Kind::Discipline, entry["id"].text())].skills) {
                const content::Skill& skill = content.skills[index];
                if (skill.place.mod == m_update.snapshot.editedMod() && !listed.contains(skill.id))
                    m_update.changes.missing.push_back(skill.id);
            }
        }
    }

    Result<void> addNew(Kind kind, std::span<const Value> entries)
    {
        std::vector<Value> fresh;
        std::ranges::copy_if(entries, std::back_inserter(fresh), isNewEntry);
        if (fresh.empty())
            return {};
        return addEntries(m_update.snapshot, kind, fresh).map([&](const Added& added) {
            m_update.snapshot = added.snapshot;
            if (kind == Kind::Skill)
                m_update.changes.added = added.ids;
        });
    }

    Result<void> addTiers()
    {
        const content::Content& content = m_update.snapshot.content();
        std::vector<Assignment> assignments;
        for (const Value& entry : m_table.disciplines) {
            const Target target{Kind::Discipline, entry["id"].text()};
            if (Value tiers = isNewEntry(entry) ? Value() : withNewTiers(content, content.find(target), entry["tiers"]);
                !tiers.isNothing())
                assignments.push_back({target, "tiers", std::move(tiers)});
        }
        return assignments.empty() ? Result<void>() : goOnWith(setFields(m_update.snapshot, assignments));
    }

    std::vector<Assignment> differencesAt(std::span<const std::string> paths) const
    {
        constexpr std::string_view inData = "data.";
        std::vector<std::string> fields;
        std::set<std::string> dataKeys;
        for (const std::string& path : paths) {
            if (path.starts_with(inData))
                dataKeys.insert(content::lowered(path.substr(inData.size())));
            else
                fields.push_back(path);
        }
        std::vector<Assignment> assignments;
        for (const Value& row : m_table.skills) {
            if (isNewEntry(row))
                continue;
            RowComparison comparison(m_update.snapshot, row, assignments);
            for (const std::string& path : fields)
                comparison.compareField(path);
            if (!dataKeys.empty())
                comparison.compareData(dataKeys);
        }
        return assignments;
    }

    /// A value has many spellings, and only merging tells which of them change anything. The others are not written,
    /// since in an add-on they would be patches.
    Result<void> change(std::span<const std::string> paths)
    {
        std::vector<Assignment> assignments = differencesAt(paths);
        if (assignments.empty())
            return {};
        const Snapshot before = m_update.snapshot;
        const Result<Snapshot> tried = setFields(before, assignments);
        if (!tried)
            return tl::unexpected(tried.error());
        const std::size_t idle = std::erase_if(assignments, [&](const Assignment& one) {
            return meanTheSame(*findField(Kind::Skill, one.path), statedValue(before.content(), one.target, one.path),
                               statedValue(tried->content(), one.target, one.path));
        });
        for (const Assignment& assignment : assignments)
            m_update.changes.changed[assignment.target.id].push_back(assignment.path);
        return goOnWith(idle == 0 ? tried : setFields(before, assignments));
    }

    const SkillTable& m_table;
    TableUpdate m_update;
};

} // namespace

Result<TableUpdate> updateFromTable(const Snapshot& snapshot, const SkillTable& table, MissingSkills missing)
{
    return TableUpdater(snapshot, table).run(missing);
}

} // namespace espalier::edit
