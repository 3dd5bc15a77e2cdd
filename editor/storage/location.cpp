#include "editor/storage/location.h"

#include "editor/storage/changes.h"
#include "editor/storage/system/file_system.h"
#include "model/check/patches/baseline_file.h"
#include "model/content/limits.h"

#include <QDir>
#include <QDirIterator>
#include <QSet>

#include <algorithm>
#include <deque>

namespace espalier::storage {
namespace {

QString followLinks(const QString& path, int linksLeft)
{
    const QFileInfo info(path);
    if (isAllowedPath(path) && info.exists())
        return canonicalPath(info);
    if (info.isSymbolicLink())
        return linksLeft > 0 ? followLinks(info.symLinkTarget(), linksLeft - 1) : QString();
    if (info.path() == path)
        return path;
    const QString folder = followLinks(info.path(), linksLeft);
    return folder.isEmpty() ? folder : QDir(folder).filePath(info.fileName());
}

/// Follows symbolic links last, so that a file is listed under its real name and not a link's.
class FolderWalk {
public:
    FolderWalk(const Location& location, int most) : m_location(location), m_left(most) {}

    Location::Listing run() &&
    {
        m_waiting.push_back({{}, m_location.root(), true});
        while (m_listing.complete && !(m_waiting.empty() && m_links.empty())) {
            if (m_waiting.empty())
                followLink();
            else
                takeNext();
        }
        return std::move(m_listing);
    }

private:
    struct Item {
        QString name;
        QString real;
        bool isFolder = false;
    };

    void followLink()
    {
        Item link = std::move(m_links.front());
        m_links.pop_front();
        link.real = m_location.resolve(link.name);
        if (link.real.isEmpty())
            m_listing.escaping.append(link.name);
        else
            m_waiting.push_back(std::move(link));
    }

    void takeNext()
    {
        const Item item = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (m_seen.contains(item.real))
            return;
        m_seen.insert(item.real);
        if (!item.isFolder)
            m_listing.files.append(item.name);
        else if (QDir(item.real).isReadable())
            enter(item);
        else if (QFileInfo::exists(item.real))
            m_listing.closed.append(item.name);
    }

    void enter(const Item& folder)
    {
        m_listing.folders.append(folder.name);
        const QString prefix = folder.name.isEmpty() ? QString() : folder.name + u'/';
        QDirIterator children(folder.real, QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot);
        while (children.hasNext() && m_listing.complete) {
            const QFileInfo child = children.nextFileInfo();
            m_listing.complete = m_left-- > 0;
            // Qt would take a shortcut of Windows for what it points to. Elsewhere that is a plain file.
            if (isHidden(child.fileName()) || child.isShortcut() || !(child.isDir() || isYamlName(child.fileName())))
                continue;
            const bool isLink = child.isSymbolicLink() || child.isJunction();
            (isLink ? m_links : m_waiting).push_back({prefix + child.fileName(), child.filePath(), child.isDir()});
        }
    }

    const Location& m_location;
    int m_left;
    std::deque<Item> m_waiting;
    std::deque<Item> m_links;
    QSet<QString> m_seen;
    Location::Listing m_listing;
};

} // namespace

bool isYamlName(const QString& name)
{
    return name.endsWith(u".yaml", Qt::CaseInsensitive) || name.endsWith(u".yml", Qt::CaseInsensitive);
}

bool isHidden(const QString& name)
{
    return name.startsWith(u'.') || name.contains(u"/.");
}

QString realPath(const QString& path)
{
    constexpr int mostLinks = 16;
    return followLinks(QDir::current().absoluteFilePath(QDir::fromNativeSeparators(path)), mostLinks);
}

bool isWithin(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && (path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/'));
}

Location::Location(const content::SourceMod& mod)
    : m_root(realPath(QString::fromStdString(mod.folder))), m_arrangement(QString::fromStdString(arrangementName(mod))),
      m_baseline(QString::fromStdString(check::baselineName(mod)))
{
    if (mod.form == content::SourceMod::Form::OneFile && !mod.files.empty())
        m_oneFile = QString::fromStdString(mod.files.front()->name);
}

QString Location::resolve(const QString& name) const
{
    if (name.count(u'/') > limits::nesting)
        return {};
    const QString real = realPath(m_root + u'/' + name);
    // The user named a one-file mod's own file, so it may be a link to anywhere.
    const bool named = !name.isEmpty() && name == m_oneFile;
    return named || (isWithin(real, m_root) && !name.split(u'/').contains(u"..")) ? real : QString();
}

FileBytes Location::read(const QString& name) const
{
    const QString real = resolve(name);
    return real.isEmpty() ? FileBytes{FileBytes::Status::OutsideMod} : readFile(real);
}

QString Location::sidecar(const QString& purpose) const
{
    const QString owner = m_oneFile.isEmpty() ? QString() : u'.' + m_oneFile;
    return m_root + u'/' + owner + ".espalier-" + purpose;
}

Location::Listing Location::list(int most) const
{
    if (!m_oneFile.isEmpty())
        return {.files = {m_oneFile}, .folders = {QString()}};
    return FolderWalk(*this, most).run();
}

} // namespace espalier::storage
