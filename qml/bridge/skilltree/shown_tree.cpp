#include "qml/bridge/skilltree/shown_tree.h"

#include "qml/bridge/skilltree/skill_words.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/skill_painter.h"

#include <algorithm>
#include <cmath>

namespace espalier::qml {
namespace {

/// Around the tree, for the names and badges of its outer skills.
constexpr QMarginsF sceneMargins(44, 40, 44, 48);
/// The zoom for a tree that does not fit, and the closest at which any opens.
constexpr qreal readingZoom = 0.46;
constexpr qreal closestOpening = 0.8;

} // namespace

void ShownTree::show(int discipline)
{
    const bool isDrawn = discipline != content::none && discipline < m_player.picture().treeCount();
    auto next = isDrawn ? std::make_unique<const PlayerScene>(m_player, discipline, m_scene.get()) : nullptr;
    if (!next || !m_scene || next->scene().discipline().id != m_scene->scene().discipline().id)
        m_framing = Framing::Home;
    const bool isRedrawn = next && (!m_scene || next->scene().bounds() != m_scene->scene().bounds());
    m_scene = std::move(next);
    m_highlights = {};
    m_filled = {};
    if (m_scene)
        m_camera.setBounds(m_scene->scene().bounds() + sceneMargins);
    if (isRedrawn && m_framing == Framing::Free && visibleIn(m_camera.seen()).empty())
        m_framing = Framing::Home;
    frame();
    fillTiers();
    Q_EMIT changed();
}

void ShownTree::setCurrent(int skill, std::span<const int> path)
{
    m_highlights.current = indexOf(skill);
    m_highlights.path = marksOf(path);
    m_highlights.pathLinks = m_highlights.path.empty() ? painting::Ink() : m_scene->linksAlong(m_highlights.path);
    Q_EMIT changed();
}

void ShownTree::setMatches(std::span<const int> skills)
{
    m_highlights.matches = marksOf(skills);
    Q_EMIT changed();
}

std::vector<bool> ShownTree::marksOf(std::span<const int> skills) const
{
    std::vector<bool> marks(m_scene && !skills.empty() ? m_scene->scene().count() : 0);
    for (const int skill : skills) {
        if (const int index = indexOf(skill); index != content::none)
            marks[index] = true;
    }
    return marks;
}

int ShownTree::indexOf(int skill) const
{
    const int index = m_scene ? m_scene->scene().indexOfEntry(skill) : content::none;
    return index != content::none && m_scene->isVisible(index) ? index : content::none;
}

QString ShownTree::idOf(int index) const
{
    return index == content::none ? QString() : QString::fromStdString(m_scene->scene().skill(index).id);
}

QRectF ShownTree::placeOf(int skill) const
{
    const int index = indexOf(skill);
    return index == content::none ? QRectF() : m_scene->scene().rect(index);
}

QString ShownTree::neighbourOf(int skill, QPoint direction) const
{
    if (!m_scene)
        return {};
    if (const int index = indexOf(skill); index != content::none)
        return idOf(m_scene->neighbourOf(index, direction));
    const int first = m_scene->firstSkill();
    const std::vector<int> inSight = visibleIn(m_camera.seen());
    return idOf(inSight.empty() || std::ranges::binary_search(inSight, first) ? first : inSight.front());
}

QString ShownTree::skillAt(QPointF point) const
{
    const int index = m_scene ? painting::skillAt(m_scene->scene(), m_camera.toScene(point), zoom()) : content::none;
    return index != content::none && m_scene->isVisible(index) ? idOf(index) : QString();
}

bool ShownTree::isSideways() const
{
    return m_scene && espalier::isSideways(m_scene->scene().direction());
}

void ShownTree::setSize(QSizeF size)
{
    if (size == m_camera.size())
        return;
    m_camera.setSize(size);
    frame();
}

void ShownTree::panBy(QPointF distance)
{
    holdStill();
    m_camera.panBy(distance);
    followCamera();
}

void ShownTree::zoomAt(QPointF point, qreal factor)
{
    holdStill();
    m_camera.zoomAt(point, factor);
    followCamera();
}

void ShownTree::fit()
{
    m_framing = Framing::Whole;
    frame();
}

void ShownTree::reveal(int skill)
{
    if (const QRectF place = placeOf(skill); !place.isNull()) {
        holdStill();
        m_camera.reveal(place);
        followCamera();
    }
}

void ShownTree::frame()
{
    if (m_scene && m_framing == Framing::Home)
        goHome();
    else if (m_framing == Framing::Whole)
        m_camera.fit();
    followCamera();
}

/// All of the tree if its names can then be read, else all of a grid's breadth, and in any case the first skill.
void ShownTree::goHome()
{
    const painting::TreeScene& scene = m_scene->scene();
    const QSizeF fitting = m_camera.fittingZooms();
    qreal zoom = std::min({fitting.width(), fitting.height(), closestOpening});
    if (!scene.isWeb() && zoom < readingZoom)
        zoom = std::min(isSideways() ? fitting.height() : fitting.width(), readingZoom);
    if (painting::detailAt(zoom) < painting::Detail::Name)
        zoom = readingZoom;

    const QRectF bounds = scene.bounds() + sceneMargins;
    const QSizeF unseen = (bounds.size() - size() / zoom).expandedTo({0, 0}) / 2;
    const QPointF back = scene.isWeb() ? QPointF() : -scene.growth();
    m_camera.lookAt(bounds.center() + QPointF(back.x() * unseen.width(), back.y() * unseen.height()), zoom);

    const int first = m_scene->firstSkill();
    if (first == content::none || m_camera.seen().contains(scene.rect(first)))
        return;
    const QPointF away = scene.centre(first) - bounds.center();
    m_camera.lookAt(bounds.center() + QPointF(std::clamp(away.x(), -unseen.width(), unseen.width()),
                                              std::clamp(away.y(), -unseen.height(), unseen.height())),
                    zoom);
}

void ShownTree::followCamera()
{
    fillTiles();
    Q_EMIT moved();
}

std::vector<int> ShownTree::visibleIn(const QRectF& area) const
{
    std::vector<int> skills = m_scene->scene().skillsIn(area);
    std::erase_if(skills, [this](int skill) { return !m_scene->isVisible(skill); });
    return skills;
}

void ShownTree::fillTiles()
{
    if (!m_scene || painting::detailAt(zoom()) < painting::Detail::Name) {
        m_filled = {};
        m_tiles.setRows({});
        return;
    }
    // What is filled reaches past the view, so that a short pan costs nothing.
    constexpr QMarginsF slack(120, 120, 120, 120);
    const QRectF seen = m_camera.seen();
    if (m_filled.contains(seen) && (seen + slack * 3).contains(m_filled))
        return;
    m_filled = seen + slack;
    const painting::TreeScene& scene = m_scene->scene();
    QList<KeyedListModel::Row> rows;
    for (const int skill : visibleIn(m_filled)) {
        rows.append({idOf(skill), painting::oneLine(scene.skill(skill).name), scene.rect(skill),
                     static_cast<int>(m_scene->standingOf(skill)), m_scene->rankOf(skill), scene.skill(skill).ranks,
                     m_scene->isExcluded(skill)});
    }
    m_tiles.setRows(rows);
}

void ShownTree::fillTiers()
{
    constexpr std::size_t mostTiers = 100;
    const SkillWords words(m_player);
    const auto bands = m_scene ? m_scene->scene().bands() : std::span<const picture::Band>();
    QList<KeyedListModel::Row> rows;
    for (const picture::Band& band : bands.first(std::min(bands.size(), mostTiers))) {
        const QStringList missing =
            words.sentences(m_scene->progress().obstaclesToTier(m_scene->discipline(), band.tier));
        const QRectF span(m_scene->scene().toScene({band.begin, band.begin}),
                          m_scene->scene().toScene({band.end, band.end}));
        if (!missing.isEmpty())
            rows.append({band.tier, missing.join(QStringLiteral(" · ")), span});
    }
    m_closedTiers.setRows(rows);
}

} // namespace espalier::qml
