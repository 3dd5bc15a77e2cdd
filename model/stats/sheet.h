#pragma once

#include "model/progress/progress.h"
#include "model/stats/stat_graph.h"

namespace espalier::stats {

/// What a stat comes from.
struct Breakdown {
    enum class Origin : std::uint8_t { Base, Counter, Formula };

    struct Source {
        int skill = content::none;
        int option = content::none; ///< `none` for the skill's own effect
        int rank = 0;
        Amounts amounts;
    };

    Origin origin = Origin::Base;
    double base = 0;
    std::vector<Source> sources; ///< in the order of the skills
    Amounts total;
    bool held = false; ///< `min` or `max` changed the value
    double value = 0;
};

struct Change {
    int stat = content::none;
    double before = 0;
    double after = 0;

    bool operator==(const Change&) const = default;
};

/// One player's stats. Each is summed afresh, in the order of the skills, whenever one of its effects changes, so no
/// bit of it depends on what was taken or refunded first. The content must outlive it; copies share the graph.
class Sheet {
public:
    /// For a player who has nothing.
    explicit Sheet(const content::Content& content);
    explicit Sheet(std::shared_ptr<const StatGraph> graph);
    explicit Sheet(const progress::Progress& progress);

    const StatGraph& graph() const { return *m_graph; }

    /// Catches up with a player of the same content, and works out only the stats that changed.
    void follow(const progress::Progress& progress);
    /// Gives a skill a rank and an option, whatever the rules say. It does not allocate.
    void set(int skill, int rank, int option = 0);

    /// By index into Content::stats. All are finite.
    std::span<const double> values() const { return m_values; }
    double operator[](int stat) const { return m_values[stat]; }
    /// False if its formula or its result counted as 0 for being no finite number.
    bool isFinite(int stat) const { return m_states[stat].finite; }
    /// The stat's `base`, or the counter that replaces it.
    double baseOf(int stat) const;
    /// All the effects on it together.
    const Amounts& totalOf(int stat) const { return m_states[stat].total; }
    Breakdown breakdownOf(int stat) const;

    /// The stats with a further rank for each take, whatever the rules say. A take that names an
    /// option also swaps to it.
    Sheet after(std::span<const content::Take> takes) const;
    std::vector<Change> changesAfter(std::span<const content::Take> takes) const;

private:
    struct State {
        std::optional<double> counter;
        Amounts total;
        bool finite = true;
        bool totalIsStale = false;
        bool valueIsStale = true;
    };

    void hold(int skill, progress::Owned held);
    void supply(const progress::Supplies& supplies);
    void settle();

    std::shared_ptr<const StatGraph> m_graph;
    progress::Supplies m_supplies;
    progress::ChangeTracker m_tracker;
    bool m_wasSet = false; ///< so that m_held may differ from what the tracker saw
    std::vector<progress::Owned> m_held;
    std::vector<Amounts> m_amounts; ///< by term
    std::vector<State> m_states;
    std::vector<double> m_values;
};

/// The stats that differ between two lists of all of them.
std::vector<Change> changesBetween(std::span<const double> before, std::span<const double> after);

} // namespace espalier::stats
