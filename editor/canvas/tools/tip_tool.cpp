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
        return tr("Click to add a skill that needs this one, or drag to another skill to link them");
    if (hit.part == Hit::Part::Pin)
        return tr("Pinned. Click to let the layout place it again");
    if (!hit.isLink())
        return describeSkill(content, skill);
    const int parent = content.find(content::Kind::Skill, hit.link.parent);
    const QString sentence = hit.link.kind == edit::LinkKind::RequiresAny
                                 ? tr("“%1” needs “%2” or another of its choices")
                                 : tr("“%1” needs “%2”");
    return sentence.arg(oneLine(content.skills[skill].name),
                        oneLine(parent == content::none ? hit.link.parent : content.skills[parent].name));
}

QString TipTool::describeSkill(const content::Content& content, int index) const
{
    const content::Skill& skill = content.skills[index];
    QStringList lines{tr("%1  (%2)").arg(oneLine(skill.name), oneLine(skill.id))};
    if (!skill.description.empty())
        lines += toQString(progress::descriptionAt(skill, 1)).trimmed().left(600);

    QStringList costs;
    for (int rank = 1; rank <= (skill.cost.own.isConstant() ? 1 : skill.ranks); ++rank)
        costs += QString::number(skill.costOf(rank));
    lines += skill.ranks > 1 ? tr("%1 ranks, each costing %2").arg(skill.ranks).arg(shortList(costs))
                             : tr("Costs %1").arg(skill.costOf(1));
    lines += describeLinks(content, index);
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

QStringList TipTool::describeLinks(const content::Content& content, int index)
{
    const content::Skill& skill = content.skills[index];
    const auto namesOf = [&](std::span<const content::Link> links) {
        QStringList names;
        for (const content::Link& link : links) {
            const content::Skill& parent = content.skills[link.from];
            QString name = oneLine(parent.name);
            if (link.rank > 1)
                name = tr("%1 at rank %2").arg(name, QString::number(link.rank));
            if (parent.discipline != skill.discipline && parent.discipline != content::none)
                name = tr("%1 (in %2)").arg(name, oneLine(content.disciplines[parent.discipline].name));
            names += name;
        }
        return shortList(names);
    };
    QStringList lines;
    for (const content::Clause& clause : content.links->clausesOf(index)) {
        lines += clause.isChoice() ? tr("Needs any %1 of %2").arg(clause.needed).arg(namesOf(clause.links))
                                   : tr("Needs %1").arg(namesOf(clause.links));
    }

    QStringList rivals;
    for (const content::Link& exclusion : content.links->exclusionsOf(index))
        rivals += oneLine(content.skills[exclusion.from].name);
    if (!rivals.empty())
        lines += tr("Excludes %1").arg(shortList(rivals));
    return lines;
}

} // namespace espalier::editor
