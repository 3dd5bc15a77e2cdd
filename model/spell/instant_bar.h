#pragma once

#include "model/spell/rules/rule_table.h"

#include <memory>

namespace espalier::spell {

enum class FixKind { Combine, Cancel, Absorb, Limit, Overflow };

/// "combine", "cancel", "absorb", "limit" or "overflow".
const char* nameOf(FixKind kind);

/// One change that the instant bar made after a press. Positions refer to `before`.
struct Fix {
    FixKind kind = FixKind::Overflow;
    int rule = -1; ///< -1 for Overflow.
    Bar before;
    Positions parts = 0;   ///< All that took part.
    Positions removed = 0; ///< Those of the parts that went.
    int product = -1;      ///< What the oldest part became, for Combine.
};

struct Cast {
    int spell = -1; ///< -1 if the elements were cast raw.
    Bar elements;
};

/// The bar that applies the rules at once and alone decides what is cast. A press allocates nothing.
class InstantBar {
public:
    /// Starts with the elements and spells locked that the table marks so. Rules that `bar` breaks are
    /// applied at the first press.
    explicit InstantBar(std::shared_ptr<const RuleTable> table, const Bar& bar = {});

    const RuleTable& table() const { return *m_table; }
    const Bar& bar() const { return m_bar; }

    /// False, with no change to the bar, if there is no such element or it is locked.
    bool press(int element);
    /// What the last press fixed, in order.
    std::span<const Fix> fixes() const { return std::span(m_fixes).first(m_fixCount); }
    /// Whether the element of the last press was turned away by a full bar or a limit.
    bool refusedPress() const;

    /// The spell that a cast with one of the table's modes would give now, or -1.
    int spell(int mode = 0) const;
    Cast cast(int mode = 0);
    void clear() { m_bar.clear(); }

    /// Restores an earlier bar, which must have come about under the present locks.
    void rewind(const Bar& bar) { m_bar = bar; }

    /// A locked element can be neither pressed nor made by a rule.
    void setElementLocked(int element, bool locked);
    void setSpellLocked(int spell, bool locked) { m_lockedSpells[spell] = locked; }
    bool isElementLocked(int element) const { return m_lockedElements[element]; }
    void unlockAll();

    /// All the work that presses and casts have taken so far.
    Work work() const { return m_work; }

private:
    /// A broken rule, and the positions that break it.
    struct Breach {
        int rule = -1;
        Positions parts = 0;
    };

    Breach firstBreach(Positions suspects, Positions usable, Positions required);
    Fix& record(FixKind kind, int rule, Positions parts);
    const Fix& applyRule(const Breach& breach);

    std::shared_ptr<const RuleTable> m_table;
    Bar m_bar;
    bool m_mayHoldBreach = true;
    std::array<Fix, barCapacity> m_fixes; // each fix removes an element
    int m_fixCount = 0;
    std::vector<bool> m_lockedElements;
    std::vector<bool> m_lockedSpells;
    mutable Work m_work = 0;
};

} // namespace espalier::spell
