#include "model/bridges/csv/columns/column_guesses.h"

#include "model/bridges/csv/columns/heading_hints.h"
#include "model/bridges/csv/columns/headings.h"
#include "model/bridges/csv/delimited/cell_text.h"
#include "model/bridges/csv/rows/row_ids.h"
#include "model/content/text.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace espalier::bridges {
namespace {

using KeySet = std::unordered_set<std::string>;

/// Each takes a pass over the rows.
constexpr std::size_t mostCandidates = 64;

std::vector<std::string_view> listedIn(std::string_view cell)
{
    std::vector<std::string_view> items;
    for (std::size_t start = 0; start < cell.size();) {
        const ListBreak next = findListBreak(cell, start);
        items.push_back(withoutDecoration(cell.substr(start, next.begin - start)));
        start = next.end;
    }
    return items;
}

class ColumnGuesser {
public:
    explicit ColumnGuesser(Sheet& sheet) : m_sheet(sheet)
    {
        for (std::size_t at = 0; at < sheet.columns.size() && m_candidates.size() < mostCandidates; ++at) {
            const SheetColumn& column = sheet.columns[at];
            if (const HeadingHint hint = isOpen(at) ? hintOf(column.heading) : HeadingHint(); !hint.path.empty())
                m_candidates.push_back({hint, at});
        }
    }

    void run(Guessing guessing)
    {
        if (guessing == Guessing::Freely)
            guessLinks();
        else if (m_candidates.empty())
            return;
        const KeySet unexplained = unexplainedMentions();
        const bool foundId = takeMentioned("id", unexplained) || replaceUncitedIds(unexplained);
        const bool foundName = takeMentioned("name", foundId ? unexplainedMentions() : unexplained);
        if (guessing == Guessing::OnlyIfNeeded && !foundId && !foundName)
            return copyIdentity();
        guessIdentity();
        guessDetails();
    }

private:
    struct Candidate : HeadingHint {
        std::size_t at = 0;
    };

    bool isOpen(std::size_t at) const
    {
        return !m_sheet.columns[at].field && m_sheet.columns[at].basis == SheetColumn::Basis::Heading;
    }

    bool isFor(std::size_t at, std::string_view fields) const
    {
        return m_sheet.columns[at].field && isAmong(m_sheet.columns[at].field->name, fields);
    }

    /// The open ones that suggest any of these paths.
    std::vector<Candidate> candidatesFor(std::string_view paths) const
    {
        std::vector<Candidate> found;
        std::ranges::copy_if(m_candidates, std::back_inserter(found),
                             [&](const Candidate& one) { return isOpen(one.at) && isAmong(one.path, paths); });
        return found;
    }

    void take(std::size_t at, std::string_view path)
    {
        std::ignore = assign(m_sheet.columns[at], path, SheetColumn::Basis::Guess); // every hint is a valid path
    }

    KeySet keysIn(std::size_t at) const
    {
        KeySet keys;
        for (const Row& row : m_sheet.rows) {
            if (const std::string_view cell = cellAt(row, at); !cell.empty())
                keys.insert(lookUpKey(cell));
        }
        return keys;
    }

    static void addMentions(KeySet& mentions, std::string_view cell)
    {
        for (const std::string_view item : listedIn(withoutEnclosingBrackets(cell))) {
            if (std::string key = lookUpKey(item); !meansNone(key))
                mentions.insert(std::move(key));
        }
    }

    /// Whether the column lists any of these, which are as `spellingKey` gives them. Numbers count only if its heading
    /// leaves no doubt.
    bool mentionsAny(const Candidate& candidate, const KeySet& keys) const
    {
        KeySet mentions;
        for (const Row& row : m_sheet.rows)
            addMentions(mentions, cellAt(row, candidate.at));
        return std::ranges::any_of(mentions, [&](const std::string& key) {
            const std::string spelt = spellingKey(key);
            return keys.contains(spelt) && (candidate.strength != HeadingHint::Strength::Faint || !isAllDigits(spelt));
        });
    }

    std::vector<std::string_view> linkCells() const
    {
        std::vector<std::string_view> cells;
        for (const Row& row : m_sheet.rows) {
            for (std::size_t at = 0; at < row.cells.size(); ++at) {
                if (isFor(at, "requires requires_any neighbours"))
                    cells.emplace_back(row.cells[at]);
            }
        }
        return cells;
    }

    KeySet allMentions() const
    {
        KeySet mentions;
        for (const std::string_view cell : linkCells())
            addMentions(mentions, cell);
        return mentions;
    }

    std::ptrdiff_t countHeld(std::size_t at, const KeySet& mentions) const
    {
        return std::ranges::count_if(keysIn(at), [&](const std::string& key) { return mentions.contains(key); });
    }

    /// What the columns of links list, and no id or name is.
    KeySet unexplainedMentions() const
    {
        KeySet mentions = allMentions();
        for (const Row& row : m_sheet.rows) {
            // In pieces, since a name may hold a comma.
            KeySet own;
            addMentions(own, m_sheet.cell(row, "id"));
            addMentions(own, m_sheet.cell(row, "name"));
            for (const std::string& key : own)
                mentions.erase(key);
        }
        return mentions;
    }

    void guessLinks()
    {
        KeySet rows;
        const auto addRows = [&](std::size_t at) {
            std::ranges::transform(keysIn(at), std::inserter(rows, rows.end()), spellingKey);
        };
        for (std::size_t at = 0; at < m_sheet.columns.size(); ++at) {
            if (isFor(at, "id name"))
                addRows(at);
        }
        for (const Candidate& candidate : candidatesFor("id name"))
            addRows(candidate.at);
        const bool isChosen = std::ranges::any_of(m_sheet.columns, [](const SheetColumn& column) {
            return column.basis == SheetColumn::Basis::Choice && column.path() == "requires";
        });
        for (const Candidate& candidate : candidatesFor(isChosen ? "requires_any" : "requires requires_any")) {
            if (candidate.strength == HeadingHint::Strength::Sure || mentionsAny(candidate, rows))
                take(candidate.at, candidate.path);
        }
        for (const Candidate& candidate : candidatesFor("excludes")) {
            if (!m_sheet.hasColumn("excludes") && mentionsAny(candidate, rows))
                take(candidate.at, candidate.path);
        }
        for (std::size_t at = 0; at < m_sheet.columns.size(); ++at) {
            if (isFor(at, "needs") && m_sheet.columns[at].basis == SheetColumn::Basis::Heading && !hasLinks() &&
                mentionsAny({{"requires", HeadingHint::Strength::Faint}, at}, rows))
                take(at, "requires");
        }
        // No row may have a prerequisite yet.
        for (const Candidate& candidate : candidatesFor("requires")) {
            if (!hasLinks() && candidate.strength == HeadingHint::Strength::Likely)
                take(candidate.at, candidate.path);
        }
    }

    bool hasLinks() const
    {
        return m_sheet.hasColumn("requires") || m_sheet.hasColumn("requires_any") || m_sheet.hasColumn("neighbours");
    }

    /// Gives the field to the column that holds most of what is mentioned. False if none holds any.
    bool takeMentioned(std::string_view field, const KeySet& mentions)
    {
        std::optional<std::size_t> best;
        std::ptrdiff_t most = 0;
        for (const Candidate& candidate : candidatesFor(m_sheet.hasColumn(field) || mentions.empty() ? "" : field)) {
            if (const std::ptrdiff_t held = countHeld(candidate.at, mentions); held > most) {
                most = held;
                best = candidate.at;
            }
        }
        if (best)
            take(*best, field);
        return best.has_value();
    }

    /// A database's `id` gives way to a `slug` or a `key`, if those are what the links list.
    bool replaceUncitedIds(const KeySet& unexplained)
    {
        const auto ids = std::ranges::find(m_sheet.columns, "id", &SheetColumn::path);
        if (ids == m_sheet.columns.end() || ids->basis != SheetColumn::Basis::Heading || unexplained.empty() ||
            countHeld(ids - m_sheet.columns.begin(), allMentions()) > 0)
            return false;
        SheetColumn before = *ids;
        keepAsData(*ids);
        if (takeMentioned("id", unexplained))
            return true;
        *ids = std::move(before);
        return false;
    }

    /// Whether nearly every row has a cell of its own there. A row of totals may not.
    bool tellsRowsApart(std::size_t at) const
    {
        const auto filled =
            std::ranges::count_if(m_sheet.rows, [at](const Row& row) { return !cellAt(row, at).empty(); });
        return filled + 1 >= std::ssize(m_sheet.rows) && std::ssize(keysIn(at)) == filled;
    }

    bool holdsWords(std::size_t at) const { return !std::ranges::all_of(keysIn(at), isAllDigits); }

    /// Whatever the game calls its skills, such as `Building`, the prerequisites show which column names them.
    void takeNamesUnderAnyHeading()
    {
        const KeySet mentions = allMentions();
        for (std::size_t at = 0; at < std::min(m_sheet.columns.size(), mostCandidates); ++at) {
            if (isOpen(at) && countHeld(at, mentions) > 0 && holdsWords(at) && tellsRowsApart(at))
                return take(at, "name");
        }
    }

    void guessIdentity()
    {
        const auto takeFirst = [this](std::string_view field, HeadingHint::Strength least, const auto& suits) {
            for (const Candidate& candidate : candidatesFor(field)) {
                if (!m_sheet.hasColumn(field) && candidate.strength >= least && suits(candidate.at))
                    take(candidate.at, field);
            }
        };
        const auto isApart = [this](std::size_t at) { return tellsRowsApart(at); };
        takeFirst("name", HeadingHint::Strength::Likely, [this](std::size_t at) { return holdsWords(at); });
        // Only an update lacks links. Its mod may have ids that were made from the names.
        if (!m_sheet.hasColumn("name") || hasLinks()) {
            takeFirst("id", HeadingHint::Strength::Likely, [&](std::size_t at) {
                // A running number changes as rows come and go.
                const bool counts = isAmong(content::lowered(m_sheet.columns[at].key), "no number index");
                return isApart(at) && !(counts && m_sheet.hasColumn("name"));
            });
        }
        takeFirst("name", HeadingHint::Strength::Faint, [&](std::size_t at) { return holdsWords(at) && isApart(at); });
        if (!m_sheet.hasColumn("name"))
            takeFirst("id", HeadingHint::Strength::Faint, isApart);
        if (!m_sheet.hasColumn("name") && !m_sheet.hasColumn("id"))
            takeNamesUnderAnyHeading();
    }

    bool holdsWholeNumbers(std::size_t at, int least) const
    {
        return std::ranges::all_of(keysIn(at), [least](const std::string& key) {
            constexpr std::size_t mostDigits = 9;
            return isAllDigits(key) && key.size() <= mostDigits && std::stoi(key) >= least;
        });
    }

    void guessDetails()
    {
        constexpr std::size_t mostRankDigits = 4;
        for (const Candidate& candidate : candidatesFor("description icon discipline ranks cost needs.level")) {
            const bool isRanks = candidate.path == "ranks";
            const auto isTooMany = [](const std::string& key) { return key.size() > mostRankDigits; };
            const bool suits = isAmong(candidate.path, "description icon discipline") ||
                               (holdsWholeNumbers(candidate.at, isRanks ? 1 : 0) &&
                                !(isRanks && std::ranges::any_of(keysIn(candidate.at), isTooMany)));
            if (suits && !m_sheet.hasColumn(content::splitPath(candidate.path).first))
                take(candidate.at, candidate.path);
        }
    }

    /// Whether a link spells a row as this column does and its name does not, as with `FIRE` beside `Fire`.
    bool isCitedToTheLetter(std::size_t at) const
    {
        std::unordered_set<std::string_view> spellings;
        for (const std::string_view cell : linkCells()) {
            for (const std::string_view item : listedIn(cell))
                spellings.insert(item);
        }
        spellings.erase("");
        return std::ranges::any_of(m_sheet.rows, [&](const Row& row) {
            return spellings.contains(cellAt(row, at)) &&
                   cellAt(row, at) != content::trimmed(m_sheet.cell(row, "name"));
        });
    }

    /// Fills in a missing `id` or `name`, and takes nothing out of `data`.
    void copyIdentity()
    {
        for (const Candidate& candidate : candidatesFor("id name")) {
            if (m_sheet.hasColumn(candidate.path) || candidate.strength == HeadingHint::Strength::Faint ||
                !holdsWords(candidate.at))
                continue;
            if (candidate.path == "name" || (tellsRowsApart(candidate.at) && isCitedToTheLetter(candidate.at))) {
                m_sheet.columns[candidate.at].copyKey = m_sheet.columns[candidate.at].key;
                take(candidate.at, candidate.path);
            }
        }
    }

    Sheet& m_sheet;
    std::vector<Candidate> m_candidates;
};

} // namespace

void guessColumns(Sheet& sheet, Guessing guessing)
{
    ColumnGuesser(sheet).run(guessing);
}

} // namespace espalier::bridges
