#include "model/bridges/roster.h"

#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges {

using content::inQuotes;

namespace {

std::string lookUpKey(std::string_view written)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string key = content::folded(written);
    for (std::size_t at = key.find(noBreakSpace); at != std::string::npos; at = key.find(noBreakSpace, at))
        key.replace(at, noBreakSpace.size(), " ");
    return std::string(content::trimmed(key));
}

bool meansNone(std::string_view written)
{
    constexpr std::array<std::string_view, 8> words{"", "-", "--", "–", "—", "none", "n/a", "null"};
    return std::ranges::find(words, lookUpKey(written)) != words.end();
}

} // namespace

const std::string& IdMaker::idFor(std::string_view words)
{
    std::string& id = m_given[lookUpKey(words)];
    if (id.empty())
        id = freshId(words);
    return id;
}

std::string IdMaker::freshId(std::string_view words)
{
    std::string stem = lookUpKey(words);
    // The ids of an exported stack name their mods.
    if (content::isId(content::modPart(stem)) && content::isId(content::localPart(stem)))
        stem = std::string(content::localPart(stem));
    if (!content::isId(stem))
        stem = content::idFromName(stem);
    if (stem.empty())
        stem = m_fallback;
    std::string id = stem;
    while (!m_uses.emplace(id, 1).second)
        id = fmt::format("{}_{}", stem, ++m_uses[stem]);
    return id;
}

Roster::Roster(const Sheet& sheet) : m_sheet(sheet), m_ids(sheet.rows.size())
{
    IdMaker maker("skill");
    // Well-formed ids go first, so that none is taken by an id that had to be made.
    for (const bool wellFormed : {true, false}) {
        for (int row = 0; row < std::ssize(sheet.rows); ++row) {
            const std::string id = lookUpKey(sheet.cell(sheet.rows[row], "id"));
            const std::string_view name = sheet.cell(sheet.rows[row], "name");
            if (content::isId(id) != wellFormed)
                continue;
            m_ids[row] = maker.freshId(id.empty() ? name : id);
            if (!id.empty())
                m_byId.emplace(id, row);
            if (!lookUpKey(name).empty()) {
                m_byName[lookUpKey(name)].push_back(row);
                m_byName[nameKey(row, name)].push_back(row);
            }
        }
    }
}

std::string Roster::nameKey(int row, std::string_view name) const
{
    return lookUpKey(m_sheet.cell(m_sheet.rows[row], "discipline")) + '\0' + lookUpKey(name);
}

Result<std::string> Roster::idOf(int row) const
{
    const std::string id = lookUpKey(m_sheet.cell(m_sheet.rows[row], "id"));
    const std::string name = lookUpKey(m_sheet.cell(m_sheet.rows[row], "name"));
    if (id.empty() && name.empty())
        return fail("the row has no id and no name");
    const int first = id.empty() ? m_byName.at(nameKey(row, name)).front() : m_byId.at(id);
    if (first != row)
        return fail(fmt::format("{} is on line {} too; give each an id of its own", inQuotes(id.empty() ? name : id),
                                m_sheet.rows[first].line));
    return m_ids[row];
}

bool Roster::knows(std::string_view written) const
{
    const std::string key = lookUpKey(written);
    return m_byId.contains(key) || m_byName.contains(key);
}

Result<std::string> Roster::resolve(int row, std::string_view written) const
{
    written = content::trimmed(written);
    if (const auto byId = m_byId.find(lookUpKey(written)); byId != m_byId.end())
        return m_ids[byId->second];
    auto byName = m_byName.find(nameKey(row, written));
    if (byName == m_byName.end())
        byName = m_byName.find(lookUpKey(written));
    if (byName == m_byName.end())
        return fail(fmt::format("no row has the id or name {}", inQuotes(written)));
    const std::vector<int>& rows = byName->second;
    if (rows.size() > 1)
        return fail(fmt::format("{} is the name on lines {} and {}; write the id of the one that is meant",
                                inQuotes(written), m_sheet.rows[rows[0]].line, m_sheet.rows[rows[1]].line));
    return m_ids[rows.front()];
}

Result<std::vector<std::string>> Roster::resolveList(int row, std::string_view cell) const
{
    constexpr int mostPiecesInName = 8;
    const auto pieceEnd = [&](std::size_t from) { return std::min(cell.find_first_of(",;|\n", from), cell.size()); };
    const auto isIdAt = [&](std::size_t begin, std::size_t end) {
        return m_byId.contains(lookUpKey(cell.substr(begin, end - begin)));
    };

    std::vector<std::string> ids;
    for (std::size_t start = 0; start < cell.size();) {
        std::size_t end = pieceEnd(start);
        bool areAllIds = isIdAt(start, end);
        for (std::size_t longer = end, pieces = 1; longer < cell.size() && pieces < mostPiecesInName; ++pieces) {
            const std::size_t piece = longer + 1;
            longer = pieceEnd(piece);
            areAllIds = areAllIds && isIdAt(piece, longer);
            if (!areAllIds && knows(cell.substr(start, longer - start)))
                end = longer;
        }
        const std::string_view written = cell.substr(start, end - start);
        start = end + 1;
        if (!knows(written) && meansNone(written))
            continue;
        auto id = resolve(row, written);
        if (!id)
            return tl::unexpected(id.error());
        ids.push_back(std::move(*id));
    }
    return ids;
}

} // namespace espalier::bridges
