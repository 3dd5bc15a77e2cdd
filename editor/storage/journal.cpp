#include "editor/storage/journal.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>
#include <filesystem>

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
    const QFileInfo info(target);
    return info.path() + "/." + info.fileName() + ".espalier-new";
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
    return location.oneFile().isEmpty() || step.name == location.arrangement() || step.name.startsWith(u"icons/") ||
           step.before.isEmpty();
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

/// Unlike QFile::rename, this replaces the target, and in one step.
Result<void> moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return error ? fail(error.message()) : Result<void>();
}

tl::unexpected<Failure> cannotWrite(const QString& path, const QString& reason)
{
    return failure(Messages::tr("cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason));
}

tl::unexpected<Failure> cannotWrite(const QString& path, const Failure& reason)
{
    return cannotWrite(path, QString::fromStdString(reason.message));
}

Result<void> stageFile(const QString& target, const std::optional<QByteArray>& bytes)
{
    const QFileInfo info(target);
    if (!QDir().mkpath(info.path()))
        return cannotWrite(target, Messages::tr("its folder cannot be made"));
    if (!QFileInfo(info.path()).isWritable())
        return cannotWrite(target, Messages::tr("its folder is read-only"));
    if (info.exists() && !info.isWritable())
        return cannotWrite(target, Messages::tr("the file is read-only"));
    if (!bytes)
        return {};
    // A link that lay in wait under this name would be written through.
    QFile::remove(stagedFor(target));
    if (const auto written = writeFile(stagedFor(target), *bytes, info.permissions()); !written)
        return cannotWrite(target, written.error());
    return {};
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
    // Age matters only for a lock whose owner died before writing its id: the system guards a living owner's file.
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
    undoPlan();
    Unfinished unfinished = unfinishedSave(m_location);
    if (!unfinished.changedSince.isEmpty() && onChanged == OnChanged::Refuse) {
        return failure(
            Messages::tr("a save was interrupted, and %1 has changed since").arg(unfinished.changedSince.join(u", ")));
    }
    for (auto step = unfinished.staged.cbegin(); step != unfinished.staged.cend(); ++step) {
        if (onChanged == OnChanged::Keep && unfinished.changedSince.contains(step.key()))
            continue;
        const QString target = m_location.resolve(step.key());
        if (step->isEmpty())
            QFile::remove(target);
        else if (const auto moved = moveOver(*step, target); !moved)
            return cannotWrite(target, moved.error());
    }
    for (const Step& step : stepsIn(m_location, journalOf(m_location)))
        QFile::remove(stagedFor(step.target));
    QFile::remove(journalOf(m_location));
    return {};
}

Result<void> Journal::save(const std::vector<Write>& writes)
{
    Result<void> staged = stage(writes);
    if (!staged) {
        undoPlan();
        return staged;
    }
    return finish();
}

Result<void> Journal::stage(const std::vector<Write>& writes)
{
    QJsonArray rows;
    for (const Write& write : writes) {
        const Step step{write.name, m_location.resolve(write.name), hashOf(write.before),
                        write.after ? hashOf(*write.after) : QString()};
        if (!mayTouch(m_location, step))
            return cannotWrite(write.name, Messages::tr("it lies outside the mod"));
        rows.append(QJsonObject{{"name", step.name}, {"before", step.before}, {"after", step.after}});
    }
    if (const auto written = writeFile(planOf(m_location), QJsonDocument(rows).toJson()); !written)
        return cannotWrite(m_location.root(), written.error());
    for (const Write& write : writes) {
        if (auto written = stageFile(m_location.resolve(write.name), write.after); !written)
            return written;
    }
    // Text editors take no lock, and flushing the files took time.
    for (const Write& write : writes) {
        if (m_location.read(write.name).bytes != write.before.bytes)
            return cannotWrite(write.name, Messages::tr("another program has just changed it"));
    }
    if (const auto moved = moveOver(planOf(m_location), journalOf(m_location)); !moved)
        return cannotWrite(m_location.root(), moved.error());
    return {};
}

void Journal::undoPlan()
{
    for (const Step& step : stepsIn(m_location, planOf(m_location)))
        QFile::remove(stagedFor(step.target));
    QFile::remove(planOf(m_location));
}

} // namespace espalier::storage
