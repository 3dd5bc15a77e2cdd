#pragma once

#include "qml/bridge/keyed_list_model.h"
#include "qml/bridge/skilltree/camera.h"
#include "qml/bridge/skilltree/player_scene.h"

#include <QtQml/qqmlregistration.h>

namespace espalier::qml {

/// The discipline that the skill menu shows, the camera on it, and what is picked out there. Only the skills in sight
/// have a row in `tiles`, and none has from afar.
class ShownTree : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SkillMenu has it")
    Q_PROPERTY(QAbstractListModel* tiles READ tiles CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* closedTiers READ closedTiers CONSTANT FINAL)
    Q_PROPERTY(QSizeF size READ size WRITE setSize NOTIFY moved FINAL)
    Q_PROPERTY(qreal zoom READ zoom NOTIFY moved FINAL)
    Q_PROPERTY(QPointF offset READ offset NOTIFY moved FINAL)
    Q_PROPERTY(bool sideways READ isSideways NOTIFY changed FINAL)

public:
    /// As progress::Standing.
    enum Standing { Locked, Available, Owned, Mastered };
    Q_ENUM(Standing)

    /// By index in the tree. A list is empty while it picks out nothing.
    struct Highlights {
        int current = content::none;
        std::vector<bool> path;
        painting::Ink pathLinks;
        std::vector<bool> matches;
    };

    explicit ShownTree(const Player& player) : m_player(player) {}

    /// Shows a discipline of the player's present content, or none, with nothing picked out.
    void show(int discipline);
    /// Null if none is shown.
    const PlayerScene* scene() const { return m_scene.get(); }

    /// These take indices into the content that was last shown.
    void setCurrent(int skill, std::span<const int> path);
    void setMatches(std::span<const int> skills);
    /// In the scene; null for a skill that the player cannot see here.
    QRectF placeOf(int skill) const;
    void reveal(int skill);
    /// The id of the nearest skill in a direction; from none, of the one at which to begin.
    QString neighbourOf(int skill, QPoint direction) const;

    const Highlights& highlights() const { return m_highlights; }
    QAbstractListModel* tiles() { return &m_tiles; }
    QAbstractListModel* closedTiers() { return &m_closedTiers; }
    bool isSideways() const;

    const Camera& camera() const { return m_camera; }
    QSizeF size() const { return m_camera.size(); }
    void setSize(QSizeF size);
    qreal zoom() const { return m_camera.zoom(); }
    QPointF offset() const { return m_camera.offset(); }

    /// Points and distances are in the view's pixels.
    Q_INVOKABLE QString skillAt(QPointF point) const;
    Q_INVOKABLE void panBy(QPointF distance);
    Q_INVOKABLE void zoomAt(QPointF point, qreal factor);
    Q_INVOKABLE void fit();
    /// Stops the camera from following edits and the view's size.
    void holdStill() { m_framing = Framing::Free; }

Q_SIGNALS:
    void changed();
    void moved();

private:
    enum class Framing : std::uint8_t { Home, Whole, Free };

    void frame();
    void goHome();
    void followCamera();
    void fillTiles();
    void fillTiers();
    std::vector<int> visibleIn(const QRectF& area) const;
    int indexOf(int skill) const;
    std::vector<bool> marksOf(std::span<const int> skills) const;
    QString idOf(int index) const;

    const Player& m_player;
    std::unique_ptr<const PlayerScene> m_scene;
    Highlights m_highlights;
    Camera m_camera;
    Framing m_framing = Framing::Home;
    QRectF m_filled;
    KeyedListModel m_tiles{{"skillId", "name", "place", "standing", "rank", "ranks", "excluded"}};
    KeyedListModel m_closedTiers{{"tier", "missing", "span"}};
};

} // namespace espalier::qml
