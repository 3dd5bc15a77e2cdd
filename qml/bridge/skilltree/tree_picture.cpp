#include "qml/bridge/skilltree/tree_picture.h"

#include "qml/shared/text/label.h"
#include "qml/shared/tree/link_painter.h"
#include "qml/shared/tree/skill_facts.h"
#include "qml/shared/tree/skill_painter.h"
#include "qml/shared/tree/tier_bands.h"

#include <QFontMetricsF>
#include <QPainter>

namespace espalier::qml {
namespace {

/// One painting of a tree, layer by layer.
class TreeLayers {
public:
    TreeLayers(QPainter& painter, const ShownTree& tree, const painting::Theme& theme)
        : m_painter(painter), m_player(*tree.scene()), m_scene(m_player.scene()), m_highlights(tree.highlights()),
          m_theme(theme), m_exposed(tree.camera().seen()), m_zoom(tree.zoom())
    {
        const qreal reach = painting::SkillPainter::overhang(m_scene, m_zoom);
        m_skills = m_scene.skillsIn(m_exposed.adjusted(-reach, -reach, reach, reach));
        std::erase_if(m_skills, [this](int skill) { return !m_player.isVisible(skill); });
    }

    void paint()
    {
        painting::paintTierBands(m_painter, m_scene, m_exposed, m_theme);
        paintAllLinks();
        painting::paintExclusions(m_painter, m_scene, m_exposed, m_theme);
        paintSkills();
        painting::paintLinkNotes(m_painter, m_scene, m_exposed, m_theme);
        if (painting::detailAt(m_zoom) >= painting::Detail::Name)
            paintHoldings();
    }

private:
    static bool isAmong(const std::vector<bool>& marks, int skill) { return !marks.empty() && marks[skill]; }
    bool isPassedOver(int skill) const { return !m_highlights.matches.empty() && !m_highlights.matches[skill]; }

    void paintAllLinks()
    {
        painting::Theme unlit = m_theme;
        unlit.link = painting::mixed(m_theme.link, m_theme.background, 0.4);
        unlit.markedLink = painting::mixed(m_theme.markedLink, m_theme.background, 0.4);
        painting::paintLinks(m_painter, m_scene, m_scene.inkIn(m_exposed), m_exposed, unlit);
        const qreal width = std::max(m_scene.isWeb() ? 5.0 : 3.0, 2 / m_zoom);
        m_player.openLinks().paint(m_painter, m_exposed, {m_theme.accent, m_theme.accent, width});
        m_player.takenLinks().paint(m_painter, m_exposed, {m_theme.needed, m_theme.needed, width});
        m_highlights.pathLinks.paint(m_painter, m_exposed, {m_theme.ledTo, m_theme.ledTo, width});
    }

    /// An owned skill is lit in its own colour, within a golden rim.
    painting::Emphasis emphasisOf(int skill) const
    {
        painting::Emphasis emphasis{.selected = skill == m_highlights.current, .dimmed = isPassedOver(skill)};
        if (m_player.rankOf(skill) > 0) {
            const std::string_view own = m_scene.look(skill).color;
            emphasis.edge = m_theme.needed;
            emphasis.heat = own.empty() ? painting::mixed(m_theme.needed, m_theme.card, 0.35)
                                        : QColor::fromString(QAnyStringView(own));
        } else if (m_player.standingOf(skill) == progress::Standing::Available) {
            emphasis.edge = m_theme.accent;
        } else if (isAmong(m_highlights.matches, skill)) {
            emphasis.edge = m_theme.text;
        }
        if (isAmong(m_highlights.path, skill))
            emphasis.edge = m_theme.ledTo;
        return emphasis;
    }

    void paintSkills()
    {
        constexpr qreal lockedOpacity = 0.6;
        painting::SkillPainter skills(m_painter, m_scene, m_theme);
        for (const int skill : m_skills) {
            const painting::Emphasis emphasis = emphasisOf(skill);
            skills.setOpacity(emphasis.edge.isValid() || emphasis.selected || emphasis.dimmed ? 1 : lockedOpacity);
            skills.paintForPlayers(skill, m_scene.rect(skill).topLeft(), emphasis);
        }
    }

    /// The rank and the picked option.
    QString holdingText(int index) const
    {
        const content::Skill& skill = m_scene.skill(index);
        QStringList words;
        if (skill.ranks > 1)
            words.append(QStringLiteral("%1/%2").arg(m_player.rankOf(index)).arg(skill.ranks));
        if (const int option = m_player.progress().optionOf(m_player.entryOf(index)); option != content::none) {
            words.append(QFontMetricsF(painting::fontOf(11, true))
                             .elidedText(painting::oneLine(skill.options[option].name), Qt::ElideRight, 64));
        }
        return words.isEmpty() ? QStringLiteral("✓") : words.join(u' ');
    }

    void paintHoldings()
    {
        const qreal scale = painting::markScaleAt(painting::detailAt(m_zoom));
        painting::Surface surface(m_painter);
        painting::Marks marks(surface, m_theme);
        for (const int skill : m_skills) {
            surface.setOpacity(isPassedOver(skill) ? painting::SkillPainter::dimmedOpacity : 1);
            const painting::PlacedOutline frame{m_scene.centre(skill), m_scene.outline(skill)};
            const QPointF corner = painting::SkillFacts::cornerOf(frame, 1, 1);
            if (m_player.rankOf(skill) > 0) {
                const painting::Pill pill{.text = holdingText(skill), .color = m_theme.needed, .scale = scale};
                const qreal rise = frame.outline.isCard() ? -2 : 1;
                marks.pill(corner + QPointF(pill.size().width() / 2 - 8 * scale, -rise * scale), pill);
            } else if (m_player.isExcluded(skill)) {
                marks.exclusion(corner, 1.6 * scale);
            }
        }
    }

    QPainter& m_painter;
    const PlayerScene& m_player;
    const painting::TreeScene& m_scene;
    const ShownTree::Highlights& m_highlights;
    const painting::Theme& m_theme;
    QRectF m_exposed;
    qreal m_zoom;
    std::vector<int> m_skills;
};

} // namespace

TreePicture::TreePicture(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setOpaquePainting(true);
    connect(this, &TreePicture::darkChanged, this, &TreePicture::repaint);
}

void TreePicture::setTree(ShownTree* tree)
{
    if (tree == m_tree)
        return;
    if (m_tree)
        m_tree->disconnect(this);
    m_tree = tree;
    if (tree) {
        connect(tree, &ShownTree::changed, this, &TreePicture::repaint);
        connect(tree, &ShownTree::moved, this, &TreePicture::repaint);
    }
    repaint();
    Q_EMIT treeChanged();
}

void TreePicture::paint(QPainter* painter)
{
    const painting::Theme& theme = m_dark ? painting::Theme::dark() : painting::Theme::light();
    painter->fillRect(boundingRect(), theme.background);
    if (!m_tree || !m_tree->scene())
        return;
    // Qt Quick has scaled the painter to the screen's pixels, which the shared painters would take for a zoom. They
    // read only the world transform, so that scale moves to the viewport.
    const QTransform toPixels = painter->worldTransform();
    const QRect whole(0, 0, qRound(width()), qRound(height()));
    if (!toPixels.isIdentity() && !whole.isEmpty()) {
        painter->setWindow(whole);
        painter->setViewport(toPixels.mapRect(whole));
    }
    painter->setWorldTransform({m_tree->zoom(), 0, 0, m_tree->zoom(), m_tree->offset().x(), m_tree->offset().y()});
    TreeLayers(*painter, *m_tree, theme).paint();
}

} // namespace espalier::qml
