#include "qml/shared/tree/skill_facts.h"

#include "model/content/links/link_graph.h"
#include "qml/shared/tree/link_painter.h"

#include <algorithm>
#include <ranges>

namespace espalier::painting {
namespace {

constexpr int mostPills = 3;

QString shortAmount(int amount)
{
    if (amount >= 1'000'000)
        return QString::number(amount / 1'000'000) + u'M';
    return amount >= 10'000 ? QString::number(amount / 1'000) + u'k' : QString::number(amount);
}

/// That of the first rank, with a plus if the last differs.
QString amountText(const content::ByRank& amount, int ranks)
{
    return shortAmount(amount.wholeAt(1)) +
           (amount.wholeAt(1) != amount.wholeAt(ranks) ? QStringLiteral("+") : QString());
}

QString shortWord(std::string_view text)
{
    constexpr qsizetype longest = 10;
    QString word = oneLine(text);
    if (word.size() <= longest)
        return word;
    return word.left(word[longest - 2].isHighSurrogate() ? longest - 2 : longest - 1).trimmed() + u'…';
}

} // namespace

SkillFacts::SkillFacts(Marks& marks, const TreeScene& scene, const Theme& theme, int index, const PlacedOutline& frame,
                       Detail detail)
    : m_marks(marks), m_scene(scene), m_theme(theme), m_index(index), m_entry(scene.entries()[index]),
      m_skill(scene.skill(index)), m_links(*scene.content().links), m_frame(frame), m_detail(detail),
      m_scale(markScaleAt(detail))
{
    const Caption* caption = scene.caption(index, detail);
    m_stackStep = (caption && caption->offset.y() < 0 ? 17 : -17) * m_scale;
}

QPointF SkillFacts::cornerOf(const PlacedOutline& frame, int x, int y)
{
    return frame.centre + frame.outline.edgeTowards({x * frame.outline.size.width(), y * frame.outline.size.height()});
}

void SkillFacts::paint()
{
    // A web leaves the room that it has to the names.
    if (m_detail < (m_scene.isWeb() ? Detail::IconAndName : Detail::Name))
        return;
    if (m_frame.outline.isCard() && m_detail > Detail::Name)
        paintInCard();
    else
        paintAroundFrame();
    if (m_detail > Detail::Name)
        paintBadges();
    if (m_scene.isPartial())
        paintHiddenChildren();
}

QString SkillFacts::ownCost() const
{
    const QString text = amountText(m_skill.cost.own, m_skill.ranks);
    return text == u"0" && !m_skill.cost.byPool.empty() ? QString() : text;
}

QString SkillFacts::ranks() const
{
    return m_skill.ranks > 1 ? u'×' + shortAmount(m_skill.ranks) : QString();
}

QString SkillFacts::choiceCount() const
{
    const content::Clause choice = m_links.clauseOf(m_entry, LinkKind::RequiresAny);
    return choice.needed > 1 ? QStringLiteral("%1/%2").arg(choice.needed).arg(choice.alternativeCount()) : QString();
}

void SkillFacts::paintInCard()
{
    const QRectF card = m_frame.outline.bounds().translated(m_frame.centre);
    const qreal scale = m_scale * std::min(1.0, card.height() / cardSize.height());
    const qreal top = m_detail == Detail::Everything ? 17 * scale : 13;
    const QPointF nextLine(0, m_detail == Detail::Everything ? 14 * scale : 12 * scale);

    const QPointF right = card.topRight() + QPointF(-std::min(17.0, 15.5 * scale), top);
    if (const QString cost = ownCost(); !cost.isEmpty())
        m_marks.cost(right, cost, cost.size() > 1 ? std::min(scale, 1.15) : scale);
    if (m_skill.ranks > 1)
        m_marks.numerals(right + nextLine, ranks(), m_theme.mutedText, scale);
    paintOtherPools(card.topRight() + QPointF(-10, -8 * m_scale));

    if (const QString count = choiceCount(); !count.isEmpty())
        m_marks.numerals(card.topLeft() + QPointF(16, top + 5), count, m_theme.markedLink, scale);
}

QPointF SkillFacts::startOfPills() const
{
    // Over a card's name they ride on the edge, and reach inwards.
    if (m_frame.outline.isCard())
        return cornerOf(m_frame, 1, -1) + QPointF(-24, -8);
    if (m_scene.isWeb() || m_scene.discipline().lines != Lines::Straight)
        return cornerOf(m_frame, 1, -1) + QPointF(-6, 4 - 4 * m_scale);
    // Slanted lines end at the corners, so they stand at a side, beyond a choice node's chevron.
    const qreal gap = m_skill.options.empty() ? -4 : 14;
    return isSideways(m_scene.direction()) ? cornerOf(m_frame, 0, -1) - QPointF(14, gap + 7) * m_scale
                                           : cornerOf(m_frame, 1, 0) + QPointF(gap, 0);
}

void SkillFacts::paintAroundFrame()
{
    const QString cost = ownCost();
    const Pill pill{(cost + u' ' + ranks()).trimmed(), m_theme.mutedText, !cost.isEmpty(), m_scale};
    QPointF left = startOfPills();
    if (!pill.text.isEmpty()) {
        m_marks.pill(left + QPointF(pill.size().width() / 2, 0), pill);
        left.ry() += m_stackStep;
    }
    if (m_detail == Detail::Name)
        return;
    paintOtherPools(left);
    if (const QString count = choiceCount(); !count.isEmpty())
        m_marks.pill(cornerOf(m_frame, -1, 1) - QPointF(8, 0),
                     {.text = count, .color = m_theme.markedLink, .scale = m_scale});
}

/// In a stack, whose first starts at `left`.
void SkillFacts::paintOtherPools(QPointF left)
{
    const auto isOther = [&](const content::Cost::Share& share) { return share.pool != m_scene.discipline().pool; };
    const auto count = std::ranges::count_if(m_skill.cost.byPool, isOther);
    int painted = 0;
    for (const content::Cost::Share& share : m_skill.cost.byPool) {
        if (!isOther(share) || ++painted > mostPills)
            continue;
        Pill pill{.text = amountText(share.amount, m_skill.ranks) + u' ' + shortWord(share.pool),
                  .color = m_theme.mutedText,
                  .scale = m_scale};
        if (painted == mostPills && count > mostPills)
            pill.text += u" …";
        m_marks.pill(left + QPointF(pill.size().width() / 2, 0), pill);
        left.ry() += m_stackStep;
    }
}

/// In a row from the corner leftwards, and then the counts by tag.
void SkillFacts::paintBadges()
{
    const content::Content& content = m_scene.content();
    const QPointF corner = cornerOf(m_frame, -1, -1) + (m_frame.outline.isCard() ? QPointF(1, 1) : QPointF(-4, -2));
    QPointF at = corner;
    const auto paintBadge = [&](Marks::Badge kind, std::span<const content::Link> links, const auto& hasNoLine) {
        const auto first = std::ranges::find_if(links, hasNoLine);
        if (first == links.end())
            return;
        const int more = static_cast<int>(std::count_if(first + 1, links.end(), hasNoLine));
        if (more > 0 && (at != corner || !m_frame.outline.isCard()))
            at.rx() -= Marks::badgeTail;
        const content::Skill& other = content.skills[first->from];
        m_marks.badge(at, kind, content.bytesOf(other.icon), oneLine(other.name), more);
        at.rx() -= 2 * Marks::badgeRadius + 3;
    };
    const auto hasNoArrow = [&](const content::Link& link) {
        return !link.isArrow || (m_scene.isPartial() && m_scene.indexOfEntry(link.from) == content::none);
    };
    paintBadge(Marks::Badge::Prerequisite, m_links.linksInto(m_entry), hasNoArrow);
    paintBadge(Marks::Badge::Neighbour, m_links.neighboursOf(m_entry), hasNoArrow);
    paintBadge(Marks::Badge::Rival, m_links.exclusionsOf(m_entry), [&](const content::Link& link) {
        const int rival = m_scene.indexOfEntry(link.from);
        return rival == content::none || !areTied(m_scene, m_index, rival);
    });

    QPointF right = m_stackStep > 0 ? at + QPointF(9, 0)
                                    : corner + QPointF(9, at == corner ? -6 : -Marks::badgeRadius - 10 * m_scale);
    for (const content::TagCount& need : m_links.tagCountsOf(m_entry) | std::views::take(mostPills)) {
        const content::Tag& tag = content.tags[need.tag];
        const Pill pill{.text = shortAmount(need.count) + u' ' + shortWord(tag.name),
                        .color = tag.color.empty() ? m_theme.text : mixed(QColor(tag.color.c_str()), m_theme.text, 0.4),
                        .scale = m_scale};
        m_marks.pill(right - QPointF(pill.size().width() / 2, 0), pill);
        right.ry() += m_stackStep;
    }
}

void SkillFacts::paintHiddenChildren()
{
    const auto hidden = std::ranges::count_if(m_links.linksOutOf(m_entry), [&](const content::Link& link) {
        return link.isArrow && m_scene.indexOfEntry(link.to) == content::none;
    });
    if (hidden > 0)
        m_marks.pill(cornerOf(m_frame, 1, 1) + QPointF(4, 2),
                     {.text = u'+' + QString::number(hidden), .color = m_theme.ledTo, .scale = m_scale});
}

} // namespace espalier::painting
