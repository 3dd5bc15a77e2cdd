#include "editor/storage/write/journal.h"

#include "editor/storage/system/file_system.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace espalier::storage {
namespace {

/// A hash is empty where there is no file.
struct Step {
    QString name;
    QString target;
    QString before;
    QString after;
};

QString planOf(const Location& location)
{
    return location.sidecar("plan");
}

QString journalOf(const Location& location)
{
    return location.sidecar("journal");
}

QString stagedFor(const QString& target)
{
    return Replacement::of(target).staged;
}

QString hashOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QString hashOf(const FileBytes& file)
{
    return file.isRead() ? hashOf(file.bytes) : QString();
}

FileBytes readUnlessLink(const QString& path)
{
    return QFileInfo(path).isSymbolicLink() ? FileBytes() : readFile(path);
}

/// A journal may have come with a stranger's mod, so it is trusted with no more than a save would touch.
bool mayTouch(const Location& location, const Step& step)
{
    if (step.target.isEmpty())
        return false;
    if (step.name == location.oneFile())
        return true;
    if (isHidden(step.name))
        return false;
    return location.oneFile().isEmpty() || step.name == location.arrangement() || step.name == location.baseline() ||
           step.name.startsWith(u"icons/") || step.before.isEmpty();
}

std::vector<Step> stepsIn(const Location& location, const QString& path)
{
    std::vector<Step> steps;
    QSet<QString> targets;
    const QJsonArray rows = QJsonDocument::fromJson(readUnlessLink(path).bytes).array();
    for (const auto row : rows) {
        const QString name = row[u"name"].toString();
        Step step{name, location.resolve(name), row[u"before"].toString(), row[u"after"].toString()};
        if (mayTouch(location, step) && !targets.contains(step.target)) {
            targets.insert(step.target);
            steps.push_back(std::move(step));
        }
    }
    return steps;
}

std::vector<Replacement> replacementsIn(const Location& location, const QString& path)
{
    std::vector<Replacement> replacements;
    for (const Step& step : stepsIn(location, path))
        replacements.push_back(Replacement::of(step.target, step.after.isEmpty()));
    return replacements;
}

/// Removes a plan or a journal, with the hidden files that it names.
void clearAway(const Location& location, const QString& path)
{
    for (const Replacement& file : replacementsIn(location, path))
        file.removeHiddenFiles();
    static_cast<void>(removeFile(path));
}

} // namespace

FileBytes Unfinished::read(const Location& location, const QString& name) const
{
    if (const auto found = staged.find(name); found != staged.end() && !changedSince.contains(name)) {
        if (found->isEmpty())
            return {};
        // If it is gone, a running save has just moved it into place.
        if (FileBytes file = readUnlessLink(*found); file.isRead())
            return file;
    }
    return location.read(name);
}

Unfinished unfinishedSave(const Location& location)
{
    Unfinished unfinished;
    bool allAsBefore = true;
    bool someMoved = false;
    for (const Step& step : stepsIn(location, journalOf(location))) {
        const bool removes = step.after.isEmpty();
        const bool waits = removes || hashOf(readUnlessLink(stagedFor(step.target))) == step.after;
        const QString now = hashOf(readFile(step.target));
        allAsBefore &= now == step.before;
        someMoved |= !waits;
        if (!waits)
            continue;
        unfinished.staged.insert(step.name, removes ? QString() : stagedFor(step.target));
        if (now != step.before && now != step.after)
            unfinished.changedSince.append(step.name);
    }
    // Someone has put the old version back, as `git checkout` does. Going on would mix the two.
    return allAsBefore && someMoved ? Unfinished() : unfinished;
}

Journal::Journal(const Location& location) : m_location(location), m_lock(location.sidecar("lock"))
{
    // QLockFile never takes a living process's lock. The age matters only if the owner died before writing its id.
    m_lock.setStaleLockTime(1000);
}

bool Journal::hasLeftovers() const
{
    return QFileInfo::exists(m_location.sidecar("lock")) || QFileInfo::exists(journalOf(m_location)) ||
           QFileInfo::exists(planOf(m_location));
}

Result<void> Journal::lock(int patienceMs)
{
    if (m_lock.tryLock(patienceMs))
        return {};
    if (!QFileInfo(m_location.root()).isWritable())
        return cannotWrite(m_location.root(), Messages::tr("the folder is read-only"));
    if (m_lock.error() == QLockFile::LockFailedError)
        return cannotWrite(m_location.root(), Messages::tr("another program is saving this mod"));
    return cannotWrite(m_location.root(), Messages::tr("the disk is full or read-only"));
}

Result<void> Journal::finish(OnChanged onChanged)
{
    clearAway(m_location, planOf(m_location));
    const Unfinished unfinished = unfinishedSave(m_location);
    if (!unfinished.changedSince.isEmpty() && onChanged == OnChanged::Refuse) {
        return failure(
            Messages::tr("a save was interrupted, and %1 has changed since").arg(unfinished.changedSince.join(u", ")));
    }
    std::vector<Replacement> waiting;
    for (auto step = unfinished.staged.cbegin(); step != unfinished.staged.cend(); ++step) {
        if (onChanged != OnChanged::Keep || !unfinished.changedSince.contains(step.key()))
            waiting.push_back(Replacement::of(m_location.resolve(step.key()), step->isEmpty()));
    }
    // The killed process may have moved files without flushing their folders.
    if (Result<void> flushed = flushFoldersOf(replacementsIn(m_location, journalOf(m_location))); !flushed)
        return flushed;
    if (const auto replaced = replaceAll(waiting); !replaced)
        return fail(replaced.error().message);
    clearAway(m_location, journalOf(m_location));
    return {};
}

Result<void> Journal::save(const std::vector<Write>& writes)
{
    std::vector<Replacement> replacements;
    replacements.reserve(writes.size());
    for (const Write& write : writes)
        replacements.push_back(Replacement::of(m_location.resolve(write.name), !write.after));

    NewFolders folders;
    if (Result<void> committed = stage(writes, replacements, folders).and_then([&] { return commit(); }); !committed) {
        giveUp();
        return committed;
    }
    const auto replaced = replaceAll(replacements);
    if (replaced) {
        clearAway(m_location, journalOf(m_location));
        return {};
    }
    if (!replaced.error().allAsBefore) {
        return failure(Messages::tr("%1. The save is half done, and opening the mod again takes it up")
                           .arg(QString::fromStdString(replaced.error().message)));
    }
    giveUp();
    return fail(replaced.error().message);
}

Result<void> Journal::stage(const std::vector<Write>& writes, std::span<const Replacement> replacements,
                            NewFolders& folders)
{
    QJsonArray rows;
    for (const Write& write : writes) {
        const Step step{write.name, m_location.resolve(write.name), hashOf(write.before),
                        write.after ? hashOf(*write.after) : QString()};
        if (!mayTouch(m_location, step))
            return cannotWrite(write.name, Messages::tr("it lies outside the mod"));
        rows.append(QJsonObject{{"name", step.name}, {"before", step.before}, {"after", step.after}});
    }
    if (const auto written = createFile(planOf(m_location), QJsonDocument(rows).toJson()); !written)
        return cannotWrite(m_location.root(), written.error());
    for (std::size_t index = 0; index < writes.size(); ++index) {
        if (auto staged = replacements[index].stage(writes[index].after.value_or(QByteArray()), folders); !staged)
            return staged;
    }
    if (Result<void> flushed = flushFoldersOf(replacements); !flushed)
        return flushed;
    // Checked again, since text editors take no lock and flushing the files took time.
    for (const Write& write : writes) {
        if (m_location.read(write.name).bytes != write.before.bytes)
            return cannotWrite(write.name, Messages::tr("another program has just changed it"));
    }
    return {};
}

Result<void> Journal::commit()
{
    const Result<void> committed =
        moveOver(planOf(m_location), journalOf(m_location)).and_then([&] { return flushFolder(m_location.root()); });
    return committed ? committed : cannotWrite(m_location.root(), committed.error());
}

void Journal::giveUp()
{
    const std::vector<Replacement> committed = replacementsIn(m_location, journalOf(m_location));
    // The journal goes first: with only some of its files staged, it would be completed by half.
    if (removeFile(journalOf(m_location)))
        static_cast<void>(flushFolder(m_location.root()));
    for (const Replacement& file : committed)
        file.removeHiddenFiles();
    clearAway(m_location, planOf(m_location));
}

} // namespace espalier::storage
