#include "qml/shared/tree/skill_painter.h"

#include "model/content/links/link_graph.h"
#include "qml/shared/text/label.h"

#include <algorithm>
#include <cmath>

namespace espalier::painting {
namespace {

struct CardLook {
    int namePixels = 0;
    qreal nameY = 0; ///< from the card's middle, as is `iconY`
    qreal iconSide = 0;
    qreal iconY = 0;
};

CardLook cardLookOf(Detail detail, bool twoLines)
{
    if (detail == Detail::Name)
        return {27, 0, 0, 0};
    if (detail == Detail::IconAndName)
        return twoLines ? CardLook{18, 15, 27, -19} : CardLook{18, 22, 40, -11};
    return twoLines ? CardLook{14, 18, 32, -15} : CardLook{14, 23, 40, -10};
}

struct NamePlate {
    Label label;
    qreal cardWidth = 0;
};

/// A larger name may widen its card, as far as the next arrow and halfway to the next skill.
NamePlate namePlateOf(const TreeScene& scene, int index, const QString& name, Detail detail)
{
    constexpr int padding = 8;
    qreal room = cardSize.width();
    if (detail != Detail::Everything) {
        const QRectF home = scene.rect(index);
        const Ink& ink = scene.inkIn(home.adjusted(-room, 0, room, 0));
        const qreal free = ink.clearance(home.center().x(), home.top() + 1, home.bottom() - 1, room);
        room = std::max(room, 2 * free - unitSize.width());
    }
    const Label label = Label::fit(name, cardLookOf(detail, false).namePixels, static_cast<int>(room) - padding,
                                   [&]() -> const NameSet& { return scene.names(); });
    return {label, std::clamp(std::ceil(label.width / 12 + 1) * 12, cardSize.width(), room)};
}

QString shortAmount(int amount)
{
    if (amount >= 1'000'000)
        return QString::number(amount / 1'000'000) + u'M';
    return amount >= 10'000 ? QString::number(amount / 1'000) + u'k' : QString::number(amount);
}

} // namespace

Detail detailAt(qreal zoom)
{
    if (zoom >= 0.6)
        return Detail::Everything;
    if (zoom >= 0.44)
        return Detail::IconAndName;
    if (zoom >= 0.28)
        return Detail::Name;
    return zoom >= 0.15 ? Detail::Icon : Detail::Block;
}

int cardAt(const TreeScene& scene, QPointF point, qreal zoom)
{
    const Detail detail = detailAt(zoom);
    const QPointF reach(detail >= Detail::Name ? SkillPainter::overhang : 0, 0);
    for (const int index : scene.skillsIn({point - reach, point + reach})) {
        if (detail < Detail::Name || 2 * std::abs(point.x() - scene.rect(index).center().x()) <=
                                         namePlateOf(scene, index, oneLine(scene.skill(index).name), detail).cardWidth)
            return index;
    }
    return content::none;
}

SkillPainter::SkillPainter(QPainter& painter, const TreeScene& scene, const Theme& theme)
    : m_surface(painter), m_marks(m_surface, theme), m_scene(scene), m_theme(theme),
      m_detail(detailAt(m_surface.zoom()))
{
}

void SkillPainter::paint(int index, QPointF topLeft, const Emphasis& emphasis)
{
    paintForPlayers(index, topLeft, emphasis);
    if (m_detail == Detail::Block)
        return;
    const QRectF card(topLeft, cardSize);
    if (m_detail == Detail::Everything) {
        const content::Skill& skill = m_scene.skill(index);
        if (skill.pin)
            m_marks.pin(card.bottomRight() - QPointF(1, 1));
        paintMods(skill, card);
    }
    if (emphasis.problem) {
        const qreal radius = m_detail == Detail::Everything ? 8 : 13;
        m_marks.problem(card.topRight() + QPointF(-2, 1), radius, *emphasis.problem);
    }
}

void SkillPainter::paintForPlayers(int index, QPointF topLeft, const Emphasis& emphasis)
{
    const QRectF card(topLeft, cardSize);
    if (m_detail == Detail::Block) {
        QColor color = colorOf(emphasis);
        if (!color.isValid())
            color = emphasis.problem ? m_theme.warning : m_theme.mutedText;
        m_surface.fill(card, color);
        return;
    }
    if (m_detail == Detail::Icon) {
        const content::Skill& skill = m_scene.skill(index);
        paintCard(card.center(), card.width(), emphasis);
        m_marks.icon(card.center(), 60, m_scene.content().bytesOf(skill.icon), oneLine(skill.name));
    } else {
        paintNamed(index, card.center(), emphasis);
    }
    if (m_detail == Detail::Everything)
        paintFacts(index, card);
}

QColor SkillPainter::colorOf(const Emphasis& emphasis) const
{
    if (emphasis.edge.isValid())
        return emphasis.edge;
    if (emphasis.selected)
        return m_theme.accent;
    return emphasis.problem == content::Severity::Error ? m_theme.error : QColor();
}

void SkillPainter::paintCard(QPointF centre, qreal width, const Emphasis& emphasis)
{
    const QColor color = colorOf(emphasis);
    const QRectF card(-width / 2, -cardSize.height() / 2, width, cardSize.height());
    const size_t key = stampKey(QLatin1String("card"), width, color.rgba(), emphasis.selected, m_theme.card.rgba());
    m_surface.stamp(key, centre, card.adjusted(-5, -5, 5, 5), [&](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        if (emphasis.selected) {
            QColor glow = m_theme.accent;
            glow.setAlpha(90);
            painter.setBrush(glow);
            painter.drawRoundedRect(card.adjusted(-4, -4, 4, 4), cardRadius + 4, cardRadius + 4);
        } else {
            painter.setBrush(QColor(0, 0, 0, 22));
            painter.drawRoundedRect(card.adjusted(0, 2, 0, 2), cardRadius, cardRadius);
        }
        const qreal edge = color.isValid() ? std::max(2.0, 2 / m_surface.zoom()) : m_surface.snapped(1);
        painter.setPen(QPen(color.isValid() ? color : m_theme.cardEdge, edge));
        painter.setBrush(m_theme.card);
        painter.drawRoundedRect(card.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), cardRadius, cardRadius);
    });
}

void SkillPainter::paintNamed(int index, QPointF centre, const Emphasis& emphasis)
{
    const content::Skill& skill = m_scene.skill(index);
    const QString name = oneLine(skill.name);
    const auto [label, width] = namePlateOf(m_scene, index, name, m_detail);
    const CardLook look = cardLookOf(m_detail, label.lines.size() > 1);

    paintCard(centre, width, emphasis);
    if (look.iconSide > 0)
        m_marks.icon(centre + QPointF(0, look.iconY), look.iconSide, m_scene.content().bytesOf(skill.icon), name);
    m_surface.lettering(stampKey(QLatin1String("name"), label.lines, label.pixels, m_theme.text.rgba()),
                        centre + QPointF(0, look.nameY), label.bounds(),
                        [&](QPainter& painter) { label.paint(painter, m_theme.text); });
}

void SkillPainter::paintFacts(int index, const QRectF& card)
{
    const content::Skill& skill = m_scene.skill(index);
    const QPointF nextLine(0, 14);

    const QPointF right = card.topRight() + QPointF(-15.5, 17);
    const bool costVaries = skill.costOf(1) != skill.costOf(skill.ranks);
    m_marks.cost(right, shortAmount(skill.costOf(1)) + (costVaries ? QStringLiteral("+") : QString()));
    if (skill.ranks > 1)
        m_marks.numerals(right + nextLine, u'×' + shortAmount(skill.ranks), m_theme.mutedText);

    const QPointF left = card.topLeft() + QPointF(16, 19);
    const content::LinkGraph& links = *m_scene.content().links;
    const int node = m_scene.discipline().skills[index];
    if (!links.exclusionsOf(node).empty())
        m_marks.exclusion(left);
    if (const content::Clause choice = links.clauseOf(node, content::LinkKind::RequiresAny); choice.needed > 1)
        m_marks.numerals(left + nextLine, QStringLiteral("%1/%2").arg(choice.needed).arg(choice.links.size()),
                         m_theme.anyOf);

    paintBadge(node, card.topLeft() + QPointF(1, 1));
}

void SkillPainter::paintBadge(int node, QPointF at)
{
    const content::Content& content = m_scene.content();
    const content::Skill* first = nullptr;
    int count = 0;
    for (const content::Link& link : content.links->linksInto(node)) {
        if (!link.isArrow && count++ == 0)
            first = &content.skills[link.from];
    }
    if (first)
        m_marks.badge(at, content.bytesOf(first->icon), oneLine(first->name), count - 1);
}

void SkillPainter::paintMods(const content::Skill& skill, const QRectF& card)
{
    const auto paintTab = [&](int mod, qreal y, bool hollow) {
        m_marks.modTab(card.topLeft() + QPointF(-2, y), mod, oneLine(m_scene.content().mods[mod].name), hollow);
    };
    if (skill.place.mod != m_scene.baseMod())
        paintTab(skill.place.mod, 22, false);
    if (!skill.patches.empty())
        paintTab(skill.patches.back().place.mod, 38, true);
}

void paintArrows(QPainter& painter, const Ink& arrows, const Ink& broken, const QRectF& exposed, const Theme& theme)
{
    // From afar the arrows would drown the skills.
    const QColor allOf = detailAt(painter.worldTransform().m11()) <= Detail::Icon ? theme.cardEdge : theme.allOf;
    arrows.paint(painter, exposed, {allOf, theme.anyOf});
    broken.paint(painter, exposed, {theme.error, theme.error, 3});
}

} // namespace espalier::painting
