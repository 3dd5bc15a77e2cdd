#include "qml/bridge/skilltree/skill_menu.h"

#include "model/stats/stat_graph.h"
#include "qml/bridge/skilltree/skill_search.h"
#include "qml/shared/text/label.h"

#include <algorithm>
#include <utility>

namespace espalier::qml {
namespace {

constexpr QLatin1String respecHere("discipline");
constexpr QLatin1String respecAll("all");
constexpr QLatin1String startAnew("reset");

/// Keeps a list short enough for the bar, and without repeats.
void addSupplyName(std::vector<std::string_view>& names, std::string_view name)
{
    constexpr std::size_t mostSupplies = 13;
    if (names.size() < mostSupplies && std::ranges::find(names, name) == names.end())
        names.push_back(name);
}

/// Its own first.
std::vector<std::string_view> poolsOf(const content::Content& content, const content::Discipline& discipline)
{
    std::vector<std::string_view> names{discipline.pool};
    for (const int skill : discipline.skills) {
        for (const content::Cost::Share& share : content.skills[skill].cost.byPool)
            addSupplyName(names, share.pool);
    }
    return names;
}

progress::Obstacles buyPathTo(progress::Progress& progress, int skill, const std::string& option)
{
    if (const progress::Path path = cheapestPath(progress, skill); path.isAffordable && !path.takes.empty()) {
        for (const int step : std::span(path.takes).first(path.takes.size() - 1))
            progress.unlock(step);
    }
    return progress.unlock(skill, option);
}

} // namespace

SkillMenu::SkillMenu(Player& player) : m_player(player)
{
    // The editor's own picture comes first, and a run of edits is shown once.
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(60);
    connect(&m_refreshTimer, &QTimer::timeout, this, &SkillMenu::refresh);
    connect(&player, &Player::contentChanged, this, [this] {
        m_stale = true;
        if (m_awake)
            m_refreshTimer.start();
    });
    connect(&player, &Player::progressChanged, this, &SkillMenu::refresh);
    connect(&m_shelf, &BuildShelf::problemsChanged, this, &SkillMenu::refresh);
}

void SkillMenu::setAwake(bool awake)
{
    m_awake = awake;
    catchUp();
}

void SkillMenu::showDiscipline(const std::string& id)
{
    if (std::exchange(m_disciplineId, id) != id)
        refresh();
}

void SkillMenu::setCurrent(const QString& id)
{
    if (std::exchange(m_current, id) == id)
        return;
    m_refusal.clear();
    catchUp();
    followCurrent();
}

void SkillMenu::moveCurrent(int dx, int dy)
{
    catchUp();
    if (m_stale)
        return;
    setCurrent(m_tree.neighbourOf(currentSkill(), {dx, dy}));
    m_tree.reveal(currentSkill());
}

void SkillMenu::setSearch(const QString& text)
{
    if (std::exchange(m_search, text) == text)
        return;
    catchUp();
    fillMatches();
}

void SkillMenu::goToNextMatch()
{
    catchUp();
    if (m_stale || m_matches.empty())
        return;
    const auto present = std::ranges::find(m_matches, currentSkill());
    const int next = m_matches.end() - present > 1 ? present[1] : m_matches.front();
    const content::Content& content = *m_player.content();
    showDiscipline(content.disciplines[content.skills[next].discipline].id);
    setCurrent(QString::fromStdString(content.skills[next].id));
    m_tree.reveal(next);
}

void SkillMenu::run(Command command)
{
    const int skill = currentSkill();
    if (skill == content::none)
        return;
    m_tree.holdStill();
    const content::Skill& entry = m_player.content()->skills[skill];
    if (command != Refund && entry.options.size() > 1) {
        const progress::Path path =
            command == Grant ? progress::Path{{skill}, {}, true} : cheapestPath(m_player.progress(), skill);
        if (path.isAffordable || m_player.progress().rankOf(skill) > 0) {
            m_choiceCommand = command;
            m_choiceSkill = entry.id;
            offerOptions(skill, path);
            return;
        }
    }
    carryOut(command, skill, {});
}

void SkillMenu::offerOptions(int skill, const progress::Path& path)
{
    const content::Skill& entry = m_player.content()->skills[skill];
    const int rank = m_player.progress().rankOf(skill);
    const int picked = m_player.progress().optionOf(skill);
    QList<KeyedListModel::Row> rows;
    for (int option = 0; option < std::ssize(entry.options); ++option) {
        const std::string& id = entry.options[option].id;
        stats::Sheet after = m_player.sheet();
        if (rank > 0 && option != picked)
            after.set(skill, rank, option);
        else
            after = after.after(takesAlong(path, id));
        const QString name = m_words.optionName(skill, option);
        rows.append({QString::fromStdString(id),
                     option == picked && rank < entry.ranks ? tr("%1, next rank").arg(name) : name,
                     m_words.optionDescription(skill, option), m_words.changes(after).join(u'\n'), option == picked});
    }
    m_options.setRows(rows);
    Q_EMIT optionWanted();
}

void SkillMenu::pickOption(const QString& id)
{
    const int skill = m_player.content()->find(content::Kind::Skill, m_choiceSkill);
    if (skill == content::none)
        return;
    const std::string option = id.toStdString();
    const content::Skill& entry = m_player.content()->skills[skill];
    const int index = entry.findOption(option);
    const auto [rank, picked] = m_player.progress().owned()[skill];
    if (index == content::none)
        return;
    setCurrent(QString::fromStdString(entry.id));
    if (rank == entry.ranks || (rank > 0 && index != picked))
        m_player.act([&](progress::Progress& progress) { progress.swapOption(skill, option); });
    else
        carryOut(m_choiceCommand, skill, option);
}

void SkillMenu::carryOut(Command command, int skill, const std::string& option)
{
    m_player.act([&](progress::Progress& progress) {
        const progress::Obstacles obstacles = command == Unlock   ? buyPathTo(progress, skill, option)
                                              : command == Refund ? progress.refund(skill)
                                                                  : progress.grant(skill, option);
        m_refusal = m_words.sentences(obstacles, skill);
    });
    if (!m_refusal.isEmpty())
        Q_EMIT refused(m_current);
}

void SkillMenu::respec(const QString& key)
{
    catchUp();
    m_refusal.clear();
    m_player.act([&](progress::Progress& progress) {
        if (key == startAnew)
            progress.reset();
        else
            progress.respec(key == respecHere ? m_discipline : content::none);
    });
}

void SkillMenu::supply(const QString& name, const QString& amount)
{
    bool isNumber = false;
    const std::int64_t number = amount.toInt(&isNumber);
    m_refusal.clear();
    m_player.act([&](progress::Progress& progress) {
        progress.supply(name.toStdString(), isNumber ? std::optional(number) : std::nullopt);
    });
}

void SkillMenu::catchUp()
{
    if (m_stale)
        refresh();
}

void SkillMenu::refresh()
{
    m_refreshTimer.stop();
    m_stale = !m_awake;
    if (!m_awake)
        return;

    const content::Content& content = *m_player.content();
    int discipline = content.find(content::Kind::Discipline, m_disciplineId);
    if (discipline == content::none && !content.disciplines.empty())
        discipline = 0;
    const bool isAnother = std::exchange(m_discipline, discipline) != discipline;

    m_spending.clear();
    m_notice = content.whole ? tr("There are no skills yet") : tr("Part of the mod could not be read");
    if (discipline != content::none) {
        const std::vector<std::string_view> pools = poolsOf(content, content.disciplines[discipline]);
        m_spending = m_words.spending(discipline, std::span(pools).subspan(1));
        if (!content.disciplines[discipline].skills.empty())
            m_notice =
                m_words.sentences(m_player.progress().obstaclesToDiscipline(discipline)).join(QStringLiteral(" · "));
    }
    fillDisciplines();
    fillSupplies();
    fillRespecs();
    m_tree.show(discipline);
    fillMatches();
    followCurrent();
    m_shelf.refresh();
    Q_EMIT refreshed();
    if (isAnother)
        Q_EMIT disciplineChanged();
}

void SkillMenu::fillDisciplines()
{
    const content::Content& content = *m_player.content();
    QList<KeyedListModel::Row> rows;
    for (int index = 0; index < std::ssize(content.disciplines); ++index) {
        const content::Discipline& discipline = content.disciplines[index];
        rows.append({QString::fromStdString(discipline.id), painting::oneLine(discipline.nameIn(m_player.language())),
                     m_player.iconOf(discipline), !m_player.progress().obstaclesToDiscipline(index).empty()});
    }
    m_disciplines.setRows(rows);
}

void SkillMenu::fillRespecs()
{
    const content::Content& content = *m_player.content();
    const QString kept = tr("Grants and permanent skills stay.");
    QList<KeyedListModel::Row> rows;
    if (content.disciplines.size() > 1) {
        const QString name = painting::oneLine(content.disciplines[m_discipline].nameIn(m_player.language()));
        rows.append({QString(respecHere), tr("Refund %1").arg(name), tr("What other disciplines need stays."),
                     QString(), false});
    }
    rows.append({QString(respecAll), tr("Refund everything"), kept, QString(), false});
    rows.append({QString(startAnew), tr("Reset"), tr("Starts anew, with nothing at all."), QString(), false});
    m_respecs.setRows(rows);
}

void SkillMenu::fillMatches()
{
    m_matches = m_stale ? std::vector<int>() : findSkills(m_player, m_search);
    m_tree.setMatches(m_matches);
    Q_EMIT searched();
}

// The discipline's pools, the counters that it asks about, and those that set a stat.
void SkillMenu::fillSupplies()
{
    if (m_discipline == content::none) {
        m_supplies.setRows({});
        return;
    }
    const content::Content& content = *m_player.content();
    const content::Discipline& discipline = content.disciplines[m_discipline];
    std::vector<std::string_view> names = poolsOf(content, discipline);
    const auto add = [&](const std::vector<content::Need>& needs) {
        for (const content::Need& need : needs)
            addSupplyName(names, need.counter);
    };
    const auto addIfStat = [&](std::string_view name) {
        if (std::ranges::any_of(content.stats, [&](const auto& stat) { return stats::followsCounter(stat, name); }))
            addSupplyName(names, name);
    };
    addIfStat("level");
    add(discipline.needs);
    for (const content::Tier& tier : discipline.tiers)
        add(tier.needs);
    for (const int skill : discipline.skills)
        add(content.skills[skill].needs);

    const progress::Supplies& supplied = m_player.progress().supplies();
    for (const auto& [name, amount] : supplied)
        addIfStat(name);
    QList<KeyedListModel::Row> rows;
    for (const std::string_view name : names) {
        const auto amount = supplied.find(name);
        rows.append({QString::fromStdString(std::string(name)),
                     amount == supplied.end() ? QString() : QString::number(amount->second)});
    }
    m_supplies.setRows(rows);
}

void SkillMenu::followCurrent()
{
    if (m_stale)
        return;
    m_currentTile = m_tree.placeOf(currentSkill());
    const int skill = m_currentTile.isNull() ? content::none : currentSkill();
    const progress::Path path = skill == content::none ? progress::Path() : cheapestPath(m_player.progress(), skill);
    std::vector<content::Take> takes = takesAlong(path);
    if (takes.empty() && skill != content::none)
        takes.push_back({skill, {}});
    m_tree.setCurrent(skill, path.takes.size() > 1 ? std::span(path.takes) : std::span<const int>());
    const stats::Sheet after = m_player.sheet().after(takes);
    m_stats.show(after);
    fillToolTip(skill, path, after);
    Q_EMIT currentChanged();
}

void SkillMenu::fillToolTip(int skill, const progress::Path& path, const stats::Sheet& after)
{
    QList<SkillWords::Line> lines;
    if (skill != content::none) {
        lines = m_words.toolTip(skill, path);
        for (const QString& change : m_words.changes(after))
            lines.append({SkillWords::Change, change});
        for (const QString& refusal : std::as_const(m_refusal)) {
            if (std::ranges::find(lines, refusal, &SkillWords::Line::text) == lines.end())
                lines.append({SkillWords::Missing, refusal});
        }
    }
    QList<KeyedListModel::Row> rows;
    for (const SkillWords::Line& line : std::as_const(lines))
        rows.append({static_cast<int>(rows.size()), static_cast<int>(line.tone), line.text});
    m_toolTip.setRows(rows);
}

int SkillMenu::currentSkill() const
{
    return m_player.content()->find(content::Kind::Skill, m_current.toStdString());
}

} // namespace espalier::qml
