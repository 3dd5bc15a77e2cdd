#pragma once

#include "model/spell/animated_bar.h"
#include "model/spell/instant_bar.h"

namespace espalier::spell {

/// The two bars, kept in step. This is what a game drives.
class Spellbar {
public:
    /// Starts at rest with `bar`, and with the elements and spells locked that the table marks so.
    explicit Spellbar(std::shared_ptr<const RuleTable> table, const Timing& timing = {}, const Bar& bar = {});

    const RuleTable& table() const { return m_instant.table(); }
    const InstantBar& instant() const { return m_instant; }
    const AnimatedBar& animated() const { return m_animated; }

    /// False if there is no such element or it is locked.
    bool press(int element);
    /// Takes effect at once, whatever is still playing. `mode` is an index into the table's modes.
    Cast cast(int mode = 0);
    void clear();
    void advance(double seconds) { m_animated.advance(seconds); }

    void setTiming(const Timing& timing) { m_animated.setTiming(timing); }
    void setElementLocked(int element, bool locked) { m_instant.setElementLocked(element, locked); }
    void setSpellLocked(int spell, bool locked) { m_instant.setSpellLocked(spell, locked); }
    void unlockAll() { m_instant.unlockAll(); }

private:
    InstantBar m_instant;
    AnimatedBar m_animated;
};

} // namespace espalier::spell
