#include "model/bridges/csv/rows/skill_index.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges {

using content::inQuotes;
using content::Kind;

SkillIndex::SkillIndex(const Sheet& sheet, const KnownEntries& known) : m_sheet(sheet), m_known(known)
{
    std::vector<Label> labels;
    for (int row = 0; row < std::ssize(sheet.rows); ++row) {
        const std::string_view id = sheet.cell(sheet.rows[row], "id");
        const std::string_view name = sheet.cell(sheet.rows[row], "name");
        const bool hasId = !lookUpKey(id).empty();
        labels.push_back({hasId ? id : name, sheet.disciplineOf(sheet.rows[row]), hasId});
        if (hasId)
            m_byId.emplace(lookUpKey(id), row);
        if (!lookUpKey(name).empty()) {
            m_byName[lookUpKey(name)].push_back(row);
            m_byName[nameKey(row, name)].push_back(row);
        }
        for (const std::string& key : {spellingKey(id), spellingKey(name)}) {
            if (std::vector<int>& rows = m_bySpelling[key]; rows.empty() || rows.back() != row)
                rows.push_back(row);
        }
    }
    m_bySpelling.erase("");
    m_ids = idsOfLabels(labels);
    for (int row = 0; row < std::ssize(sheet.rows); ++row) {
        if (const int skill = m_knownSkills.emplace_back(matchingSkill(row)); skill != content::none)
            m_ids[row] = {known.content().skills[skill].id};
        m_byGivenId.emplace(m_ids[row].id, row);
    }
    dropUpgrades(m_byName);
    dropUpgrades(m_bySpelling);
}

std::string SkillIndex::nameKey(int row, std::string_view name) const
{
    return lookUpKey(m_sheet.disciplineOf(m_sheet.rows[row])) + '\0' + lookUpKey(name);
}

/// A row without an id is found by its name too, since the mod's ids need not be made from names.
int SkillIndex::matchingSkill(int row) const
{
    const auto cell = [&](std::string_view field) { return content::trimmed(m_sheet.cell(m_sheet.rows[row], field)); };
    int skill = m_known.withId(Kind::Skill, cell("id"));
    if (cell("id").empty()) {
        constexpr std::size_t mostNamesakes = 100;
        const int discipline = m_known.find(Kind::Discipline, cell("discipline"), {});
        const std::span<const int> namesakes = m_known.named(Kind::Skill, cell("name"));
        std::vector<int> fitting;
        std::ranges::copy_if(
            namesakes.first(std::min(namesakes.size(), mostNamesakes)), std::back_inserter(fitting), [&](int one) {
                return cell("discipline").empty() || m_known.content().skills[one].discipline == discipline;
            });
        skill = fitting.size() == 1 ? fitting.front() : content::none;
        // A name that is alone of its kind on both sides has moved to another discipline.
        if (namesakes.size() == 1 && m_byName.contains(lookUpKey(cell("name"))) &&
            m_byName.at(lookUpKey(cell("name"))).size() == 1)
            skill = namesakes.front();
    }
    return skill == content::none ? m_known.withId(Kind::Skill, m_ids[row].id) : skill;
}

/// A row that requires its own name is a greater form of its namesake, which is the one that the name means.
void SkillIndex::dropUpgrades(RowsByKey& rowsByKey) const
{
    for (auto& [key, rows] : rowsByKey) {
        if (rows.size() < 2)
            continue;
        std::vector<int> others;
        std::ranges::copy_if(rows, std::back_inserter(others), [this](int row) {
            const Row& cells = m_sheet.rows[row];
            const std::string name = spellingKey(m_sheet.cell(cells, "name"));
            return lookUpKey(m_sheet.cell(cells, "id")).empty() ||
                   std::ranges::none_of(itemsOf(m_sheet.cell(cells, "requires")), [&](std::string_view item) {
                       return spellingKey(withoutSourceMark(withoutDecoration(item))) == name;
                   });
        });
        if (others.size() == 1)
            rows = std::move(others);
    }
}

Result<MadeId> SkillIndex::idOf(int row) const
{
    const std::string id = lookUpKey(m_sheet.cell(m_sheet.rows[row], "id"));
    const std::string name = lookUpKey(m_sheet.cell(m_sheet.rows[row], "name"));
    if (id.empty() && name.empty())
        return fail("the row has no id and no name");
    int first = id.empty() ? m_byName.at(nameKey(row, name)).front() : m_byId.at(id);
    if (first == row && m_knownSkills[row] != content::none)
        first = m_byGivenId.at(m_ids[row].id);
    if (first != row)
        return fail(fmt::format("{} is on line {} too; give each an id of its own", inQuotes(id.empty() ? name : id),
                                m_sheet.rows[first].line));
    if (id.empty() && m_knownSkills[row] == content::none && !m_sheet.hasColumn("discipline") &&
        m_known.named(Kind::Skill, name).size() > 1)
        return fail(fmt::format("several skills are named {}; write the id of the one that is meant", inQuotes(name)));
    return m_ids[row];
}

int SkillIndex::ranksOf(const std::string& id) const
{
    if (const auto row = m_byGivenId.find(id); row != m_byGivenId.end() && m_sheet.hasColumn("ranks")) {
        const std::string cell(m_sheet.cell(m_sheet.rows[row->second], "ranks"));
        return static_cast<int>(content::Value::ofPlain(cell).toInteger().value_or(1));
    }
    const int skill = m_known.withId(Kind::Skill, id);
    return skill == content::none ? 1 : m_known.content().skills[skill].ranks;
}

bool SkillIndex::knowsExactly(std::string_view written) const
{
    const std::string key = lookUpKey(written);
    return m_byId.contains(key) || m_byName.contains(key) || m_known.withId(Kind::Skill, key) != content::none ||
           !m_known.named(Kind::Skill, key).empty();
}

bool SkillIndex::knows(std::string_view written) const
{
    return knowsExactly(written) || m_bySpelling.contains(spellingKey(written));
}

Result<std::string> SkillIndex::onlyOne(std::span<const int> rows, std::string_view written) const
{
    if (rows.size() > 1)
        return fail(fmt::format("{} is the name on lines {} and {}; write the id of the one that is meant",
                                inQuotes(written), m_sheet.rows[rows[0]].line, m_sheet.rows[rows[1]].line));
    return m_ids[rows.front()].id;
}

Result<std::string> SkillIndex::resolve(int row, std::string_view written) const
{
    written = content::trimmed(written);
    if (const auto byId = m_byId.find(lookUpKey(written)); byId != m_byId.end())
        return m_ids[byId->second].id;
    for (const std::string& key : {nameKey(row, written), lookUpKey(written)}) {
        if (const auto byName = m_byName.find(key); byName != m_byName.end())
            return onlyOne(byName->second, written);
    }
    if (const int skill = m_known.find(Kind::Skill, written, {}); skill != content::none)
        return m_known.content().skills[skill].id;
    if (!m_known.named(Kind::Skill, written).empty())
        return fail(
            fmt::format("several skills are named {}; write the id of the one that is meant", inQuotes(written)));
    const auto alike = m_bySpelling.find(spellingKey(written));
    if (alike == m_bySpelling.end())
        return fail(fmt::format("no row has the id or name {}", inQuotes(written)));
    return onlyOne(alike->second, written);
}

std::vector<std::string_view> SkillIndex::itemsOf(std::string_view cell) const
{
    constexpr int mostPiecesInName = 8;
    const auto isIdAt = [&](std::size_t begin, std::size_t end) { return isRowId(cell.substr(begin, end - begin)); };

    std::vector<std::string_view> items;
    for (std::size_t start = 0; start < cell.size();) {
        ListBreak last = findListBreak(cell, start);
        bool areAllIds = isIdAt(start, last.begin);
        ListBreak longer = last;
        for (int pieces = 1; longer.begin < cell.size() && pieces < mostPiecesInName; ++pieces) {
            const std::size_t piece = longer.end;
            longer = findListBreak(cell, piece);
            areAllIds = areAllIds && isIdAt(piece, longer.begin);
            const std::string_view joined = cell.substr(start, longer.begin - start);
            if (!areAllIds &&
                (knowsExactly(joined) || (joined.ends_with('.') && knowsExactly(withoutDecoration(joined)))))
                last = longer;
        }
        items.push_back(cell.substr(start, last.begin - start));
        start = last.end;
    }
    return items;
}

Result<std::vector<std::string>> SkillIndex::resolveList(int row, std::string_view cell) const
{
    std::vector<std::string> ids;
    for (const std::string_view written : itemsOf(cell)) {
        if (!knowsExactly(written) && meansNone(lookUpKey(written)))
            continue;
        std::vector<std::string_view> words = wordsIn(written);
        if (knows(written) || !std::ranges::all_of(words, [this](std::string_view word) { return isRowId(word); }))
            words = {written};
        for (const std::string_view word : words) {
            auto id = resolve(row, word);
            if (!id)
                return tl::unexpected(id.error());
            ids.push_back(std::move(*id));
        }
    }
    return ids;
}

} // namespace espalier::bridges
