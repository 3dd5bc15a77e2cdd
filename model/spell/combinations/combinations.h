#pragma once

#include "model/spell/explorer/explorer.h"
#include "model/stats/sheet.h"

#include <span>
#include <string_view>
#include <vector>

namespace espalier::spell {

/// Every bar that can be reached with nothing locked, and what one cast button makes of it for one player. A row is
/// an index into ReachableBars. The content must outlive it.
class Combinations {
public:
    /// A mode that the table lacks casts every bar raw.
    Combinations(const stats::Sheet& player, std::string_view mode, const ExploreOptions& options = {});

    const content::Content& content() const { return *m_content; }
    const RuleTable& table() const { return *m_table; }
    int size() const { return static_cast<int>(m_rows.size()); }
    /// If false, the list hit its bound or was stopped, and holds the bars that take the fewest presses.
    bool isComplete() const { return m_reached.complete && size() == m_reached.bars.size(); }

    Bar barAt(int row) const { return m_reached.bars.at(row); }
    /// A shortest sequence.
    Sequence pressesAt(int row) const { return m_reached.sequenceTo(m_reached.steps[row]); }
    int pressCountAt(int row) const { return m_rows[row].presses; }
    /// -1 for a raw cast.
    int spellAt(int row) const { return m_rows[row].spell; }
    /// By index into Content::stats.
    double statAt(int row, int stat) const;

    /// The stats that some element or spell changes, ascending.
    std::span<const int> varyingStats() const { return m_varying; }

    /// Rows that have the same effects share an outcome. Outcomes are numbered in the order of their first rows.
    int outcomeAt(int row) const { return m_rows[row].outcome; }
    int outcomeCount() const { return static_cast<int>(m_firstRows.size()); }
    int firstRowOf(int outcome) const { return m_firstRows[outcome]; }
    /// In the order of varyingStats().
    std::span<const double> valuesOf(int outcome) const
    {
        return std::span(m_values).subspan(outcome * m_varying.size(), m_varying.size());
    }

private:
    struct Row {
        int presses = 0;
        int spell = -1;
        int outcome = 0;
    };

    const content::Content* m_content;
    std::shared_ptr<const RuleTable> m_table;
    ReachableBars m_reached;
    std::vector<Row> m_rows;
    std::vector<int> m_firstRows;
    std::vector<double> m_playerStats;
    std::vector<int> m_varying;
    std::vector<int> m_columns; ///< By stat: its place in m_varying, or -1.
    std::vector<double> m_values;
};

} // namespace espalier::spell
