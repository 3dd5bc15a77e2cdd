#include "qml/bridge/skilltree/build_comparison.h"

#include "model/stats/replay.h"
#include "model/stats/stat_text.h"
#include "qml/shared/text/label.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace espalier::qml {
namespace {

class ComparisonTable {
    Q_DECLARE_TR_FUNCTIONS(ComparisonTable)

public:
    ComparisonTable(const Player& player, std::span<const int> builds)
        : m_player(player), m_content(*player.content()), m_columns{player.progress()}
    {
        const progress::Progress newPlayer(player.content());
        for (const int build : builds)
            stats::replay(m_columns.emplace_back(newPlayer), m_content.builds[build]);
    }

    QList<KeyedListModel::Row> rows() &&
    {
        addSpending();
        addStats();
        addSkills();
        return std::move(m_rows);
    }

private:
    /// The heading is written only once its section has a row.
    void addRow(std::string_view label, const QStringList& cells, const QStringList& differences)
    {
        if (!m_heading.isEmpty())
            m_rows.append({m_rows.size(), std::exchange(m_heading, {}), true, QStringList(), QStringList()});
        m_rows.append({m_rows.size(), painting::oneLine(label), false, cells, differences});
    }

    void addNumbers(std::string_view label, const content::Stat& stat, std::span<const double> values)
    {
        QStringList cells;
        QStringList differences;
        for (const double value : values) {
            cells.append(QString::fromStdString(stats::valueText(stat, value)));
            differences.append(cells.back() == cells.front()
                                   ? QString()
                                   : QString::fromStdString(stats::changeText(stat, value - values.front())));
        }
        addRow(label, cells, differences);
    }

    void addSpending()
    {
        m_heading = tr("Spent");
        for (const std::string& pool : m_player.progress().rules().pools()) {
            std::vector<double> spent(m_columns.size());
            std::ranges::transform(m_columns, spent.begin(), [&](const progress::Progress& column) {
                return static_cast<double>(column.spentFrom(pool));
            });
            if (std::ranges::max(spent) > 0)
                addNumbers(pool, {}, spent);
        }
    }

    void addStats()
    {
        m_heading = tr("Stats");
        std::vector sheets(m_columns.size(), m_player.sheet());
        for (std::size_t column = 0; column < sheets.size(); ++column)
            sheets[column].follow(m_columns[column]);
        for (int stat = 0; stat < std::ssize(m_content.stats); ++stat) {
            std::vector<double> values(sheets.size());
            std::ranges::transform(sheets, values.begin(), [stat](const stats::Sheet& sheet) { return sheet[stat]; });
            addNumbers(m_content.stats[stat].nameIn(m_player.language()), m_content.stats[stat], values);
        }
    }

    QString textOf(const content::Skill& skill, progress::Owned owned) const
    {
        if (owned.rank == 0)
            return QStringLiteral("–");
        QStringList words;
        if (owned.option != content::none)
            words.append(painting::oneLine(skill.optionNameIn(skill.options[owned.option], m_player.language())));
        if (skill.ranks > 1)
            words.append(QStringLiteral("%1/%2").arg(owned.rank).arg(skill.ranks));
        return words.isEmpty() ? QStringLiteral("✓") : words.join(u' ');
    }

    void addSkills()
    {
        m_heading = tr("Skills that differ");
        for (int skill = 0; skill < std::ssize(m_content.skills); ++skill) {
            const auto ownedIn = [skill](const progress::Progress& column) { return column.owned()[skill]; };
            if (std::ranges::count(m_columns, ownedIn(m_columns.front()), ownedIn) == std::ssize(m_columns))
                continue;
            QStringList cells;
            for (const progress::Progress& column : m_columns)
                cells.append(textOf(m_content.skills[skill], ownedIn(column)));
            addRow(m_content.skills[skill].nameIn(m_player.language()), cells, QStringList(cells.size(), QString()));
        }
    }

    const Player& m_player;
    const content::Content& m_content;
    std::vector<progress::Progress> m_columns;
    QString m_heading;
    QList<KeyedListModel::Row> m_rows;
};

} // namespace

QList<KeyedListModel::Row> compareBuilds(const Player& player, std::span<const int> builds)
{
    return builds.empty() ? QList<KeyedListModel::Row>() : ComparisonTable(player, builds).rows();
}

} // namespace espalier::qml
