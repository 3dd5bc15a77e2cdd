#include "editor/canvas/tools/tip_tool.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/models/plain_text.h"
#include "model/content/links/link_graph.h"
#include "model/progress/description.h"
#include "qml/shared/text/label.h"

#include <QHelpEvent>
#include <QToolTip>

#include <algorithm>
#include <ranges>

namespace espalier::editor {
namespace {

using painting::oneLine;

constexpr qsizetype mostListed = 8;

QString shortList(const QStringList& items)
{
    return items.mid(0, mostListed).join(u", ") + (items.size() > mostListed ? QStringLiteral(", …") : QString());
}

} // namespace

TipTool::TipTool(CanvasView& view) : Tool(view)
{
    QObject::connect(&view.document().selection(), &Selection::changed, &m_connections,
                     [this] { announceSelection(); });
    QObject::connect(&view.document(), &Document::settled, &m_connections, [this] { announceSelection(); });
}

bool TipTool::handle(QEvent& event)
{
    if (event.type() != QEvent::ToolTip)
        return false;
    const auto& help = static_cast<QHelpEvent&>(event);
    const QRect near(help.pos() - QPoint(12, 12), QSize(24, 24));
    QToolTip::showText(help.globalPos(), plainToolTip(describe(view().hitAt(help.pos()))), view().viewport(), near);
    return true;
}

void TipTool::announceSelection() const
{
    const std::vector<edit::Link>& links = view().document().selection().links();
    const Hit current = links.empty() ? Hit{Hit::Part::Skill, view().edits().currentSkill()}
                                      : Hit{.part = Hit::Part::LinkEnd, .link = links.back()};
    view().setAccessibleDescription(describe(current));
}

QString TipTool::describe(const Hit& hit) const
{
    const content::Content& content = view().document().content();
    const int skill = content.find(content::Kind::Skill, hit.isLink() ? hit.link.child : hit.skill);
    if (skill == content::none)
        return {};
    if (hit.part == Hit::Part::Port)
        return view().edits().usualLinkKind(hit.skill) == LinkKind::Neighbour
                   ? tr("Click to add a neighbour, or drag to another skill to link them")
                   : tr("Click to add a skill that needs this one, or drag to another skill to link them");
    if (hit.part == Hit::Part::Pin)
        return tr("Pinned. Click to let the layout place it again");
    const QString change = view().changeMarks().describe(hit);
    const QString lastParagraph = change.isEmpty() ? change : QStringLiteral("\n\n") + change;
    if (!hit.isLink())
        return describeSkill(content, skill) + lastParagraph;
    const int parent = content.find(content::Kind::Skill, hit.link.parent);
    QString sentence = tr("“%1” needs “%2”");
    if (isTwoWay(hit.link.kind))
        sentence = tr("“%1” and “%2” are neighbours: either one opens the other");
    else if (content.links->clauseOf(skill, hit.link.kind).alternativeCount() > 1 &&
             hit.link.kind != LinkKind::Requires)
        sentence = tr("“%1” needs “%2” or another of its choices");
    if (const content::Link* link = content.links->find(parent, skill, hit.link.kind); link && link->rank > 1)
        sentence += tr(", at rank %1").arg(link->rank);
    return sentence.arg(oneLine(content.skills[skill].name),
                        oneLine(parent == content::none ? hit.link.parent : content.skills[parent].name)) +
           lastParagraph;
}

QString TipTool::describeSkill(const content::Content& content, int index) const
{
    const content::Skill& skill = content.skills[index];
    QStringList lines{tr("%1  (%2)").arg(oneLine(skill.name), oneLine(skill.id))};
    if (!skill.description.empty())
        lines += toQString(progress::descriptionAt(content, content::Kind::Skill, index, 1)).trimmed().left(600);

    lines += describeCosts(skill);
    lines += describeLinks(content, index);
    lines += describeTraits(content, skill);
    const Heat& heat = view().highlights().heat();
    if (const auto value = heat.values.find(skill.id); value != heat.values.end())
        lines += tr("%1: %2").arg(heat.title, view().locale().toString(value->second, 'g', 5));
    if (skill.pin)
        lines += tr("Pinned");
    if (content.mods.size() > 1)
        lines += tr("From %1").arg(oneLine(content.mods[skill.place.mod].name));
    if (!skill.patches.empty())
        lines += tr("Patched by %1").arg(oneLine(content.mods[skill.patches.back().place.mod].name));
    for (const content::Diagnostic& problem : view().document().problems()) {
        if (lines.size() < 3 * mostListed && concernsSkill(problem, skill.id))
            lines += (problem.isError() ? tr("Error: %1") : tr("Warning: %1")).arg(toQString(problem.message));
    }
    return lines.join(u'\n');
}

QString TipTool::describeCosts(const content::Skill& skill)
{
    const auto amountsOf = [&skill](const content::ByRank& amount) {
        QStringList amounts;
        for (int rank = 1; rank <= (amount.isConstant() ? 1 : std::min<int>(skill.ranks, mostListed + 1)); ++rank)
            amounts += QString::number(amount.wholeAt(rank));
        return shortList(amounts);
    };
    QStringList shares;
    for (const content::Cost::Share& share : skill.cost.byPool | std::views::take(mostListed))
        shares += amountsOf(share.amount) + u' ' + oneLine(share.pool);
    const QString cost = shares.empty() ? amountsOf(skill.cost.own) : shares.join(tr(" and "));
    return skill.ranks > 1 ? tr("%1 ranks, each costing %2").arg(skill.ranks).arg(cost) : tr("Costs %1").arg(cost);
}

QStringList TipTool::describeTraits(const content::Content& content, const content::Skill& skill)
{
    QStringList lines;
    QStringList options;
    for (const content::Option& option : skill.options)
        options += oneLine(option.name.empty() ? option.id : option.name);
    if (!options.empty())
        lines += tr("A choice of %1").arg(shortList(options));
    QStringList tags;
    for (const int tag : skill.tags)
        tags += oneLine(content.tags[tag].name);
    if (!tags.empty())
        lines += tr("Tagged %1").arg(shortList(tags));
    if (skill.start)
        lines += tr("A start");
    if (skill.permanent)
        lines += tr("Never refunded");
    return lines;
}

QStringList TipTool::describeLinks(const content::Content& content, int index)
{
    const content::Skill& skill = content.skills[index];
    const auto nameOf = [&](const content::Link& link) {
        const content::Skill& parent = content.skills[link.from];
        QString name = oneLine(parent.name);
        if (link.rank > 1)
            name = tr("%1 at rank %2").arg(name, QString::number(link.rank));
        if (parent.discipline != skill.discipline && parent.discipline != content::none)
            name = tr("%1 (in %2)").arg(name, oneLine(content.disciplines[parent.discipline].name));
        return name;
    };
    QStringList lines;
    for (const content::Clause& clause : content.links->clausesOf(index)) {
        QStringList names;
        clause.forEachAlternative([&](std::span<const content::Link> all) {
            QStringList together;
            std::ranges::transform(all | std::views::take(mostListed), std::back_inserter(together), nameOf);
            names += together.join(tr(" with "));
        });
        if (clause.needed == 0)
            lines += tr("Next to %1").arg(shortList(names));
        else if (clause.isChoice() && names.size() > 1)
            lines += tr("Needs any %1 of %2").arg(clause.needed).arg(shortList(names));
        else
            lines += tr("Needs %1").arg(shortList(names));
    }
    for (const content::TagCount& need : content.links->tagCountsOf(index) | std::views::take(mostListed))
        lines += tr("Needs %1 tagged %2").arg(need.count).arg(oneLine(content.tags[need.tag].name));

    QStringList rivals;
    for (const content::Link& exclusion : content.links->exclusionsOf(index))
        rivals += oneLine(content.skills[exclusion.from].name);
    if (!rivals.empty())
        lines += tr("Excludes %1").arg(shortList(rivals));
    return lines;
}

} // namespace espalier::editor
