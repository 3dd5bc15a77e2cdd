#pragma once

#include "qml/bridge/player.h"
#include "qml/bridge/skilltree/skill_menu.h"
#include "qml/bridge/spellbar/spell_driver.h"

#include <QPalette>
#include <QtQml/qqmlregistration.h>

namespace espalier::qml {

/// The one object through which the preview's QML reaches the model.
class Preview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("PreviewWidget makes it")
    Q_PROPERTY(Page page READ page WRITE setPage NOTIFY pageChanged FINAL)
    Q_PROPERTY(bool hasSpells READ hasSpells NOTIFY pageChanged FINAL)
    Q_PROPERTY(QAbstractListModel* languages READ languages CONSTANT FINAL)
    Q_PROPERTY(QString languageName MEMBER m_languageName NOTIFY languagesChanged FINAL)
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged FINAL)
    Q_PROPERTY(bool focused READ isFocused NOTIFY focusedChanged FINAL)
    Q_PROPERTY(bool dark READ isDark NOTIFY paletteChanged FINAL)
    Q_PROPERTY(QColor window READ window NOTIFY paletteChanged FINAL)
    Q_PROPERTY(QColor base READ base NOTIFY paletteChanged FINAL)
    Q_PROPERTY(QColor text READ text NOTIFY paletteChanged FINAL)
    Q_PROPERTY(QColor highlight READ highlight NOTIFY paletteChanged FINAL)
    Q_PROPERTY(espalier::qml::SkillMenu* skillMenu READ skillMenu CONSTANT FINAL)
    Q_PROPERTY(espalier::qml::SpellPlayground* spells READ spells CONSTANT FINAL)
    Q_PROPERTY(espalier::qml::SpellDriver* spellDriver READ spellDriver CONSTANT FINAL)

public:
    enum Page { SkillsPage, SpellsPage };
    Q_ENUM(Page)

    explicit Preview(QObject* parent = nullptr);

    Player* player() { return &m_player; }
    SkillMenu* skillMenu() { return &m_skillMenu; }
    SpellPlayground* spells() { return &m_spells; }
    SpellDriver* spellDriver() { return &m_spellDriver; }

    /// The page that was asked for, unless that is the Spells page of content without any.
    Page page() const { return m_hasSpells ? m_page : SkillsPage; }
    void setPage(Page page);
    bool hasSpells() const { return m_hasSpells; }

    /// Empty unless the mods have translations.
    QAbstractListModel* languages() { return &m_languages; }
    Q_INVOKABLE void chooseLanguage(const QString& language) { m_player.setLanguage(language.toStdString()); }

    bool isShown() const { return m_shown; }
    void setShown(bool shown);
    bool isFocused() const { return m_focused; }
    void setFocused(bool focused);

    void setPalette(const QPalette& palette);
    bool isDark() const { return window().lightness() < 128; }
    QColor window() const { return m_palette.color(QPalette::Active, QPalette::Window); }
    QColor base() const { return m_palette.color(QPalette::Active, QPalette::Base); }
    QColor text() const { return m_palette.color(QPalette::Active, QPalette::Text); }
    QColor highlight() const { return m_palette.color(QPalette::Active, QPalette::Highlight); }

Q_SIGNALS:
    void pageChanged();
    void languagesChanged();
    void shownChanged();
    void focusedChanged();
    void paletteChanged();

private:
    void followContent();
    void fillLanguages();
    void wakeShownPage();

    Player m_player;
    SkillMenu m_skillMenu{m_player};
    SpellPlayground m_spells{m_player, this};
    SpellDriver m_spellDriver{m_spells, this};
    Page m_page = SkillsPage;
    bool m_hasSpells = false;
    KeyedListModel m_languages{choiceRoles()};
    QString m_languageName;
    bool m_shown = false;
    bool m_focused = false;
    QPalette m_palette;
};

} // namespace espalier::qml
