#include "qml/bridge/skilltree/skill_words.h"

#include "model/content/links/link_graph.h"
#include "model/progress/description.h"

#include <algorithm>

namespace espalier::qml {
namespace {

constexpr std::size_t mostInAList = 6;

template <typename Range, typename Wording>
QStringList someOf(const Range& items, const Wording& word)
{
    QStringList words;
    for (const auto& item : std::span(items).first(std::min(std::size(items), mostInAList)))
        words.append(word(item));
    if (std::size(items) > mostInAList)
        words.append(SkillWords::tr("and %1 more").arg(std::size(items) - mostInAList));
    return words;
}

QString commaList(const QStringList& words)
{
    return words.join(QStringLiteral(", "));
}

} // namespace

QList<SkillWords::Line> SkillWords::toolTip(int skill) const
{
    constexpr int longestDescription = 600;
    const progress::Progress& progress = m_player.progress();
    const content::Skill& entry = progress.content().skills[skill];
    const int rank = progress.rankOf(skill);
    const auto describe = [&](int at) {
        return QString::fromStdString(
                   progress::descriptionAt(progress.content(), content::Kind::Skill, skill, at, m_player.language()))
            .trimmed()
            .left(longestDescription);
    };

    QList<Line> lines{{Title, m_player.nameOf(entry)}};
    if (rank > 0)
        lines.append({{Heading, rankHeading(skill)}, {Body, describe(rank)}});
    if (rank < entry.ranks) {
        const QString price = tr("costs %1").arg(entry.costOf(rank + 1));
        const QString next = rank > 0          ? tr("Next rank, %1").arg(price)
                             : entry.ranks > 1 ? tr("Rank 1 of %1, %2").arg(entry.ranks).arg(price)
                                               : tr("Costs %1").arg(entry.costOf(1));
        lines.append({Heading, next});
        if (rank == 0 || describe(rank + 1) != describe(rank))
            lines.append({Body, describe(rank + 1)});
    }
    addNotes(skill, lines);
    if (rank < entry.ranks) {
        for (const QString& missing : sentences(progress.obstaclesTo(skill), skill))
            lines.append({Missing, missing});
    }
    lines.removeIf([](const Line& line) { return line.text.isEmpty(); });
    return lines;
}

QString SkillWords::rankHeading(int skill) const
{
    const progress::Holding& holding = m_player.progress().holdingOf(skill);
    const int ranks = m_player.content()->skills[skill].ranks;
    const QString owned = ranks > 1 ? tr("Rank %1 of %2").arg(holding.size()).arg(ranks) : tr("Owned");
    return holding.back() ? tr("%1, granted for free").arg(owned) : owned;
}

void SkillWords::addNotes(int skill, QList<Line>& lines) const
{
    const content::Content& content = *m_player.content();
    const QStringList unlocked = someOf(content.skills[skill].unlocks, [&](const content::Unlock& unlock) {
        return m_player.nameOf(content.entry(unlock.kind, unlock.index));
    });
    const QStringList rivals = someOf(content.links->exclusionsOf(skill),
                                      [&](const content::Link& rival) { return nameAtRank(rival.from, 1); });
    if (!unlocked.isEmpty())
        lines.append({Note, tr("Unlocks %1").arg(commaList(unlocked))});
    if (!rivals.isEmpty())
        lines.append({Note, tr("Cannot be had with %1").arg(commaList(rivals))});
}

QStringList SkillWords::sentences(const progress::Obstacles& obstacles, int skill) const
{
    QStringList all = someOf(obstacles, [&](const progress::Obstacle& obstacle) { return sentence(obstacle, skill); });
    all.removeDuplicates();
    return all;
}

QString SkillWords::sentence(const progress::Obstacle& obstacle, int skill) const
{
    using Type = progress::Obstacle::Type;
    const QString needed = QString::number(obstacle.needed);
    const QString have = QString::number(obstacle.have);
    const QString name = QString::fromStdString(obstacle.name);
    switch (obstacle.type) {
    case Type::TopRank:
        return tr("There is no higher rank");
    case Type::Requires:
        return tr("Requires %1").arg(nameAtRank(obstacle.skill, obstacle.needed));
    case Type::RequiresAny:
    case Type::NoWayIn:
        return tr("Requires %1 of: %2")
            .arg(needed,
                 commaList(someOf(m_player.content()->links->clauseOf(skill, content::LinkKind::RequiresAny).links,
                                  [&](const auto& link) { return nameAtRank(link.from, link.rank); })));
    case Type::Excluded:
        return tr("Ruled out by %1").arg(nameAtRank(obstacle.skill, 1));
    case Type::MinSpent:
        return tr("Needs %1 spent here (%2 so far)").arg(needed, have);
    case Type::Needs:
        return tr("Needs %1 %2 (you have %3)").arg(name, needed, have);
    case Type::Budget:
        return tr("Over the budget, which leaves %1").arg(have);
    case Type::Points:
        return tr("Not enough %1 (%2 left)").arg(name, have);
    case Type::NotOwned:
        return tr("There is nothing to refund");
    case Type::NeededBy:
        return tr("Refund %1 first").arg(nameAtRank(obstacle.skill, 1));
    case Type::OtherStart:
        return tr("You started at %1").arg(nameAtRank(obstacle.skill, 1));
    case Type::TagCount:
        return tr("Requires %1 other skills of the kind %2 (you have %3)")
            .arg(needed, m_player.nameOf(m_player.content()->tags[obstacle.tag]), have);
    case Type::TagMax:
        return tr("At most %1 of the kind %2").arg(needed, m_player.nameOf(m_player.content()->tags[obstacle.tag]));
    case Type::Permanent:
        return tr("It is permanent");
    case Type::UnknownOption:
        return tr("There is no option %1").arg(name);
    }
    return {};
}

QString SkillWords::nameAtRank(int skill, std::int64_t rank) const
{
    // A name would give a hidden skill away.
    const QString name = m_player.progress().isVisible(skill) ? m_player.nameOf(m_player.content()->skills[skill])
                                                              : tr("a hidden skill");
    return rank > 1 ? tr("%1 at rank %2").arg(name, QString::number(rank)) : name;
}

QString SkillWords::spending(int discipline) const
{
    const progress::Progress& progress = m_player.progress();
    const content::Discipline& entry = progress.content().disciplines[discipline];
    const qint64 spent = progress.spentIn(discipline);
    const QString here = entry.budget ? tr("%1 of %2 spent").arg(spent).arg(*entry.budget) : tr("%1 spent").arg(spent);
    const std::optional<std::int64_t> balance = progress.balanceOf(entry.pool);
    return balance ? tr("%1, %2 left").arg(here, QString::number(*balance)) : here;
}

} // namespace espalier::qml
