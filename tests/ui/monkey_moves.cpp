#include "editor/canvas/canvas.h"
#include "model/content/value_json.h"
#include "tests/ui/monkey.h"
#include "tests/ui/user.h"

#include <QAbstractItemView>

#include <algorithm>
#include <array>
#include <set>

namespace espalier::test {
namespace {

using content::Kind;

/// One line for each thing that an entry holds, or that ties it to another.
using Holdings = std::multiset<std::string>;

void addWhatIsWritten(Holdings& holdings, const content::Content& content, const content::Entry& entry)
{
    // These say where an entry is, or name others, in words that may change with its place.
    static const std::set<std::string> respelled{"id",           "discipline", "tier", "pin",        "requires",
                                                 "requires_any", "excludes",   "like", "neighbours", "take"};
    const content::Value& written = content.mods[entry.place.mod].files->entryAt(entry.source).value;
    // One without an id is called after its position.
    const std::string owner = written["id"].isScalar() ? entry.id : std::string("an entry");
    holdings.insert(owner);
    for (const content::Member& member : written.members()) {
        if (!respelled.contains(member.key))
            holdings.insert(owner + " has " + member.key + ": " + content::toJsonText(member.value));
    }
    for (const content::Translation& translation : entry.translations)
        holdings.insert(owner + " is in " + translation.language + ": " + translation.text);
}

void addLinks(Holdings& holdings, const content::Content& content, const std::string& owner,
              std::span<const content::Prerequisite> links)
{
    for (const content::Prerequisite& link : links) {
        holdings.insert(link.skill == content::none
                            ? owner + std::to_string(link.count) + " tagged " + content.tags[link.tag].id
                            : owner + content.skills[link.skill].id + " at rank " +
                                  std::to_string(link.rank.value_or(1)));
    }
}

Holdings holdingsOf(const content::Content& content)
{
    Holdings holdings;
    for (const Kind kind : content::namedKinds) {
        for (int index = 0; index < content.count(kind); ++index)
            addWhatIsWritten(holdings, content, content.entry(kind, index));
    }
    for (const content::Discipline& discipline : content.disciplines)
        addLinks(holdings, content, discipline.id + " requires ", discipline.requiresAll);
    for (const content::Skill& skill : content.skills) {
        addLinks(holdings, content, skill.id + " requires ", skill.requiresAll);
        for (const content::Alternative& alternative : skill.requiresAny)
            addLinks(holdings, content, skill.id + " requires, among others, ", alternative);
        for (const content::Partner& excluded : skill.excludes)
            holdings.insert(skill.id + " excludes " + content.skills[excluded.skill].id);
        for (const content::Partner& neighbour : skill.neighbours)
            holdings.insert(skill.id + " is a neighbour of " + content.skills[neighbour.skill].id);
        if (skill.like != content::none)
            holdings.insert(skill.id + " is like " + content.skills[skill.like].id);
    }
    for (const content::Build& build : content.builds) {
        for (const content::Take& take : build.take)
            holdings.insert(build.id + " takes " + content.skills[take.skill].id + '/' + take.option);
    }
    return holdings;
}

} // namespace

void Monkey::moveEntry()
{
    if (m_user.front() != &m_user.window() || !m_user.window().session())
        return pressKey();
    // Ends any typing, which would be an edit of its own.
    m_user.press("Esc");
    m_user.settle();
    if (m_user.front() != &m_user.window() || !m_user.window().session() || !m_user.content().whole)
        return;
    const Holdings before = holdingsOf(m_user.content());
    static constexpr std::array moves{&Monkey::cutAndPaste, &Monkey::cutAndPaste, &Monkey::changeDiscipline,
                                      &Monkey::dragToFreePlace, &Monkey::reorder};
    (this->*m_dice.pick(moves))();
    m_user.settle();
    if (!m_user.content().whole)
        return;
    std::vector<std::string> lost;
    std::ranges::set_difference(before, holdingsOf(m_user.content()), std::back_inserter(lost));
    if (!lost.empty())
        m_complaint = "Moving an entry lost this: " + QString::fromStdString(lost.front());
}

std::optional<std::string> Monkey::selectOwnSkill()
{
    std::vector<std::string> own;
    for (const content::Skill& skill : m_user.content().skills) {
        if (skill.place.mod == m_user.document().snapshot().editedMod() && skill.discipline != content::none)
            own.push_back(skill.id);
    }
    m_user.press("Ctrl+1");
    if (own.empty() || !m_user.canvas().isVisible())
        return std::nullopt;
    std::string id = m_dice.pick(own);
    m_user.document().selection().reveal({Kind::Skill, id});
    m_user.canvas().viewport()->setFocus();
    m_user.settle();
    return id;
}

void Monkey::cutAndPaste()
{
    const std::optional<std::string> skill = selectOwnSkill();
    if (!skill)
        return;
    const std::string discipline = m_dice.pick(m_user.content().disciplines).id;
    note(QString::fromStdString("cut " + *skill + " and paste it into " + discipline));
    m_user.press("Ctrl+X");
    m_user.canvas().showDiscipline(discipline);
    m_user.settle();
    m_user.press("Ctrl+V");
}

void Monkey::changeDiscipline()
{
    const std::optional<std::string> skill = selectOwnSkill();
    if (!skill)
        return;
    const auto* fields = qobject_cast<QAbstractItemView*>(m_user.find("Fields"));
    if (!fields)
        return;
    const QString discipline = QString::fromStdString(m_dice.pick(m_user.content().disciplines).id);
    note("give " + QString::fromStdString(*skill) + " the discipline " + discipline);
    QAbstractItemModel& model = *fields->model();
    const QModelIndexList rows =
        model.match(model.index(0, 0), Qt::DisplayRole, "Discipline", 1, Qt::MatchExactly | Qt::MatchRecursive);
    if (!rows.isEmpty())
        model.setData(rows.first().siblingAtColumn(1), discipline);
}

void Monkey::dragToFreePlace()
{
    const std::optional<std::string> skill = selectOwnSkill();
    const std::optional<QPoint> from = skill ? m_user.canvas().positionOf(*skill) : std::nullopt;
    QWidget& viewport = *m_user.canvas().viewport();
    if (!from || !viewport.rect().contains(*from))
        return;
    // A drop on a skill would change a link.
    const QPoint to = anyPointIn(viewport);
    const auto isNear = [&](const content::Skill& other) {
        const std::optional<QPoint> place = m_user.canvas().positionOf(other.id);
        return place && (*place - to).manhattanLength() < 120;
    };
    if (std::ranges::any_of(m_user.content().skills, isNear))
        return;
    note(QStringLiteral("drag %1 to %2,%3").arg(QString::fromStdString(*skill)).arg(to.x()).arg(to.y()));
    m_user.drag(viewport, *from, to);
}

void Monkey::reorder()
{
    const Kind kind = m_dice.pick(std::array{Kind::Rule, Kind::Spell, Kind::Stat, Kind::Tag});
    if (m_user.content().count(kind) == 0)
        return;
    const std::string id = m_user.content().entry(kind, m_dice.below(m_user.content().count(kind))).id;
    note("reorder " + QString::fromStdString(id));
    m_user.document().selection().reveal({kind, id});
    m_user.settle();
    m_user.press(QLatin1String(m_dice.chance(50) ? "Alt+Up" : "Alt+Down"));
}

} // namespace espalier::test
