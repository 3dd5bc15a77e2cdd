#include "qml/bridge/skilltree/skill_words.h"

#include "model/content/links/link_graph.h"
#include "model/progress/description.h"
#include "model/stats/stat_text.h"
#include "qml/shared/text/label.h"

#include <algorithm>
#include <numeric>

namespace espalier::qml {
namespace {

constexpr std::size_t mostInAList = 6;
constexpr int longestDescription = 600;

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

std::vector<content::Take> takesAlong(const progress::Path& path, const std::string& option)
{
    std::vector<content::Take> takes;
    takes.reserve(path.takes.size());
    for (const int skill : path.takes)
        takes.push_back({skill, {}});
    if (!takes.empty())
        takes.back().option = option;
    return takes;
}

QList<SkillWords::Line> SkillWords::toolTip(int skill, const progress::Path& path) const
{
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
    lines.append(
        {Note, commaList(someOf(entry.tags, [&](int tag) { return m_player.nameOf(progress.content().tags[tag]); }))});
    if (rank > 0)
        lines.append({{Heading, rankHeading(skill)}, {Body, describe(rank)}});
    if (rank < entry.ranks) {
        const QString cost = price(progress.rules().pricesOf(skill, rank + 1), skill);
        const QString next = rank > 0          ? tr("Next rank, costs %1").arg(cost)
                             : entry.ranks > 1 ? tr("Rank 1 of %1, costs %2").arg(entry.ranks).arg(cost)
                                               : tr("Costs %1").arg(cost);
        lines.append({Heading, next});
        if (rank == 0 || describe(rank + 1) != describe(rank))
            lines.append({Body, describe(rank + 1)});
    }
    addOptions(skill, lines);
    addNotes(skill, lines);
    if (rank < entry.ranks) {
        for (const QString& missing : sentences(progress.obstaclesTo(skill), skill))
            lines.append({Missing, missing});
        addPath(skill, path, lines);
    }
    lines.removeIf([](const Line& line) { return line.text.isEmpty(); });
    return lines;
}

/// A bare number where only the pool of the skill's discipline is drawn on.
QString SkillWords::price(std::span<const progress::Price> prices, int skill) const
{
    const progress::Rulebook& rules = m_player.progress().rules();
    if (prices.empty())
        return QString::number(0);
    if (prices.size() == 1 && prices.front().pool == rules.poolOf(rules.groupOf(skill)))
        return QString::number(prices.front().amount);
    return commaList(someOf(prices, [&](const progress::Price& each) {
        if (each.amount == 1 && rules.pools()[each.pool] == "points")
            return tr("1 point");
        return tr("%1 %2").arg(QString::number(each.amount), painting::oneLine(rules.pools()[each.pool]));
    }));
}

void SkillWords::addPath(int skill, const progress::Path& path, QList<Line>& lines) const
{
    if (path.takes.size() > 1) {
        const QString route =
            path.isProved ? tr("Cheapest path: %1 steps, costs %2") : tr("A path: %1 steps, costs %2");
        const QString words = route.arg(QString::number(path.takes.size()), price(path.prices, skill));
        lines.append({Route, path.isAffordable ? words : tr("%1, which you cannot take yet").arg(words)});
    }
}

QStringList SkillWords::changes(const stats::Sheet& after) const
{
    return someOf(stats::changesBetween(m_player.sheet().values(), after.values()),
                  [this](const stats::Change& change) {
                      const content::Stat& stat = m_player.content()->stats[change.stat];
                      return tr("%1: %2 → %3")
                          .arg(painting::oneLine(stat.nameIn(m_player.language())),
                               QString::fromStdString(stats::valueText(stat, change.before)),
                               QString::fromStdString(stats::valueText(stat, change.after)));
                  });
}

QString SkillWords::optionName(int skill, int option) const
{
    const content::Skill& entry = m_player.content()->skills[skill];
    return painting::oneLine(entry.optionNameIn(entry.options[option], m_player.language()));
}

QString SkillWords::optionDescription(int skill, int option) const
{
    const int rank = std::max(1, m_player.progress().rankOf(skill));
    return QString::fromStdString(
               progress::optionDescriptionAt(*m_player.content(), skill, option, rank, m_player.language()))
        .trimmed()
        .left(longestDescription);
}

void SkillWords::addOptions(int skill, QList<Line>& lines) const
{
    std::vector<int> options(m_player.content()->skills[skill].options.size());
    std::iota(options.begin(), options.end(), 0);
    if (const int picked = m_player.progress().optionOf(skill); picked != content::none) {
        lines.append(
            {{Heading, tr("Picked: %1").arg(optionName(skill, picked))}, {Body, optionDescription(skill, picked)}});
    } else if (!options.empty()) {
        const QStringList names = someOf(options, [&](int option) { return optionName(skill, option); });
        lines.append({Note, tr("Pick one of: %1").arg(commaList(names))});
    }
}

QString SkillWords::waysIn(int skill, std::int64_t needed) const
{
    using Links = std::span<const content::Link>;
    std::vector<Links> ways;
    m_player.progress().rules().waysInOf(skill).forEachAlternative([&](Links all) { ways.push_back(all); });
    const QStringList words = someOf(ways, [this](Links all) {
        return someOf(all, [this](const content::Link& link) { return nameAtRank(link.from, link.rank); })
            .join(tr(" and "));
    });
    if (ways.size() == 1 && needed == 1)
        return words.front();
    const bool hasLists = std::ranges::any_of(ways, [](Links all) { return all.size() > 1; });
    return tr("%1 of: %2").arg(QString::number(needed), hasLists ? words.join(QStringLiteral("; ")) : commaList(words));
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
    if (content.skills[skill].permanent)
        lines.append({Note, tr("Permanent: it is never refunded")});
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
        return tr("Requires %1").arg(waysIn(skill, obstacle.needed));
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
        return obstacle.needed > 0 ? tr("You started at %1, so this requires %2")
                                         .arg(nameAtRank(obstacle.skill, 1), waysIn(skill, obstacle.needed))
                                   : tr("You started at %1").arg(nameAtRank(obstacle.skill, 1));
    case Type::TagCount:
        return (obstacle.needed == 1 ? tr("Requires %1 other %2 skill (you have %3)")
                                     : tr("Requires %1 other %2 skills (you have %3)"))
            .arg(needed, m_player.nameOf(m_player.content()->tags[obstacle.tag]), have);
    case Type::TagMax:
        return (obstacle.needed == 1 ? tr("You may have only %1 %2 skill") : tr("You may have only %1 %2 skills"))
            .arg(needed, m_player.nameOf(m_player.content()->tags[obstacle.tag]));
    case Type::Permanent:
        return tr("Permanent: it is never refunded");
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

QString SkillWords::spending(int discipline, std::span<const std::string_view> otherPools) const
{
    const progress::Progress& progress = m_player.progress();
    const content::Discipline& entry = progress.content().disciplines[discipline];
    const qint64 spent = progress.spentIn(discipline);
    const QString here = entry.budget ? tr("%1 of %2 spent").arg(spent).arg(*entry.budget) : tr("%1 spent").arg(spent);
    const auto withBalance = [&](const QString& words, std::string_view pool) {
        const std::optional<std::int64_t> balance = progress.balanceOf(pool);
        return balance ? tr("%1, %2 left").arg(words, QString::number(*balance)) : words;
    };
    QStringList parts{withBalance(here, entry.pool)};
    for (const std::string_view pool : otherPools) {
        parts.append(withBalance(
            tr("%1 %2 spent").arg(QString::number(progress.spentFrom(pool)), painting::oneLine(pool)), pool));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace espalier::qml
