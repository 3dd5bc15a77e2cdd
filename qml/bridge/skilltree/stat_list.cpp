#include "qml/bridge/skilltree/stat_list.h"

#include "model/content/formula/formula.h"
#include "model/stats/stat_text.h"
#include "qml/shared/text/label.h"

namespace espalier::qml {

StatList::StatList(const Player& player)
    : KeyedListModel({"key", "label", "amount", "changed", "isSource", "opened"}), m_player(player)
{
}

void StatList::show(const stats::Sheet& after)
{
    m_changed.clear();
    for (const stats::Change& change : stats::changesBetween(m_player.sheet().values(), after.values())) {
        const content::Stat& stat = m_player.content()->stats[change.stat];
        m_changed.insert(QString::fromStdString(stat.id), QString::fromStdString(stats::valueText(stat, change.after)));
    }
    fill();
}

void StatList::toggle(const QString& id)
{
    if (!m_opened.remove(id))
        m_opened.insert(id);
    fill();
}

void StatList::fill()
{
    const stats::Sheet& sheet = m_player.sheet();
    QList<Row> rows;
    for (int index = 0; index < std::ssize(sheet.values()); ++index) {
        const content::Stat& stat = m_player.content()->stats[index];
        const QString id = QString::fromStdString(stat.id);
        rows.append({id, painting::oneLine(stat.nameIn(m_player.language())),
                     QString::fromStdString(stats::valueText(stat, sheet[index])), m_changed.value(id), false,
                     m_opened.contains(id)});
        if (m_opened.contains(id))
            addSources(index, rows);
    }
    setRows(rows);
}

void StatList::addSources(int stat, QList<Row>& rows) const
{
    using Origin = stats::Breakdown::Origin;
    const content::Content& content = *m_player.content();
    const content::Stat& entry = content.stats[stat];
    const stats::Breakdown breakdown = m_player.sheet().breakdownOf(stat);
    const auto add = [&, first = rows.size()](const QString& label, const std::string& amount) {
        rows.append({QString::fromStdString(entry.id) + u' ' + QString::number(rows.size() - first), label,
                     QString::fromStdString(amount), QString(), true, false});
    };

    QString origin = breakdown.origin == Origin::Counter ? tr("From the game") : tr("Base");
    if (breakdown.origin == Origin::Formula)
        origin = painting::wholeLine(entry.formula->text());
    add(origin, stats::valueText(entry, breakdown.base));
    for (const stats::Breakdown::Source& source : breakdown.sources) {
        const content::Skill& skill = content.skills[source.skill];
        QString name = painting::oneLine(skill.nameIn(m_player.language()));
        if (source.option != content::none) {
            name = tr("%1: %2").arg(
                name, painting::oneLine(skill.optionNameIn(skill.options[source.option], m_player.language())));
        }
        add(skill.ranks > 1 ? tr("%1, rank %2").arg(name, QString::number(source.rank)) : name,
            stats::amountsText(entry, source.amounts));
    }
    if (breakdown.held)
        add(tr("Held at its limit"), stats::valueText(entry, breakdown.value));
}

} // namespace espalier::qml
