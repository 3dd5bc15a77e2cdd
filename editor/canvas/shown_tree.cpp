#include "editor/canvas/shown_tree.h"

#include "editor/document/document.h"

#include <algorithm>
#include <utility>

namespace espalier::editor {

using content::Kind;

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
            reveal(target.id);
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
    if (m_figure && m_camera.aim() != Camera::Aim::Opening)
        m_poses[m_discipline] = {m_camera.goal(), m_camera.aim()};
    m_position = position;
    m_discipline = content.disciplines[position].id;
    m_switched = true;
    followPicture();
    Q_EMIT disciplineChanged();
}

void ShownTree::reveal(const std::string& skill)
{
    const content::Content& content = m_document.content();
    const int index = content.find(Kind::Skill, skill);
    if (index == content::none || content.skills[index].discipline == content::none)
        return;
    show(content.disciplines[content.skills[index].discipline].id);
    m_pendingReveal = skill;
    revealPending();
}

void ShownTree::frame()
{
    qreal x = m_figure ? m_figure->bounds().center().x() : 0;
    // The middle of a very wide tree's top may well be empty.
    if (m_figure && m_figure->bounds().width() > 2 * m_camera.visible().width() && m_figure->count() > 0)
        x = painting::toScene(
                std::ranges::min_element(m_figure->tree().skills, {}, &picture::PlacedSkill::row)->topLeft)
                .x();
    m_camera.frame(x);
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
    if (const int position = content.find(Kind::Discipline, m_discipline); position != content::none) {
        m_position = position;
    } else {
        m_position = std::clamp(m_position, 0, std::max(0, static_cast<int>(m_disciplineCount) - 1));
        m_switched = m_switched || formerCount != m_disciplineCount;
    }
    const std::string id = content.disciplines.empty() ? std::string() : content.disciplines[m_position].id;
    if (std::exchange(m_discipline, id) != id)
        Q_EMIT disciplineChanged();
}

painting::FigurePointer ShownTree::drawnFigure() const
{
    const Drawn& drawn = m_document.drawn();
    const int index = drawn.content ? drawn.content->find(Kind::Discipline, m_discipline) : content::none;
    if (index == content::none)
        return nullptr;
    return std::make_shared<const painting::Figure>(drawn.content, index, drawn.picture.tree(index), m_figure.get());
}

void ShownTree::followPicture()
{
    const painting::FigurePointer before = std::exchange(m_figure, drawnFigure());
    const bool hasSkills = m_figure && m_figure->count() > 0;
    const bool switched = std::exchange(m_switched, false);
    const bool continues = !switched && hasSkills && before && before->count() > 0;
    m_camera.setSubject(m_figure ? m_figure->bounds() : QRectF());

    if (continues && &before->tree() != &m_figure->tree()) {
        glideFrom(*before);
    } else if (!continues) {
        m_animation.stop();
        m_glide.reset();
        const auto pose = m_poses.extract(m_discipline);
        if (pose && hasSkills)
            m_camera.restore(pose.mapped().first, pose.mapped().second);
        else
            frame();
    }
    revealPending();
    Q_EMIT figureChanged();
}

void ShownTree::glideFrom(const painting::Figure& before)
{
    m_animation.stop();
    // A better layout of a tree that has only just been opened is framed as the first was.
    const bool reframe = m_camera.aim() == Camera::Aim::Opening && &before.content() == &m_figure->content();
    const QRectF seen = m_camera.visible();
    if (reframe)
        frame();
    m_glide.emplace(before, *m_figure, seen,
                    reframe ? std::optional(m_camera.visible().center() - seen.center()) : std::nullopt);
    if (!reframe)
        m_camera.shiftBy(m_glide->shift());
    if (!m_camera.visible().intersects(m_figure->bounds()))
        m_camera.centreOn(m_camera.visible().center());

    if (m_glide->isWorthShowing())
        m_animation.start();
    else
        m_glide.reset();
}

void ShownTree::revealPending()
{
    if (m_pendingReveal.empty() || !m_figure || &m_figure->content() != &m_document.content())
        return;
    if (const int index = m_figure->indexOf(std::exchange(m_pendingReveal, {})); index != content::none)
        m_camera.bringIntoView(m_figure->rect(index).adjusted(-8, -8, 8, 20));
}

} // namespace espalier::editor
