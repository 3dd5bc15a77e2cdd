#pragma once

#include "editor/storage/file_bytes.h"
#include "model/content/source.h"

#include <QStringList>

namespace espalier::storage {

bool isYamlName(const QString& name);
bool isHidden(const QString& name);

/// An absolute path with every symbolic link followed, whether or not the file exists. Empty for a loop of links.
QString realPath(const QString& path);
/// Whether the first real path is the second or lies below it.
bool isWithin(const QString& path, const QString& folder);

/// Where a folder mod or a one-file mod lies. Every name that comes from a mod goes through `resolve`.
class Location {
public:
    explicit Location(const content::SourceMod& mod);

    /// The real folder that names start from.
    const QString& root() const { return m_root; }
    /// A one-file mod's name; empty for a folder.
    const QString& oneFile() const { return m_oneFile; }
    const QString& arrangement() const { return m_arrangement; }
    const QString& baseline() const { return m_baseline; }

    /// The real path of a name; empty if it leads out of the mod, by `..` or by a symbolic link.
    QString resolve(const QString& name) const;
    FileBytes read(const QString& name) const;

    /// A hidden file for the mod's own bookkeeping.
    QString sidecar(const QString& purpose) const;

    struct Listing {
        QStringList files;    ///< the YAML files, each once however many links lead to it
        QStringList folders;  ///< the empty name is the root
        QStringList escaping; ///< links to YAML files and folders outside the mod
        QStringList closed;   ///< folders that may not be read
        bool complete = true;
    };
    /// Looks at no more than so many files and folders, the shallowest first.
    Listing list(int most) const;

private:
    QString m_root;
    QString m_oneFile;
    QString m_arrangement;
    QString m_baseline;
};

} // namespace espalier::storage
