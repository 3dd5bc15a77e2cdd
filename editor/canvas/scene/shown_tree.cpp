#include "editor/canvas/scene/shown_tree.h"

#include "editor/document/document.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace espalier::editor {

using content::Kind;

namespace {

/// A card, with its marks and its port.
QRectF roomOf(const painting::TreeScene& treeScene, int skill)
{
    const QRectF marked = treeScene.rect(skill).adjusted(-8, -8, 8, 8);
    return marked | marked.translated(treeScene.growth() * 12);
}

/// The first of the selected skills and the children of the selected links, latest first, that passes a test.
template <typename Test>
int findSelected(const Selection& selection, const painting::TreeScene& treeScene, Test passes)
{
    std::vector<std::string_view> ids;
    for (const edit::Link& link : selection.links())
        ids.emplace_back(link.child);
    for (const content::Target& target : selection.entries()) {
        if (target.kind == Kind::Skill)
            ids.emplace_back(target.id);
    }
    for (const std::string_view id : ids | std::views::reverse) {
        if (const int skill = treeScene.indexOf(id); skill != content::none && passes(skill))
            return skill;
    }
    return content::none;
}

} // namespace

ShownTree::ShownTree(Document& document, Camera& camera) : m_document(document), m_camera(camera)
{
    // The first frame already shows the change under way.
    m_animation.setStartValue(0.2);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(200);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &ShownTree::glided);
    connect(&m_animation, &QVariantAnimation::finished, this, &ShownTree::finishGlide);

    connect(&document, &Document::contentChanged, this, &ShownTree::followContent);
    connect(&document, &Document::drawnChanged, this, &ShownTree::followPicture);
    connect(&document.selection(), &Selection::revealRequested, this, [this](const content::Target& target) {
        if (target.kind == Kind::Skill)
            reveal(target.id, Distance::Readable);
        else if (target.kind == Kind::Discipline)
            show(target.id);
    });
    followContent();
    followPicture();
}

void ShownTree::show(const std::string& discipline)
{
    const content::Content& content = m_document.content();
    const int position = content.find(Kind::Discipline, discipline);
    if (position == content::none || content.disciplines[position].id == m_discipline)
        return;
    keepPose();
    m_focus.reset();
    m_position = position;
    m_discipline = content.disciplines[position].id;
    m_handle = m_document.snapshot().handles().handleOf({Kind::Discipline, m_discipline});
    m_switched = true;
    followPicture();
    Q_EMIT disciplineChanged();
}

void ShownTree::reveal(const std::string& skill, Distance distance)
{
    const content::Content& content = m_document.content();
    const int index = content.find(Kind::Skill, skill);
    if (index == content::none || content.skills[index].discipline == content::none)
        return;
    show(content.disciplines[content.skills[index].discipline].id);
    if (m_focus && !m_focus->holds(m_document.snapshot(), skill)) {
        if (distance == Distance::Readable)
            leaveFocus();
        else
            widenFocusTo(skill);
    }
    m_pendingReveal = skill;
    m_pendingDistance = distance;
    revealPending();
}

/// That of the whole tree, to come back to.
void ShownTree::keepPose()
{
    if (m_treeScene && !m_focus && m_camera.aim() != Camera::Aim::Opening)
        m_poses[m_discipline] = {m_camera.goal(), m_camera.aim()};
}

void ShownTree::focusOn(const std::vector<std::string>& skills)
{
    keepPose();
    m_focus.emplace(m_document.snapshot(), skills, m_focusDistance);
    m_switched = true;
    followPicture();
}

void ShownTree::leaveFocus()
{
    if (!m_focus)
        return;
    m_focus.reset();
    m_switched = true;
    followPicture();
    if (const int selected = selectedSkillIn(m_treeScene ? m_treeScene->bounds() : QRectF());
        selected != content::none) {
        m_camera.bringIntoView(roomOf(*m_treeScene, selected));
        m_camera.finishGlide();
    }
}

std::vector<std::string> ShownTree::focusCentres() const
{
    return m_focus ? m_focus->centres(m_document.snapshot()) : std::vector<std::string>();
}

void ShownTree::setFocusDistance(int links)
{
    m_focusDistance = std::clamp(links, 1, Focus::farthest);
    if (m_focus)
        focusOn(focusCentres());
}

/// To what an edit has just made, which is selected.
void ShownTree::widenFocusTo(const std::string& skill)
{
    m_focus->include(m_document.snapshot(), skill);
    for (const content::Target& target : m_document.selection().entries() | std::views::take(Focus::mostSkills)) {
        if (target.kind == Kind::Skill)
            m_focus->include(m_document.snapshot(), target.id);
    }
    if (m_document.drawn().content.get() == &m_document.content())
        followPicture();
}

/// The whole of it, or as much around its centre as can be read.
void ShownTree::frameFocus()
{
    m_camera.fit();
    const std::vector<std::string> centres = focusCentres();
    const int centre = centres.empty() ? content::none : m_treeScene->indexOf(centres.back());
    if (centre != content::none && painting::detailAt(m_camera.zoom()) < painting::Detail::Name) {
        m_camera.restore({m_treeScene->centre(centre), 0.45}, Camera::Aim::Steered);
    }
}

void ShownTree::frame()
{
    if (!m_treeScene || m_treeScene->count() == 0) {
        m_camera.frame(m_treeScene ? m_treeScene->bounds().center() : QPointF());
        return;
    }
    // The middle of a very broad tree's first row may well be empty.
    const QRectF bounds = m_treeScene->bounds();
    const QSizeF seen = m_camera.visible().size();
    const bool isVeryBroad =
        isSideways(m_treeScene->direction()) ? bounds.height() > 2 * seen.height() : bounds.width() > 2 * seen.width();
    m_camera.frame(isVeryBroad || m_treeScene->isWeb() ? m_treeScene->centre(m_treeScene->firstSkill())
                                                       : bounds.center());
}

void ShownTree::fitWhenDrawn()
{
    m_isFitPending = true;
    revealPending();
}

void ShownTree::zoomBy(qreal factor)
{
    m_camera.finishGlide();
    const int selected = selectedSkillIn(m_camera.visible());
    const QRectF anchor = selected == content::none ? m_camera.visible() : m_treeScene->rect(selected);
    m_camera.zoomBy(factor, m_camera.toView(anchor.center()));
    if (selected == content::none)
        avoidEmptySpace();
    else
        m_camera.bringIntoView(roomOf(*m_treeScene, selected));
    m_camera.finishGlide();
}

void ShownTree::viewResized(QSize before)
{
    const int selected = before.isValid() ? selectedSkillIn(m_camera.visibleAtRest(before)) : content::none;
    if (m_camera.aim() != Camera::Aim::Opening && before.isValid())
        m_camera.viewResized(before);
    else
        frame();
    if (selected != content::none) {
        m_camera.keepInView(m_treeScene->rect(selected));
        m_camera.finishGlide();
    }
}

void ShownTree::finishGlide()
{
    if (!m_glide)
        return;
    m_animation.stop();
    m_glide.reset();
    Q_EMIT glided();
}

void ShownTree::followContent()
{
    const content::Content& content = m_document.content();
    const std::size_t formerCount = std::exchange(m_disciplineCount, content.disciplines.size());
    const edit::Handles& handles = m_document.snapshot().handles();
    const content::Target shown = handles.targetOf(m_handle).value_or(content::Target{Kind::Discipline, m_discipline});
    if (const int position = content.find(Kind::Discipline, shown.id); position != content::none) {
        m_position = position;
    } else {
        // It was deleted, or renamed in another program, which no handle follows.
        m_position = std::clamp(m_position, 0, std::max(0, static_cast<int>(m_disciplineCount) - 1));
        m_switched = m_switched || formerCount != m_disciplineCount;
    }
    const std::string id = content.disciplines.empty() ? std::string() : content.disciplines[m_position].id;
    m_handle = handles.handleOf({Kind::Discipline, id});
    if (std::exchange(m_discipline, id) != id)
        Q_EMIT disciplineChanged();
}

painting::TreeScenePointer ShownTree::drawnScene()
{
    const DrawnContent& drawn = m_document.drawn();
    const int index = drawn.content ? drawn.content->find(Kind::Discipline, m_discipline) : content::none;
    if (index == content::none)
        return nullptr;
    auto tree = m_focus ? m_focus->treeOf(m_document.snapshot(), drawn, index) : nullptr;
    if (m_focus && !tree) {
        m_focus.reset();
        m_switched = true;
    }
    return std::make_shared<const painting::TreeScene>(drawn.content, index, tree ? tree : drawn.picture.tree(index),
                                                       m_treeScene.get());
}

void ShownTree::followPicture()
{
    const painting::TreeScenePointer before = std::exchange(m_treeScene, drawnScene());
    const bool hasSkills = m_treeScene && m_treeScene->count() > 0;
    const bool switched = std::exchange(m_switched, false);
    // A tree that has changed its shape or direction is a new sight.
    const bool continues = !switched && hasSkills && before && before->count() > 0 &&
                           before->isWeb() == m_treeScene->isWeb() && before->direction() == m_treeScene->direction();
    const QRectF seen = m_camera.visibleAtRest();
    m_camera.setBounds(m_treeScene ? m_treeScene->bounds() : QRectF());
    if (m_treeScene)
        m_camera.setGrowth(m_treeScene->isWeb() ? QPointF() : m_treeScene->growth());

    if (continues && &before->tree() != &m_treeScene->tree()) {
        glideFrom(*before);
    } else if (!continues) {
        m_animation.stop();
        m_glide.reset();
        if (m_focus && hasSkills)
            frameFocus();
        else if (const auto pose = m_poses.extract(m_discipline); pose && hasSkills)
            m_camera.restore(pose.mapped().first, pose.mapped().second);
        else
            frame();
    }
    revealPending();
    Q_EMIT treeSceneChanged();
    if (before && !switched)
        followToOtherTree(*before, seen);
}

void ShownTree::glideFrom(const painting::TreeScene& before)
{
    m_animation.stop();
    // A better layout of a tree that has only just been opened is framed as the first was.
    const bool reframe = m_camera.aim() == Camera::Aim::Opening && &before.content() == &m_treeScene->content();
    const QRectF seen = m_camera.visible();
    const QRectF seenAtRest = m_camera.visibleAtRest();
    if (reframe)
        frame();
    m_glide.emplace(before, *m_treeScene, seen,
                    reframe ? std::optional(m_camera.visible().center() - seen.center()) : std::nullopt);
    if (!reframe)
        m_camera.shiftBy(m_glide->shift());
    keepSelectionInSight(before, seenAtRest, reframe ? QRectF() : formerRoots(before, seenAtRest));
    if (!before.skillsIn(seenAtRest).empty() || !m_camera.visibleAtRest().intersects(m_treeScene->bounds()))
        avoidEmptySpace();

    if (m_glide->isWorthShowing())
        m_animation.start();
    else
        m_glide.reset();
}

/// The bounds of the skills that were wholly in sight in the first row, and are still in that row.
QRectF ShownTree::formerRoots(const painting::TreeScene& before, const QRectF& seen) const
{
    if (m_treeScene->isWeb())
        return {};
    const auto rowOf = [](const painting::TreeScene& treeScene, int skill) {
        return QPointF::dotProduct(treeScene.centre(skill), treeScene.growth());
    };
    const qreal formerFirst = rowOf(before, before.firstSkill());
    const qreal first = rowOf(*m_treeScene, m_treeScene->firstSkill());
    QRectF roots;
    for (int skill = 0; skill < m_treeScene->count(); ++skill) {
        const int former = m_glide->formerIndexOf(skill);
        if (former != content::none && rowOf(*m_treeScene, skill) == first && rowOf(before, former) == formerFirst &&
            seen.contains(before.rect(former)))
            roots |= m_treeScene->rect(skill);
    }
    return roots;
}

/// Also keeps the roots in sight, if there is room for both.
void ShownTree::keepSelectionInSight(const painting::TreeScene& before, const QRectF& seen, const QRectF& roots)
{
    const int selected = findSelected(m_document.selection(), *m_treeScene, [&](int skill) {
        const int former = m_glide->formerIndexOf(skill);
        return former != content::none && seen.intersects(before.rect(former));
    });
    const QRectF card = selected == content::none ? QRectF() : m_treeScene->rect(selected);
    const QRectF both = roots | card;
    if (!roots.isNull() && both.width() <= seen.width() && both.height() <= seen.height())
        m_camera.keepInView(both);
    if (selected == content::none)
        return;
    // One that keeps its place in the view may stay half hidden.
    const QPointF formerPlace = before.rect(m_glide->formerIndexOf(selected)).topLeft() - seen.topLeft();
    if (card.topLeft() - m_camera.visibleAtRest().topLeft() != formerPlace)
        m_camera.bringIntoView(card);
}

/// If an edit moved a selected skill in sight to another discipline, shows it there.
void ShownTree::followToOtherTree(const painting::TreeScene& before, const QRectF& seen)
{
    const content::Content& content = m_document.content();
    const int former =
        findSelected(m_document.selection(), before, [&](int skill) { return seen.intersects(before.rect(skill)); });
    const int skill = former == content::none ? content::none : content.find(Kind::Skill, before.skill(former).id);
    if (skill != content::none && content.skills[skill].discipline != m_position)
        reveal(content.skills[skill].id);
}

/// If no skill is in sight, goes to the nearest.
void ShownTree::avoidEmptySpace()
{
    if (!m_treeScene || m_treeScene->count() == 0)
        return;
    const QRectF seen = m_camera.visibleAtRest();
    const auto skills = std::views::iota(0, m_treeScene->count());
    if (std::ranges::any_of(skills, [&](int skill) { return seen.contains(m_treeScene->rect(skill).center()); }))
        return;
    const int nearest = std::ranges::min(
        skills, {}, [&](int skill) { return (m_treeScene->rect(skill).center() - seen.center()).manhattanLength(); });
    m_camera.bringIntoView(roomOf(*m_treeScene, nearest));
}

void ShownTree::revealPending()
{
    if (!m_treeScene || &m_treeScene->content() != &m_document.content())
        return;
    if (std::exchange(m_isFitPending, false) && !m_camera.visibleAtRest().contains(m_treeScene->bounds()))
        m_camera.fit();
    const int index = m_treeScene->indexOf(std::exchange(m_pendingReveal, {}));
    if (index == content::none)
        return;
    if (m_pendingDistance == Distance::Readable)
        m_camera.closeInOn(roomOf(*m_treeScene, index));
    else
        m_camera.bringIntoView(roomOf(*m_treeScene, index));
}

int ShownTree::selectedSkillIn(const QRectF& area) const
{
    if (!m_treeScene)
        return content::none;
    return findSelected(m_document.selection(), *m_treeScene,
                        [&](int skill) { return area.intersects(m_treeScene->rect(skill)); });
}

} // namespace espalier::editor
