#include "qml/bridge/skilltree/build_shelf.h"

#include "model/stats/build_code.h"
#include "qml/bridge/skilltree/build_comparison.h"
#include "qml/shared/text/label.h"

#include <QClipboard>
#include <QGuiApplication>

#include <utility>

namespace espalier::qml {

void BuildShelf::refresh()
{
    const content::Content& content = *m_player.content();
    const auto nameOf = [this](const content::Build& build) {
        return painting::oneLine(build.nameIn(m_player.language()));
    };
    std::vector<int> compared;
    m_comparedNames.clear();
    for (const QString& id : std::exchange(m_compared, {})) {
        if (const int build = content.find(content::Kind::Build, id.toStdString()); build != content::none) {
            compared.push_back(build);
            m_compared.append(QString::fromStdString(content.builds[build].id));
            m_comparedNames.append(nameOf(content.builds[build]));
        }
    }
    QList<KeyedListModel::Row> rows;
    for (const content::Build& build : content.builds) {
        const QString id = QString::fromStdString(build.id);
        rows.append({id, nameOf(build), m_problems.value(id), m_compared.contains(id)});
    }
    m_builds.setRows(rows);
    m_comparison.setRows(compareBuilds(m_player, compared));
    Q_EMIT refreshed();
}

void BuildShelf::setProblems(std::span<const content::Diagnostic> problems)
{
    QHash<QString, QString> byBuild;
    for (const content::Diagnostic& problem : problems) {
        if (!problem.isError() || !problem.subject || problem.subject->kind != content::Kind::Build)
            continue;
        if (QString& first = byBuild[QString::fromStdString(problem.subject->id)]; first.isEmpty())
            first = QString::fromStdString(problem.message);
    }
    if (std::exchange(m_problems, byBuild) != byBuild)
        Q_EMIT problemsChanged();
}

void BuildShelf::tell(const QString& message, bool warns)
{
    m_message = message;
    m_warns = warns;
    Q_EMIT told();
}

void BuildShelf::save(const QString& name, bool expectsStats)
{
    if (name.trimmed().isEmpty())
        tell(tr("Give the build a name first."), true);
    else
        Q_EMIT saveRequested(name.trimmed(), expectsStats);
}

void BuildShelf::load(const QString& id)
{
    const content::ContentPointer content = m_player.content();
    const int index = content->find(content::Kind::Build, id.toStdString());
    if (index == content::none)
        return;
    const content::Build& build = content->builds[index];
    const QString name = painting::oneLine(build.nameIn(m_player.language()));
    const std::vector<stats::Refusal> refusals = m_player.load(build.take, build.have);
    if (refusals.empty()) {
        tell(tr("Loaded %1.").arg(name));
        return;
    }
    const content::Skill& first = content->skills[build.take[refusals.front().position].skill];
    tell(tr("Loaded %1 without %2 of its ranks, the first being %3.")
             .arg(name, QString::number(refusals.size()), painting::oneLine(first.nameIn(m_player.language()))),
         true);
}

void BuildShelf::toggleCompared(const QString& id)
{
    constexpr qsizetype mostCompared = 4;
    if (!m_compared.removeOne(id))
        m_compared.append(id);
    if (m_compared.size() > mostCompared)
        m_compared.removeFirst();
    refresh();
}

void BuildShelf::stopComparing()
{
    m_compared.clear();
    refresh();
}

void BuildShelf::copyCode()
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(stats::buildCodeOf(m_player.progress())));
    tell(tr("The code is on the clipboard."));
}

void BuildShelf::pasteCode()
{
    Result<std::vector<std::string>> lost;
    m_player.act([&](progress::Progress& progress) {
        lost = stats::restoreBuildCode(progress, QGuiApplication::clipboard()->text().toStdString());
    });
    if (!lost)
        tell(tr("Nothing was pasted: %1.").arg(QString::fromStdString(lost.error().message)), true);
    else if (!lost->empty())
        tell(tr("Pasted, without %1 of its skills, which are gone or no longer allowed.").arg(lost->size()), true);
    else
        tell(tr("Pasted."));
}

} // namespace espalier::qml
