#include "tests/support/scratch.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>

namespace espalier::test {

Scratch::Scratch(std::initializer_list<std::pair<QString, QByteArray>> files)
{
    for (const auto& [name, bytes] : files)
        write(name, bytes);
}

QString Scratch::path(const QString& name) const
{
    return QDir::cleanPath(QDir(QFileInfo(m_folder.path()).canonicalFilePath()).absoluteFilePath(name));
}

void Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
        qFatal("Cannot write %s", qPrintable(file.fileName()));
}

QByteArray Scratch::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Scratch::Files Scratch::files(const QString& folder) const
{
    const QDir root(path(folder));
    Files files;
    for (QDirIterator found(root.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); found.hasNext();) {
        const QString file = found.next();
        files.insert(root.relativeFilePath(file), read(file));
    }
    return files;
}

void Scratch::copy(const QString& from, const QString& name) const
{
    const Files originals = files(from);
    for (auto file = originals.begin(); file != originals.end(); ++file)
        write(path(name) + u'/' + file.key(), file.value());
}

} // namespace espalier::test
