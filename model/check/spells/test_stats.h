#pragma once

#include "model/spell/rules/work.h"
#include "model/stats/cast_stats.h"

#include <set>

namespace espalier::check {

/// Judges what a content's spell tests say of the player and of the cast's stats. The content must outlive it.
class TestStats {
public:
    struct Verdict {
        std::vector<std::string> faults;
        std::vector<std::string> ids; ///< of the skills and stats at fault
        std::vector<int> notFinite;   ///< stats that counted as 0 in this cast, and in no earlier one
    };

    explicit TestStats(const content::Content& content) : m_content(content) {}

    /// Finds nothing where an error elsewhere may be the cause.
    Verdict judge(const content::Test& test, std::span<const int> bar, int spell);
    spell::Work work() const { return m_work; }

private:
    bool hasSoundStats() const;
    bool hasSoundSkills(const content::Test& test) const;
    /// False, with a fault, if a take is refused.
    bool play(const content::Test& test, stats::Sheet& sheet, Verdict& verdict);

    const content::Content& m_content;
    std::optional<stats::Sheet> m_newSheet; ///< these two are made when first needed
    std::optional<progress::Progress> m_newPlayer;
    bool m_soundStats = false;
    std::set<int> m_notFinite;
    spell::Work m_work = 0;
};

} // namespace espalier::check
