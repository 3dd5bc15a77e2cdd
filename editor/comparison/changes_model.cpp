#include "editor/comparison/changes_model.h"

#include "editor/canvas/changes/change_signs.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/text.h"
#include "model/diff/report.h"

#include <QGuiApplication>
#include <QPalette>

namespace espalier::editor {
namespace {

Cell changeCellOf(const diff::BuildChange& build)
{
    if (build.broke())
        return {.text = ChangesModel::tr("Build broke"), .badge = Cell::Badge::Error};
    return {.text = build.wasMended() ? ChangesModel::tr("Build mended") : ChangesModel::tr("Stats moved"),
            .swatch = painting::Theme::of(QGuiApplication::palette()).accent};
}

Cell changeCellOf(const diff::EntryChange& entry)
{
    return {.text = ChangesModel::tr("%1 %2").arg(changeLabel(entry.change), kindLabel(entry.target.kind).toLower()),
            .swatch = changeColor(entry.change, painting::Theme::of(QGuiApplication::palette()))};
}

} // namespace

ChangesModel::ChangesModel(QObject* parent) : KeyedModel(parent)
{
    invalidate();
}

void ChangesModel::setComparison(ComparisonPointer comparison)
{
    m_wanted = std::move(comparison);
    invalidate();
}

KeyedModel::Plan ChangesModel::plan()
{
    Plan plan{.columns = {{"change", tr("Change")}, {"name", tr("Name")}, {"details", tr("Details")}}};
    const diff::Difference& difference = m_wanted->difference;
    plan.rows.reserve(difference.builds.size() + difference.entries.size());
    for (int item = 0; item < std::ssize(difference.builds); ++item)
        plan.rows.push_back({.key = "! " + difference.builds[item].id, .type = BuildRow, .item = item});
    for (int item = 0; item < std::ssize(difference.entries); ++item) {
        const diff::EntryChange& entry = difference.entries[item];
        // A test's id is its position, so one that was removed may share it with another.
        std::string key = (entry.change == diff::Change::Removed ? "- " : "") + entry.target.id + ' ';
        plan.rows.push_back({.key = key.append(nameOf(entry.target.kind)), .type = EntryRow, .item = item});
    }
    plan.adopt = [this, wanted = m_wanted] { m_shown = wanted; };
    return plan;
}

Cell ChangesModel::cellOf(const Row& row, int column) const
{
    if (column == DetailsColumn)
        return {.text = detailsAt(row).join(QStringLiteral("  ·  "))};
    if (row.type == BuildRow) {
        const diff::BuildChange& build = m_shown->difference.builds[row.item];
        return column == ChangeColumn ? changeCellOf(build)
                                      : Cell{.text = toQString(build.name), .tone = Cell::Tone::Strong};
    }
    const diff::EntryChange& entry = m_shown->difference.entries[row.item];
    if (column == ChangeColumn)
        return changeCellOf(entry);
    return {.text = toQString(entry.name),
            .tag = entry.hasNamesake ? toQString(content::localPart(entry.target.id)) : QString(),
            .tone = Cell::Tone::Strong};
}

QStringList ChangesModel::detailsAt(const Row& row) const
{
    if (row.type == EntryRow)
        return detailsOf(m_shown->difference.entries[row.item]);
    QStringList lines;
    for (const std::string& line : diff::linesOf(m_shown->difference.builds[row.item]))
        lines += toQString(line);
    return lines;
}

QString ChangesModel::toolTipOf(const QModelIndex& index) const
{
    const Row& row = rowAt(index);
    const diff::Difference& difference = m_shown->difference;
    const std::string headline = row.type == BuildRow ? diff::headlineOf(difference.builds[row.item])
                                                      : diff::headlineOf(difference.entries[row.item]);
    return (QStringList{toQString(headline)} + detailsAt(row)).join(u'\n');
}

std::optional<content::Target> ChangesModel::targetAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index);
    if (row.type == BuildRow)
        return content::Target{content::Kind::Build, m_shown->difference.builds[row.item].id};
    const diff::EntryChange& entry = m_shown->difference.entries[row.item];
    if (entry.change != diff::Change::Removed)
        return entry.target;
    if (entry.disciplineId.empty())
        return {};
    return content::Target{content::Kind::Discipline, entry.disciplineId};
}

} // namespace espalier::editor
