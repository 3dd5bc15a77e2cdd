#include "qml/bridge/spellbar/spell_playground.h"

#include "model/content/fields/fields.h"
#include "model/spell/element_look.h"
#include "model/spell/from_content.h"
#include "model/stats/stat_text.h"
#include "qml/bridge/icon_provider.h"
#include "qml/bridge/player.h"
#include "qml/shared/icons/element_icon.h"

#include <QPointF>

#include <algorithm>
#include <utility>

namespace espalier::qml {

QColor colorOf(const content::Element& element)
{
    return QColor::fromRgb(spell::lookOf(element, {}).color);
}

SpellPlayground::SpellPlayground(Player& player, QObject* parent)
    : QObject(parent), m_player(player), m_shown(player.content()), m_log(player, this)
{
    connect(&player, &Player::contentChanged, this, &SpellPlayground::noteChange);
    connect(&player, &Player::progressChanged, this, &SpellPlayground::noteChange);
}

void SpellPlayground::setAwake(bool awake)
{
    m_awake = awake;
    if (awake)
        catchUp();
}

void SpellPlayground::noteChange()
{
    m_behind = true;
    if (m_awake)
        catchUp();
}

void SpellPlayground::catchUp()
{
    if (!std::exchange(m_behind, false))
        return;
    const content::ContentPointer before = std::exchange(m_shown, m_player.content());
    adoptTable(*before);
    m_bar.setTiming(spell::timingOf(m_shown->spellbar));
    applyLocks();
    m_looks.clear();
    m_castStats.reset();
    showModes();
    showTokens();

    constexpr int mostButtons = 40;
    QVariantList keys;
    for (int element = 0; element < std::ssize(m_shown->elements) && keys.size() < mostButtons; ++element) {
        if (!m_shown->elements[element].key.empty())
            keys.append(elementLook(element));
    }
    if (std::exchange(m_keys, keys) != keys)
        Q_EMIT keysChanged();

    QVariantMap settings;
    const content::Value fields = content::describe(*m_shown, content::Kind::Spellbar, 0);
    for (const content::Member& field : fields.members())
        settings.insert(QString::fromStdString(field.key), QString::fromStdString(field.value.text()));
    if (std::exchange(m_settings, settings) != settings)
        Q_EMIT settingsChanged();
    Q_EMIT barChanged();
}

// What is on the bar stays there, so that a changed rule shows at the next press.
void SpellPlayground::adoptTable(const content::Content& before)
{
    spell::Definition definition = spell::definitionOf(*m_shown);
    if (definition == m_definition)
        return;
    m_definition = definition;
    const spell::Bar kept = spell::carryOver(m_bar.instant().bar(), before, *m_shown);
    m_bar = spell::Spellbar(std::make_shared<const spell::RuleTable>(std::move(definition)), {}, kept);
    Q_EMIT tableChanged();
}

void SpellPlayground::applyLocks()
{
    m_bar.unlockAll();
    if (!m_followsSkills)
        return;
    const progress::Progress& progress = m_player.progress();
    for (int element = 0; element < std::ssize(m_shown->elements); ++element)
        m_bar.setElementLocked(element, !progress.isUnlocked(content::Kind::Element, element));
    for (int spell = 0; spell < std::ssize(m_shown->spells); ++spell)
        m_bar.setSpellLocked(spell, !progress.isUnlocked(content::Kind::Spell, spell));
}

void SpellPlayground::setFollowsSkills(bool follows)
{
    if (std::exchange(m_followsSkills, follows) == follows)
        return;
    noteChange();
    Q_EMIT followsSkillsChanged();
}

QVariantMap SpellPlayground::lookOf(const content::Entry& entry, const QColor& color) const
{
    return {{QStringLiteral("id"), QString::fromStdString(entry.id)},
            {QStringLiteral("name"), m_player.nameOf(entry)},
            {QStringLiteral("icon"), m_player.iconOf(entry)},
            {QStringLiteral("color"), color}};
}

QVariantMap SpellPlayground::elementLook(int element) const
{
    if (element < 0 || element >= std::ssize(m_shown->elements))
        return {};
    QVariantMap& look = m_looks[element];
    if (!look.isEmpty())
        return look;
    const content::Element& entry = m_shown->elements[element];
    look = lookOf(entry, colorOf(entry));
    look.insert(QStringLiteral("icon"), m_player.icons()->urlOf(iconOf(element)));
    look.insert(QStringLiteral("index"), element);
    look.insert(QStringLiteral("key"), QString::fromStdString(entry.key));
    look.insert(QStringLiteral("locked"), m_bar.instant().isElementLocked(element));
    return look;
}

std::shared_ptr<const std::string> SpellPlayground::iconOf(int element) const
{
    return painting::iconOfElement(*m_shown, element, m_player.nameOf(m_shown->elements[element]).toStdString());
}

void SpellPlayground::showModes()
{
    constexpr int mostButtons = 12;
    const std::vector<std::string>& ids = m_bar.table().modes();
    m_modeKeys = ModeKeys(m_bar.table(), std::min(mostButtons, static_cast<int>(ids.size())));
    QVariantList modes;
    for (int mode = 0; mode < m_modeKeys.count(); ++mode) {
        const std::string name = spell::modeNameOf(*m_shown, ids[mode], m_player.language());
        modes.append(QVariantMap{{QStringLiteral("id"), QString::fromStdString(ids[mode])},
                                 {QStringLiteral("name"), QString::fromStdString(name)},
                                 {QStringLiteral("key"), m_modeKeys.nameOf(mode)}});
    }
    if (std::exchange(m_modes, modes) != modes)
        Q_EMIT modesChanged();
}

QVariantList SpellPlayground::instantBar() const
{
    QVariantList looks;
    for (const int element : m_bar.instant().bar())
        looks.append(elementLook(element));
    return looks;
}

QStringList SpellPlayground::readySpells() const
{
    QStringList names(m_modes.size());
    for (int mode = 0; mode < names.size(); ++mode) {
        if (const int spell = m_bar.instant().spell(mode); spell >= 0)
            names[mode] = m_player.nameOf(m_shown->spells[spell]);
    }
    return names;
}

QVariantList SpellPlayground::readyStats() const
{
    constexpr std::size_t mostShown = 12;
    // While it is behind, the player's sheet is of other content.
    if (m_behind || m_shown->stats.empty())
        return {};
    const stats::Sheet& own = m_player.sheet();
    if (!m_castStats)
        m_castStats.emplace(own);
    const std::span<const int> varying = m_castStats->varying();
    QVariantList byMode;
    for (int mode = 0; mode < m_modes.size(); ++mode) {
        const std::span<const double> values = m_castStats->of(m_bar.instant().bar(), m_bar.instant().spell(mode));
        QVariantList shown;
        for (const int stat : varying.first(std::min(varying.size(), mostShown))) {
            const content::Stat& entry = m_shown->stats[stat];
            shown.append(
                QVariantMap{{QStringLiteral("name"), m_player.nameOf(entry)},
                            {QStringLiteral("text"), QString::fromStdString(stats::valueText(entry, values[stat]))},
                            {QStringLiteral("changed"), values[stat] != own[stat]}});
        }
        byMode.append(QVariant(shown));
    }
    return byMode;
}

QVariantList SpellPlayground::curveOf(int easing, qreal width, qreal height) const
{
    constexpr int steps = 16;
    QVariantList points;
    for (int step = 0; step <= steps; ++step) {
        const double progress = static_cast<double>(step) / steps;
        points.append(
            QPointF(width * progress, height * (1 - spell::ease(static_cast<spell::Easing>(easing), progress))));
    }
    return points;
}

bool SpellPlayground::press(int element)
{
    catchUp();
    if (!m_bar.press(element))
        return false;
    m_log.add(m_bar.instant().fixes());
    showTokens();
    Q_EMIT barChanged();
    Q_EMIT pressed(element);
    return true;
}

bool SpellPlayground::cast(int mode)
{
    catchUp();
    if (m_bar.instant().bar().empty())
        return false;
    const QVariantList castStats = readyStats().value(mode).toList();
    const spell::Cast cast = m_bar.cast(mode);
    const QColor color = colorOf(m_shown->elements[cast.elements[0]]);
    if (cast.spell >= 0) {
        m_lastCast = lookOf(m_shown->spells[cast.spell], color);
    } else {
        QStringList names;
        for (const int element : cast.elements)
            names.append(m_player.nameOf(m_shown->elements[element]));
        m_lastCast = {{QStringLiteral("name"), tr("Raw %1").arg(names.join(QStringLiteral(" + ")))},
                      {QStringLiteral("color"), color}};
    }
    m_lastCast.insert(QStringLiteral("stats"), QVariant(castStats));
    m_castProgress = 0;
    Q_EMIT lastCastChanged();
    showTokens();
    Q_EMIT barChanged();
    return true;
}

void SpellPlayground::clear()
{
    catchUp();
    m_bar.clear();
    showTokens();
    Q_EMIT barChanged();
}

void SpellPlayground::advance(double seconds)
{
    constexpr double castEffectSeconds = 1.2;
    if (isAtRest())
        return;
    m_bar.advance(seconds);
    m_castProgress = std::min(1.0, m_castProgress + seconds / castEffectSeconds);
    showTokens();
}

void SpellPlayground::showTokens()
{
    QList<KeyedListModel::Row> rows;
    for (const spell::Token& token : m_bar.animated().tokens()) {
        rows.append({token.id, elementLook(token.element), elementLook(token.becoming), token.position, token.lift,
                     token.width * token.scale, token.opacity, token.glow,
                     token.resting ? QString() : QString::fromLatin1(nameOf(token.action)), token.progress});
    }
    m_tokens.setRows(rows);
    Q_EMIT animated();
}

} // namespace espalier::qml
