#pragma once

#include "model/balance/program/program.h"

namespace espalier::balance {

/// Sets a program's variables one after another, each once its requirements hold. The program must outlive it.
class Ascent {
public:
    explicit Ascent(const Program& program);

    /// All that can be set among those marked, whatever the capacities. Picks are left out.
    const Selection& reach(const std::vector<bool>& isAllowed);
    /// A build within the capacities. It always sets the open variable with the highest priority, and none whose
    /// priority is 0 or less. Each choice node gets the option whose pick has the highest.
    const Selection& climb(std::span<const double> priorities);

    /// These two tell of the last selection.
    bool isSet(int variable) const { return m_isSet[variable]; }
    bool isOpen(int variable) const { return m_unmet[variable] == 0; }

private:
    struct Use {
        int index = 0; ///< of a requirement or a capacity
        double weight = 0;
    };

    template <typename OnOpen>
    void restart(const OnOpen& onOpen);
    template <typename OnOpen>
    void set(int variable, const OnOpen& onOpen);
    bool reserveRoom(int variable);
    void addPicks(std::span<const double> priorities);

    const Program& m_program;
    std::vector<std::vector<Use>> m_requirementUses; ///< by variable
    std::vector<std::vector<Use>> m_capacityUses;
    std::vector<int> m_owners; ///< by requirement
    std::vector<double> m_needed;
    std::vector<int> m_requirementCounts;

    std::vector<double> m_lacking;
    std::vector<int> m_unmet;
    std::vector<double> m_room;
    std::vector<bool> m_isSet;
    Selection m_selection;
};

} // namespace espalier::balance
