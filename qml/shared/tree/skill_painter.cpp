#include "qml/shared/tree/skill_painter.h"

#include "qml/shared/text/label.h"
#include "qml/shared/tree/skill_facts.h"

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
        return twoLines ? CardLook{18, 15, 27, -19} : CardLook{18, 22, 36, -11};
    return twoLines ? CardLook{14, 18, 32, -15} : CardLook{14, 23, 40, -10};
}

bool holdsItsName(const TreeScene& scene, const Outline& outline, Detail detail)
{
    return outline.isCard() && (detail > Detail::Name || (detail == Detail::Name && widensCards(scene)));
}

struct NamePlate {
    Label label;
    qreal cardWidth = 0;
};

/// A larger name may widen its card, as far as the next arrow and halfway to the next skill.
NamePlate namePlateOf(const TreeScene& scene, int index, QSizeF card, Detail detail)
{
    constexpr int padding = 8;
    qreal room = card.width();
    if (detail != Detail::Everything && widensCards(scene)) {
        const QRectF home = scene.rect(index);
        const Ink& ink = scene.inkIn(home.adjusted(-home.width(), 0, home.width(), 0));
        // The skill's own links reach into its slot where the card is small.
        const qreal inset = std::max(0.0, (home.height() - card.height()) / 2) + 1;
        const qreal free = ink.clearance(home.center().x(), home.top() + inset, home.bottom() - inset, home.width());
        room = std::max(room, 2 * free - gridUnit.width());
    }
    const int pixels = qRound(cardLookOf(detail, false).namePixels * card.height() / cardSize.height());
    const Label label = Label::fit(oneLine(scene.skill(index).name), pixels, static_cast<int>(room) - padding,
                                   [&]() -> const NameSet& { return scene.names(); });
    return {label, std::clamp(std::ceil(label.width / 12 + 1) * 12, card.width(), room)};
}

/// The largest icon that stays within the rim.
qreal iconSideIn(const Outline& outline)
{
    if (outline.isCard())
        return outline.size.height() - 12;
    return std::round(2 * outline.grown(outline.frame == content::Frame::Square ? -7 : -2).edgeTowards({1, 1}).x());
}

/// The colour of a single pixel is lost among the links.
Outline grownToShowColor(const Outline& outline, qreal zoom)
{
    constexpr qreal leastPixels = 4;
    return outline.scaled(std::max(1.0, leastPixels / (outline.size.width() * zoom)));
}

} // namespace

int skillAt(const TreeScene& scene, QPointF point, qreal zoom)
{
    const Detail detail = detailAt(zoom);
    const qreal reach = SkillPainter::overhang(scene, zoom);
    int named = content::none;
    int framed = content::none;
    for (const int index : scene.skillsIn(QRectF(point, point).adjusted(-reach, -reach, reach, reach))) {
        const QPointF offset = point - scene.centre(index);
        Outline outline = scene.reachOf(index).outline;
        if (holdsItsName(scene, outline, detail) && 2 * std::abs(offset.y()) <= outline.size.height())
            outline.size.rwidth() =
                std::max(outline.size.width(), namePlateOf(scene, index, scene.outline(index).size, detail).cardWidth);
        // From afar a frame is a dot, and hard to hit.
        if (outline.contains(offset) || (detail <= Detail::Icon && scene.rect(index).contains(point)))
            framed = index;
        else if (const Caption* caption = scene.caption(index, detail); caption && caption->bounds().contains(offset))
            named = index;
    }
    return framed == content::none ? named : framed;
}

SkillPainter::SkillPainter(QPainter& painter, const TreeScene& scene, const Theme& theme)
    : m_surface(painter), m_marks(m_surface, theme), m_scene(scene), m_theme(theme),
      m_detail(detailAt(m_surface.zoom()))
{
}

qreal SkillPainter::overhang(const TreeScene& scene, qreal zoom)
{
    return scene.isWeb() && detailAt(zoom) <= Detail::Name ? 300 : 150;
}

void SkillPainter::paint(int index, QPointF topLeft, const Emphasis& emphasis)
{
    const PlacedOutline frame = paintBody(index, topLeft, emphasis);
    if (m_detail == Detail::Everything) {
        const content::Skill& skill = m_scene.skill(index);
        // In a web that is placed by hand every skill has a pin, so only those in hand show it.
        if (skill.pin && !m_scene.isPartial() && (!m_scene.isWeb() || emphasis.selected))
            m_marks.pin(SkillFacts::cornerOf(frame, 1, 1) - QPointF(1, 1));
        paintMods(skill, frame);
    }
    if (emphasis.problem && m_detail > Detail::Block) {
        const bool isCornerFree = frame.outline.isCard() && m_detail != Detail::Name;
        m_marks.problem(SkillFacts::cornerOf(frame, isCornerFree ? 1 : -1, isCornerFree ? -1 : 1) + QPointF(-2, 1),
                        m_detail == Detail::Everything ? 8 : 13, *emphasis.problem);
    }
}

void SkillPainter::paintForPlayers(int index, QPointF topLeft, const Emphasis& emphasis)
{
    paintBody(index, topLeft, emphasis);
}

PlacedOutline SkillPainter::paintBody(int index, QPointF topLeft, const Emphasis& emphasis)
{
    const QPointF centre = QRectF(topLeft, m_scene.rect(index).size()).center();
    FrameStyle style = styleOf(index, emphasis);
    m_surface.setOpacity(m_opacity * (emphasis.dimmed ? dimmedOpacity : 1));
    if (m_detail == Detail::Block) {
        QColor color = m_theme.mutedText;
        for (const QColor& stronger : {style.color, style.isStart ? m_theme.needed : QColor(),
                                       emphasis.problem ? m_theme.warning : QColor(), style.heat, style.edge})
            color = stronger.isValid() ? stronger : color;
        const Outline block = style.outline.grown(m_scene.isWeb() ? (style.isStart ? 30 : 8) : 0);
        paintBlock(m_surface, centre, style.heat.isValid() ? grownToShowColor(block, m_surface.zoom()) : block, color);
        return {centre, style.outline};
    }
    if (holdsItsName(m_scene, style.outline, m_detail)) {
        paintNamedCard(index, centre, style);
    } else {
        paintFrame(m_surface, centre, style, m_theme);
        paintFace(m_scene.skill(index), centre, iconSideIn(style.outline.grown(style.isLarge ? -3 : 0)),
                  style.outline.isCard());
        if (const Caption* caption = m_scene.caption(index, m_detail))
            paintCaption(*caption, centre);
    }
    const PlacedOutline frame{centre, style.outline};
    SkillFacts(m_marks, m_scene, m_theme, index, frame, m_detail).paint();
    return frame;
}

FrameStyle SkillPainter::styleOf(int index, const Emphasis& emphasis) const
{
    const content::Look look = m_scene.look(index);
    const content::Skill& skill = m_scene.skill(index);
    FrameStyle style{.outline = Outline::of(look),
                     .edge = emphasis.edge,
                     .heat = emphasis.heat,
                     .isLarge = look.size == content::Size::Large,
                     .isStart = skill.start,
                     .isSelected = emphasis.selected};
    if (!look.color.empty())
        style.color = QColor::fromString(QAnyStringView(look.color));
    if (!style.edge.isValid() && emphasis.selected)
        style.edge = m_theme.accent;
    else if (!style.edge.isValid() && emphasis.problem == content::Severity::Error)
        style.edge = m_theme.error;
    if (!skill.options.empty())
        style.chevrons = isSideways(m_scene.direction()) ? Qt::Vertical : Qt::Horizontal;
    return style;
}

void SkillPainter::paintNamedCard(int index, QPointF centre, FrameStyle& style)
{
    const qreal scale = style.outline.size.height() / cardSize.height();
    const auto [label, width] = namePlateOf(m_scene, index, style.outline.size, m_detail);
    const CardLook look = cardLookOf(m_detail, label.lines.size() > 1);

    style.outline.size.setWidth(width);
    paintFrame(m_surface, centre, style, m_theme);
    if (look.iconSide > 0)
        paintFace(m_scene.skill(index), centre + QPointF(0, look.iconY * scale), look.iconSide * scale, true);
    m_surface.lettering(stampKey(QLatin1String("name"), label.lines, label.pixels, m_theme.text.rgba()),
                        centre + QPointF(0, look.nameY * scale), label.bounds(),
                        [&](QPainter& painter) { label.paint(painter, m_theme.text); });
}

/// A choice node with no icon of its own shows those of its first two options.
void SkillPainter::paintFace(const content::Skill& skill, QPointF at, qreal side, bool isOnCard)
{
    const content::Content& content = m_scene.content();
    const IconBytes icon = content.bytesOf(skill.icon);
    if (!icon && skill.options.size() > 1) {
        const QPointF apart(side * 0.21, side * 0.14);
        for (const int i : {1, 0}) {
            const content::Option& option = skill.options[i];
            m_marks.icon(i == 0 ? at - apart : at + apart, std::round(side * 0.66), content.bytesOf(option.icon),
                         oneLine(option.name.empty() ? option.id : option.name));
        }
    } else if (icon || isOnCard) {
        m_marks.icon(at, side, icon, oneLine(skill.name));
    } else {
        m_marks.initials(at, side, oneLine(skill.name));
    }
}

/// On a plate, since a link may run beneath it.
void SkillPainter::paintCaption(const Caption& caption, QPointF centre)
{
    const Label& label = caption.label;
    const QRectF plate = caption.bounds().translated(-caption.offset);
    m_surface.lettering(stampKey(QLatin1String("caption"), label.lines, label.pixels, m_theme.text.rgba()),
                        centre + caption.offset, plate | label.bounds(), [&](QPainter& painter) {
                            QColor ground = m_theme.background;
                            ground.setAlpha(215);
                            painter.setPen(Qt::NoPen);
                            painter.setBrush(ground);
                            painter.drawRoundedRect(plate, 5, 5);
                            label.paint(painter, m_theme.text);
                        });
}

void SkillPainter::paintMods(const content::Skill& skill, const PlacedOutline& frame)
{
    const auto paintTab = [&](int mod, qreal y, bool hollow) {
        m_marks.modTab(frame.centre + QPointF(frame.outline.bounds().left() - 2, y), mod,
                       oneLine(m_scene.content().mods[mod].name), hollow);
    };
    const qreal top = frame.outline.isCard() ? -14 : -6;
    if (skill.place.mod != m_scene.baseMod())
        paintTab(skill.place.mod, top, false);
    if (!skill.patches.empty())
        paintTab(skill.patches.back().place.mod, top + 16, true);
}

} // namespace espalier::painting
