#pragma once

#include "editor/canvas/scene/camera.h"
#include "editor/canvas/scene/focus.h"
#include "editor/canvas/scene/glide.h"
#include "model/edit/handles.h"

#include <map>

namespace espalier::editor {

class Document;

/// The discipline on show. It follows the document's picture, gliding from each to the next, and keeps the camera on
/// what the user was looking at.
class ShownTree : public QObject {
    Q_OBJECT

public:
    /// Whether going to a skill keeps the zoom, or closes in from an overview.
    enum class Distance : std::uint8_t { Same, Readable };

    ShownTree(Document& document, Camera& camera);

    /// In the document's present content; empty if that has none.
    const std::string& discipline() const { return m_discipline; }
    void show(const std::string& discipline);
    /// Shows a skill's tree and brings the skill into sight, as soon as it has been laid out.
    void reveal(const std::string& skill, Distance distance = Distance::Same);
    /// Looks at the tree as on first opening it.
    void frame();
    /// Fits the tree in the view once the last edit has been laid out, unless all of it is in sight then.
    void fitWhenDrawn();
    /// Around the selection if that is in sight, and never into empty space.
    void zoomBy(qreal factor);
    void viewResized(QSize before);

    /// Shows only these skills, with what they need and what they lead to, laid out by themselves. Going to any other
    /// skill from outside the canvas, or to another discipline, ends that.
    void focusOn(const std::vector<std::string>& skills);
    void leaveFocus();
    bool isFocused() const { return m_focus.has_value(); }
    std::vector<std::string> focusCentres() const;
    int focusDistance() const { return m_focusDistance; }
    void setFocusDistance(int links);

    /// Null while there is no picture of the discipline.
    const painting::TreeScene* treeScene() const { return m_treeScene.get(); }
    /// Null at rest.
    const Glide* glide() const { return m_glide ? &*m_glide : nullptr; }
    qreal glidePart() const { return m_animation.currentValue().toReal(); }
    void finishGlide();

Q_SIGNALS:
    void disciplineChanged();
    void treeSceneChanged();
    void glided();

private:
    void followContent();
    void followPicture();
    painting::TreeScenePointer drawnScene();
    void keepPose();
    void frameFocus();
    void widenFocusTo(const std::string& skill);
    void glideFrom(const painting::TreeScene& before);
    QRectF formerRoots(const painting::TreeScene& before, const QRectF& seen) const;
    void keepSelectionInSight(const painting::TreeScene& before, const QRectF& seen, const QRectF& roots);
    void followToOtherTree(const painting::TreeScene& before, const QRectF& seen);
    void avoidEmptySpace();
    void revealPending();
    int selectedSkillIn(const QRectF& area) const;

    Document& m_document;
    Camera& m_camera;
    std::string m_discipline;
    edit::Handle m_handle;
    int m_position = 0; ///< among the disciplines, so that a neighbour is shown when it goes
    std::size_t m_disciplineCount = 0;
    painting::TreeScenePointer m_treeScene;
    bool m_switched = true;
    std::optional<Focus> m_focus;
    int m_focusDistance = 2;
    std::optional<Glide> m_glide;
    QVariantAnimation m_animation;
    bool m_isFitPending = false;
    std::string m_pendingReveal;
    Distance m_pendingDistance = Distance::Same;
    std::map<std::string, std::pair<Camera::Pose, Camera::Aim>> m_poses;
};

} // namespace espalier::editor
