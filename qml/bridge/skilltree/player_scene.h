#pragma once

#include "qml/bridge/player.h"
#include "qml/shared/tree/tree_scene.h"

#include <optional>

namespace espalier::qml {

/// One discipline as a player saw it at one moment: in their language, and with nothing that gives a hidden skill
/// away. It outlives edits. Skills go by their index in the tree.
class PlayerScene {
public:
    /// Shares the scene of `previous` if only the player's ranks differ.
    PlayerScene(const Player& player, int discipline, const PlayerScene* previous);

    const painting::TreeScene& scene() const { return *m_scene; }
    const progress::Progress& progress() const { return m_progress; }
    int discipline() const { return m_discipline; }

    bool isVisible(int skill) const { return !m_hidden[entryOf(skill)]; }
    progress::Standing standingOf(int skill) const;
    int rankOf(int skill) const { return m_progress.rankOf(entryOf(skill)); }
    bool isExcluded(int skill) const;
    int entryOf(int skill) const { return m_scene->entries()[skill]; }

    /// The visible skill at which a player would begin; `none` if there is none.
    int firstSkill() const;
    /// The nearest visible skill in a direction, or else the skill itself.
    int neighbourOf(int skill, QPointF direction) const;

    /// The links from a skill that is owned at the rank asked for, to one that is available or owned.
    const painting::Ink& openLinks() const { return m_openLinks; }
    const painting::Ink& takenLinks() const { return m_takenLinks; }
    /// The links that buying the marked skills would take.
    painting::Ink linksAlong(const std::vector<bool>& marked) const;

private:
    void inkLinks();

    content::ContentPointer m_content;
    std::shared_ptr<const picture::Tree> m_tree;
    int m_discipline;
    std::string m_language;
    progress::Progress m_progress;
    std::vector<bool> m_hidden; ///< by index into the content
    painting::TreeScenePointer m_scene;
    mutable std::vector<std::optional<progress::Standing>> m_standings;
    painting::Ink m_openLinks;
    painting::Ink m_takenLinks;
};

} // namespace espalier::qml
