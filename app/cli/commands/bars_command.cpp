#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "app/cli/player.h"
#include "app/cli/terminal.h"
#include "model/content/value_json.h"
#include "model/spell/combinations/combinations_csv.h"
#include "model/spell/combinations/row_filter.h"
#include "model/spell/from_content.h"
#include "model/stats/stat_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

namespace espalier::cli {
namespace {

/// Prints row by row, since a million bars as one Value would take gigabytes.
class BarsJsonPrinter {
public:
    explicit BarsJsonPrinter(const spell::Combinations& combinations)
        : m_combinations(combinations), m_content(combinations.content()), m_elements(quotedIds(m_content.elements)),
          m_spells(quotedIds(m_content.spells))
    {
    }

    void print()
    {
        writeText(stdout, fmt::format(R"({{"complete":{},"bars":[)", m_combinations.isComplete()));
        for (int row = 0; row < m_combinations.size(); ++row) {
            const int spell = m_combinations.spellAt(row);
            const std::string item =
                fmt::format(R"({}{{"bar":[{}],"press":[{}],"spell":{},"stats":{}}})", row == 0 ? "" : ",",
                            listed(m_combinations.barAt(row)), listed(m_combinations.pressesAt(row)),
                            spell < 0 ? std::string_view("null") : std::string_view(m_spells[spell]), statsAt(row));
            writeText(stdout, item);
        }
        writeText(stdout, "]}\n");
    }

private:
    template <typename Entries>
    static std::vector<std::string> quotedIds(const Entries& entries)
    {
        std::vector<std::string> ids;
        ids.reserve(entries.size());
        for (const content::Entry& entry : entries)
            ids.push_back(content::toJsonText(content::Value::ofText(entry.id)));
        return ids;
    }

    std::string listed(std::span<const int> elements) const
    {
        std::string text;
        for (const int element : elements)
            text.append(text.empty() ? "" : ",").append(m_elements[element]);
        return text;
    }

    const std::string& statsAt(int row)
    {
        const int outcome = m_combinations.outcomeAt(row);
        auto& [cached, text] = m_recentStats[outcome % m_recentStats.size()];
        if (text.empty() || cached != outcome) {
            std::vector<double> values(m_content.stats.size());
            for (int stat = 0; stat < std::ssize(values); ++stat)
                values[stat] = m_combinations.statAt(row, stat);
            cached = outcome;
            text = content::toJsonText(statsValue(m_content, values));
        }
        return text;
    }

    const spell::Combinations& m_combinations;
    const content::Content& m_content;
    std::vector<std::string> m_elements;
    std::vector<std::string> m_spells;
    std::vector<std::pair<int, std::string>> m_recentStats{4096}; // by outcome
};

void printBarLines(const spell::Combinations& combinations)
{
    const content::Content& content = combinations.content();
    for (int row = 0; row < combinations.size(); ++row) {
        std::string line = fmt::format("{:12}  [{}]", spell::keysOf(content, combinations.pressesAt(row)),
                                       fmt::join(spell::idsOf(content, combinations.barAt(row)), ", "));
        if (const int spell = combinations.spellAt(row); spell >= 0)
            line += "  " + content.spells[spell].id;
        for (const int stat : combinations.varyingStats()) {
            line += fmt::format("  {}={}", content.stats[stat].id, stats::numberText(combinations.statAt(row, stat)));
        }
        print(line);
    }
    print(fmt::format("reachable bars: {}{}", combinations.isComplete() ? "" : "at least ", combinations.size()));
}

} // namespace

Status runBars(const BarsArguments& arguments)
{
    const auto game = loadGame(arguments.mods, arguments.player, reportReadingErrors);
    if (!game)
        return game.error();
    const std::optional<Player> player = playerOf(*game, arguments.player);
    if (!player)
        return Status::Failed;
    const bool isPlayerAsAsked = reportRefusals(*player) == Status::Fine;

    const spell::Combinations combinations(stats::Sheet(player->progress), arguments.mode);
    if (combinations.table().findMode(arguments.mode) < 0)
        warnOfUnknownMode(arguments.mode);
    if (!combinations.isComplete()) {
        tell("espalier: warning: the rule table is too large to explore, so only the bars that take the fewest "
             "presses are listed [not-analysed]");
    }
    if (arguments.json)
        BarsJsonPrinter(combinations).print();
    else if (arguments.csv)
        spell::writeCsv(combinations, spell::rowsMatching(combinations, {}), print);
    else
        printBarLines(combinations);
    return isPlayerAsAsked ? game->status : Status::Failed;
}

} // namespace espalier::cli
