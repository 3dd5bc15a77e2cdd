#pragma once

#include "model/content/content.h"
#include "model/spell/spellbar.h"
#include "model/stats/cast_stats.h"
#include "qml/bridge/spellbar/fix_log.h"
#include "qml/bridge/spellbar/spell_keys.h"

#include <QColor>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace espalier::qml {

class Player;

/// The colour of an element's look.
QColor colorOf(const content::Element& element);

/// Both spellbars, on the rules as they stand in the editor.
///
/// QML gets an element or a spell as a "look": a map of `index`, `id`, `name`, `icon` and `color`, and for an element
/// `key` and `locked`. An empty map stands for none.
class SpellPlayground : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Preview has it")
    Q_PROPERTY(int slotCount READ slotCount NOTIFY tableChanged FINAL)
    Q_PROPERTY(QVariantList keys READ keys NOTIFY keysChanged FINAL)
    Q_PROPERTY(QVariantList modes READ modes NOTIFY modesChanged FINAL)
    Q_PROPERTY(QString clearKey READ clearKey NOTIFY tableChanged FINAL)
    Q_PROPERTY(QVariantMap settings READ settings NOTIFY settingsChanged FINAL)
    Q_PROPERTY(bool followsSkills READ followsSkills WRITE setFollowsSkills NOTIFY followsSkillsChanged FINAL)
    Q_PROPERTY(QVariantList instantBar READ instantBar NOTIFY barChanged FINAL)
    Q_PROPERTY(QStringList readySpells READ readySpells NOTIFY barChanged FINAL)
    Q_PROPERTY(QVariantList readyStats READ readyStats NOTIFY barChanged FINAL)
    Q_PROPERTY(QVariantMap lastCast READ lastCast NOTIFY lastCastChanged FINAL)
    Q_PROPERTY(qreal castProgress READ castProgress NOTIFY animated FINAL)
    Q_PROPERTY(qreal speed READ speed NOTIFY animated FINAL)
    Q_PROPERTY(bool atRest READ isAtRest NOTIFY animated FINAL)
    Q_PROPERTY(QAbstractItemModel* tokens READ tokens CONSTANT FINAL)
    Q_PROPERTY(QAbstractItemModel* log READ log CONSTANT FINAL)

public:
    explicit SpellPlayground(Player& player, QObject* parent = nullptr);

    /// While it is not awake it only notes changes of the content, and takes them on when it is next used.
    void setAwake(bool awake);
    void catchUp();

    const content::Content& shown() const { return *m_shown; }
    const spell::Spellbar& bar() const { return m_bar; }
    /// The elements of the animated bar. The bar and the orbit both draw this one model.
    QAbstractItemModel* tokens() { return &m_tokens; }
    QAbstractItemModel* log() { return &m_log; }

    int slotCount() const { return m_bar.table().slots(); }
    /// The looks of the elements that have a key.
    QVariantList keys() const { return m_keys; }
    /// The cast buttons, each a map of `id`, `name` and `key`. The main one is first.
    QVariantList modes() const { return m_modes; }
    /// Empty if the mod leaves no key for it.
    QString clearKey() const { return clearKeyOf(m_bar.table()).name; }
    /// The fields of `spellbar`, as text.
    QVariantMap settings() const { return m_settings; }
    QVariantList instantBar() const;
    /// For each mode, the name of the spell that it would cast now.
    QStringList readySpells() const;
    /// For each mode, the stats that casts change as they would be now: maps of `name`, `text` and `changed`.
    QVariantList readyStats() const;
    QVariantMap lastCast() const { return m_lastCast; }
    /// Of the cast effect, from 0 to 1.
    qreal castProgress() const { return m_castProgress; }
    qreal speed() const { return m_bar.animated().speed(); }
    bool isAtRest() const { return m_bar.animated().atRest() && m_castProgress >= 1; }

    bool followsSkills() const { return m_followsSkills; }
    void setFollowsSkills(bool follows);

    /// The element on the key of a key event, or -1.
    Q_INVOKABLE int elementForKey(int key, const QString& text) const { return elementOnKey(m_bar.table(), key, text); }
    /// Likewise for a cast mode.
    Q_INVOKABLE int modeForKey(int key, const QString& text) const
    {
        return m_modeKeys.modeOn(m_bar.table(), key, text);
    }
    Q_INVOKABLE bool isClearKey(int key) const { return clearKeyOf(m_bar.table()).matches(key); }

    /// An easing, by its place in the list of them, as points that climb across a box.
    Q_INVOKABLE QVariantList curveOf(int easing, qreal width, qreal height) const;
    /// The icon of an element, or else its stand-in.
    std::shared_ptr<const std::string> iconOf(int element) const;

    bool press(int element);
    bool cast(int mode);
    void clear();
    void advance(double seconds);

Q_SIGNALS:
    void tableChanged();
    void keysChanged();
    void modesChanged();
    void settingsChanged();
    void followsSkillsChanged();
    void barChanged();
    void lastCastChanged();
    void animated();
    void pressed(int element);

    /// Requests to the editor.
    void ruleRequested(const QString& id);
    /// An empty value unsets the field.
    void tuneRequested(const QString& field, const QString& value);

private:
    void noteChange();
    void adoptTable(const content::Content& before);
    void applyLocks();
    void showModes();
    void showTokens();
    QVariantMap lookOf(const content::Entry& entry, const QColor& color) const;
    QVariantMap elementLook(int element) const;

    Player& m_player;
    content::ContentPointer m_shown;
    spell::Definition m_definition;
    spell::Spellbar m_bar{std::make_shared<const spell::RuleTable>()};
    KeyedListModel m_tokens{
        {"token", "look", "nextLook", "place", "lift", "size", "alpha", "glow", "action", "progress"}, this};
    FixLog m_log;
    mutable QHash<int, QVariantMap> m_looks;             // by element
    mutable std::optional<stats::CastStats> m_castStats; // made when first needed after a change
    ModeKeys m_modeKeys;
    QVariantList m_modes;
    QVariantList m_keys;
    QVariantMap m_settings;
    QVariantMap m_lastCast;
    qreal m_castProgress = 1;
    bool m_followsSkills = false;
    bool m_awake = false;
    bool m_behind = true;
};

} // namespace espalier::qml
