#include "model/spell/spellbar.h"

namespace espalier::spell {

Spellbar::Spellbar(std::shared_ptr<const RuleTable> table, const Timing& timing, const Bar& bar)
    : m_instant(std::move(table), bar), m_animated(m_instant.table().slots(), timing, m_instant.bar())
{
}

bool Spellbar::press(int element)
{
    if (!m_instant.press(element))
        return false;
    m_animated.press(element, m_instant.fixes());
    return true;
}

Cast Spellbar::cast(int mode)
{
    const Cast result = m_instant.cast(mode);
    if (m_instant.bar().empty())
        m_animated.cast();
    return result;
}

void Spellbar::clear()
{
    m_instant.clear();
    m_animated.clear();
}

} // namespace espalier::spell
