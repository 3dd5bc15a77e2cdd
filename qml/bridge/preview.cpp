#include "qml/bridge/preview.h"

namespace espalier::qml {

Preview::Preview(QObject* parent) : QObject(parent) {}

void Preview::setPage(Page page)
{
    if (std::exchange(m_page, page) == page)
        return;
    wakeShownPage();
    Q_EMIT pageChanged();
}

void Preview::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) == shown)
        return;
    wakeShownPage();
    Q_EMIT shownChanged();
}

void Preview::setFocused(bool focused)
{
    if (std::exchange(m_focused, focused) != focused)
        Q_EMIT focusedChanged();
}

void Preview::setPalette(const QPalette& palette)
{
    m_palette = palette;
    Q_EMIT paletteChanged();
}

void Preview::wakeShownPage()
{
    m_skillMenu.setAwake(m_shown && m_page == SkillsPage);
    m_spells.setAwake(m_shown && m_page == SpellsPage);
}

} // namespace espalier::qml
