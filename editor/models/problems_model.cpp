#include "editor/models/problems_model.h"

#include "editor/document/document.h"
#include "editor/models/patches_model.h"
#include "editor/models/plain_text.h"
#include "model/check/patches/base_changes.h"
#include "model/content/fields/fields.h"
#include "model/edit/fields/field_edits.h"
#include "model/edit/patches/patch_review.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace espalier::editor {
namespace {

/// Without the line, which edits above it change.
std::string problemKey(const content::Diagnostic& problem)
{
    return (problem.subject ? problem.subject->id : problem.file) + ' ' + problem.message;
}

/// The mod that holds a file; `none` if no loaded one does.
int modWithFile(const content::Content& content, const std::string& path)
{
    for (int mod = 0; mod < std::ssize(content.mods); ++mod) {
        const content::SourceMod& source = *content.mods[mod].files;
        const auto isIt = [&](const content::FilePointer& file) { return source.pathOf(*file) == path; };
        if (path.starts_with(source.folder) && std::ranges::any_of(source.files, isIt))
            return mod;
    }
    return content::none;
}

QString withoutModFolders(const content::Content& content, const std::string& message)
{
    // The longest first, since a one-file mod's folder may hold the other mods'.
    std::set<std::string, std::greater<>> folders;
    for (const content::Mod& mod : content.mods) {
        if (!mod.files->folder.empty() && message.find(mod.files->folder) != std::string::npos)
            folders.insert(mod.files->pathOf({}));
    }
    QString text = toQString(message);
    for (const std::string& folder : folders)
        text.replace(u' ' + toQString(folder), QStringLiteral(" "));
    return text;
}

} // namespace

ProblemsModel::ProblemsModel(Document& document, QObject* parent) : DocumentModel(document, parent)
{
    connect(&document, &Document::contentChanged, this, [this] { m_current = false; });
    connect(&document, &Document::problemsChanged, this, [this] {
        m_hasNewProblems = true;
        takeProblems();
    });
    connect(&document, &Document::settled, this, [this] {
        if (!m_current)
            takeProblems();
    });
    invalidate();
}

void ProblemsModel::takeProblems()
{
    m_current = true;
    invalidate();
    const auto waiting = std::exchange(m_waiting, std::nullopt);
    for (int row = 0; waiting && row < rowCount(); ++row) {
        if (keyAt(index(row, 0)) == waiting->problem) {
            (this->*waiting->run)(index(row, 0));
            return;
        }
    }
}

KeyedModel::Plan ProblemsModel::planFor(const content::Content& /*content*/)
{
    Plan plan{.columns = {{"problem", tr("Problem")},
                          {"fix", tr("Fix")},
                          {"other", tr("Other fixes")},
                          {"place", tr("Place")},
                          {"code", tr("Code")}}};
    plan.keepsRows = !std::exchange(m_hasNewProblems, false);
    if (plan.keepsRows)
        return plan;
    std::vector<content::Diagnostic> problems = document().problems();
    std::ranges::stable_partition(problems, &content::Diagnostic::isError);
    for (int i = 0; i < std::ssize(problems); ++i)
        plan.rows.push_back({.key = problemKey(problems[i]), .item = i});
    plan.adopt = [this, problems = std::move(problems)]() mutable { m_problems = std::move(problems); };
    return plan;
}

Cell ProblemsModel::cellOf(const Row& row, int column) const
{
    const content::Diagnostic& problem = m_problems[row.item];
    switch (column) {
    case MessageColumn:
        return {.text = withoutModFolders(shown(), names().messageOf(problem).toStdString()).simplified(),
                .badge = problem.isError() ? Cell::Badge::Error : Cell::Badge::Warning};
    case RemedyColumn:
        if (edit::isOwnBaseChange(document().snapshot(), problem))
            return {.text = tr("Keep the patch"), .tone = Cell::Tone::Link};
        if (hasObviousFix(problem))
            return {.text = toQString(problem.fix->title), .tone = Cell::Tone::Link};
        if (edit::isBrokenReference(document().snapshot(), problem))
            return {.text = tr("Replace or remove…"), .tone = Cell::Tone::Link};
        return {.text = problem.press.empty() ? QString() : tr("Play the keys"), .tone = Cell::Tone::Link};
    case OtherRemedyColumn: {
        if (edit::isOwnBaseChange(document().snapshot(), problem))
            return {.text = tr("Drop it"), .tone = Cell::Tone::Link};
        const bool hasOthers = hasObviousFix(problem) && edit::isBrokenReference(document().snapshot(), problem);
        return {.text = hasOthers ? tr("Other…") : QString(), .tone = Cell::Tone::Link};
    }
    case PlaceColumn: {
        QString place = QFileInfo(toQString(problem.file)).fileName();
        if (problem.line > 0)
            place += u':' + QString::number(problem.line);
        if (const int mod = modWithFile(shown(), problem.file); mod != content::none && mod != editedMod())
            place = tr("%1, %2").arg(toQString(shown().mods[mod].id), place);
        return {.text = place, .tone = Cell::Tone::Muted};
    }
    default:
        return {.text = toQString(content::nameOf(problem.code)), .tone = Cell::Tone::Muted};
    }
}

QString ProblemsModel::toolTipOf(const QModelIndex& index) const
{
    if (index.column() == PlaceColumn && locationAt(index))
        return tr("Open %1 in your text editor").arg(toQString(problemAt(index).file));
    return cellAt(index).text;
}

std::optional<content::Target> ProblemsModel::targetAt(const QModelIndex& index) const
{
    const auto subject = index.isValid() ? problemAt(index).subject : std::nullopt;
    return subject && shown().find(*subject) != content::none ? subject : std::nullopt;
}

std::optional<SourceLocation> ProblemsModel::locationAt(const QModelIndex& index) const
{
    if (!index.isValid() || problemAt(index).file.empty())
        return std::nullopt;
    const content::Diagnostic& problem = problemAt(index);
    return SourceLocation{toQString(problem.file), problem.line, problem.column};
}

bool ProblemsModel::hasObviousFix(const content::Diagnostic& problem) const
{
    return edit::canFix(document().snapshot(), problem) && (problem.fix->action != content::Fix::Action::Remove ||
                                                            !edit::isBrokenReference(document().snapshot(), problem));
}

bool ProblemsModel::canFix(const QModelIndex& index) const
{
    return index.isValid() && (hasObviousFix(problemAt(index)) || canChoose(index) || canDrop(index));
}

void ProblemsModel::fix(const QModelIndex& index)
{
    if (!m_current && index.isValid()) {
        m_waiting = {keyAt(index), &ProblemsModel::fix};
    } else if (canDrop(index)) {
        keepPatches(document(), check::patchOf(document().content(), problemAt(index)), 1);
    } else if (index.isValid() && hasObviousFix(problemAt(index))) {
        const content::Diagnostic problem = problemAt(index);
        document().apply(toQString(problem.fix->title), edit::applyFix(document().snapshot(), problem));
    } else {
        choose(index);
    }
}

bool ProblemsModel::canChoose(const QModelIndex& index) const
{
    return index.isValid() && edit::isBrokenReference(document().snapshot(), problemAt(index));
}

void ProblemsModel::choose(const QModelIndex& index)
{
    if (!canChoose(index))
        return;
    if (!m_current)
        m_waiting = {keyAt(index), &ProblemsModel::choose};
    else if (const auto broken = edit::brokenReferenceOf(document().snapshot(), problemAt(index)))
        Q_EMIT choiceNeeded(index, *broken);
    else
        document().report(tl::unexpected(broken.error()));
}

bool ProblemsModel::canDrop(const QModelIndex& index) const
{
    return index.isValid() && edit::isOwnBaseChange(document().snapshot(), problemAt(index));
}

void ProblemsModel::drop(const QModelIndex& index)
{
    if (!canDrop(index))
        return;
    if (m_current)
        dropPatches(document(), check::patchOf(document().content(), problemAt(index)), 1);
    else
        m_waiting = {keyAt(index), &ProblemsModel::drop};
}

bool ProblemsModel::canSilence(const QModelIndex& index) const
{
    const auto target = targetAt(index);
    return target && !problemAt(index).isError() && content::findField(target->kind, "allow");
}

void ProblemsModel::silence(const QModelIndex& index)
{
    if (canSilence(index))
        document().apply(tr("Silence Warning"),
                         edit::silenceWarning(document().snapshot(), *targetAt(index), problemAt(index).code));
}

} // namespace espalier::editor
