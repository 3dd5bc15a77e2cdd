#include "qml/bridge/preview.h"

#include <QLocale>

#include <utility>

namespace espalier::qml {

Preview::Preview(QObject* parent) : QObject(parent)
{
    connect(&m_player, &Player::contentChanged, this, &Preview::followContent);
}

void Preview::followContent()
{
    fillLanguages();
    const bool hasSpells = !m_player.content()->elements.empty() || !m_player.content()->spells.empty();
    if (std::exchange(m_hasSpells, hasSpells) == hasSpells)
        return;
    wakeShownPage();
    Q_EMIT pageChanged();
}

void Preview::fillLanguages()
{
    QList<KeyedListModel::Row> rows;
    QString name;
    const auto add = [&](const std::string& language, const QString& title) {
        const bool isChosen = language == m_player.language();
        rows.append({QString::fromStdString(language), title, QString(), QString(), isChosen});
        if (isChosen || name.isEmpty())
            name = title;
    };
    for (const std::string& language : m_player.content()->languages) {
        if (rows.isEmpty())
            add({}, tr("Original"));
        const QString code = QString::fromStdString(language);
        const QString native = QLocale(code).nativeLanguageName();
        add(language, native.isEmpty() ? code : tr("%1 (%2)").arg(native, code));
    }
    m_languages.setRows(rows);
    if (std::exchange(m_languageName, name) != name)
        Q_EMIT languagesChanged();
}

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
    m_skillMenu.setAwake(m_shown && page() == SkillsPage);
    m_spells.setAwake(m_shown && m_page == SpellsPage);
}

} // namespace espalier::qml
