#include "editor/storage/icons.h"

#include "editor/storage/image_size.h"
#include "editor/storage/journal.h"
#include "model/content/limits.h"

#include <QDir>
#include <QHash>

#include <algorithm>

namespace espalier::storage {
namespace {

using content::Asset;

bool isImageName(const QString& name)
{
    static const QStringList suffixes{"svg", "png", "jpg", "jpeg", "gif", "bmp", "webp"};
    return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

/// What is no image to us keeps its bytes, so that Save As and packs do not lose the file.
Asset assetOf(std::shared_ptr<const std::string> bytes)
{
    const std::optional<QSizeF> size = declaredImageSize(QByteArray::fromRawData(bytes->data(), std::ssize(*bytes)));
    if (size && std::max(size->width(), size->height()) > limits::imageSide)
        return {Asset::Status::TooLarge};
    return {size ? Asset::Status::Loaded : Asset::Status::Unreadable, std::move(bytes)};
}

/// Mods made on Windows and macOS often spell a path in another letter case than the disk does.
class Spellings {
public:
    explicit Spellings(const Location& location) : m_location(location) {}

    /// Empty if no file is near.
    QString onDisk(const QString& name)
    {
        QString found;
        const QStringList parts = name.split(u'/');
        for (const QString& part : parts) {
            const QString child = childrenOf(found).value(part.toCaseFolded());
            if (child.isEmpty())
                return {};
            found += found.isEmpty() ? child : u'/' + child;
        }
        return found;
    }

private:
    const QHash<QString, QString>& childrenOf(const QString& folder)
    {
        const auto [known, isNew] = m_children.try_emplace(folder);
        if (const QString real = isNew ? m_location.resolve(folder) : QString(); !real.isEmpty()) {
            const QStringList children = QDir(real).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
            for (const QString& child : children)
                known->second.insert(child.toCaseFolded(), child);
        }
        return known->second;
    }

    const Location& m_location;
    std::map<QString, QHash<QString, QString>> m_children;
};

class IconReader {
public:
    IconReader(const content::SourceMod& mod, const Unfinished* unfinished)
        : m_location(mod), m_unfinished(unfinished ? *unfinished : Unfinished())
    {
    }

    std::optional<Asset> read(QString name)
    {
        QString real = m_location.resolve(name);
        if (!real.isEmpty() && !QFileInfo::exists(real) && !m_unfinished.staged.contains(name)) {
            name = m_spellings.onDisk(name);
            if (name.isEmpty())
                return std::nullopt;
            real = m_location.resolve(name);
        }
        if (real.isEmpty())
            return Asset{Asset::Status::OutsideMod};
        const auto [known, isNew] = m_byRealPath.try_emplace(real);
        if (isNew)
            known->second = readImage(name, real);
        return known->second;
    }

private:
    Asset readImage(const QString& name, const QString& real)
    {
        // Icons go into packs, and a one-file mod may lie among private files.
        if (isHidden(name) || !isImageName(real))
            return {Asset::Status::Unreadable};
        if (m_total > limits::unpackedBytes)
            return {Asset::Status::TooLarge};
        const FileBytes file =
            m_unfinished.staged.contains(name) ? m_unfinished.read(m_location, name) : readFile(real);
        m_total += file.bytes.size();
        if (file.status == FileBytes::Status::TooLarge)
            return {Asset::Status::TooLarge};
        if (!file.isRead())
            return {Asset::Status::Unreadable};
        return assetOf(std::make_shared<const std::string>(file.bytes.toStdString()));
    }

    Location m_location;
    Unfinished m_unfinished;
    Spellings m_spellings{m_location};
    std::map<QString, Asset> m_byRealPath;
    std::size_t m_total = 0;
};

void shareBytes(Asset& asset, const std::string& path, const content::Assets& previous)
{
    const auto before = previous.find(path);
    if (before != previous.end() && before->second.bytes && asset.bytes && *before->second.bytes == *asset.bytes)
        asset.bytes = before->second.bytes;
}

} // namespace

void addIcons(content::SourceMod& mod, std::span<const std::string> paths, const content::Assets* previous,
              const Unfinished* unfinished)
{
    if (paths.empty())
        return;
    IconReader reader(mod, unfinished);
    content::Assets found;
    for (const std::string& path : paths) {
        auto asset = mod.assets->contains(path) ? std::nullopt : reader.read(QString::fromStdString(path));
        if (!asset)
            continue;
        if (previous)
            shareBytes(*asset, path, *previous);
        found.emplace(path, std::move(*asset));
    }
    if (found.empty())
        return;
    found.insert(mod.assets->begin(), mod.assets->end());
    mod.assets = std::make_shared<const content::Assets>(std::move(found));
}

std::vector<std::string> iconFolderOf(const content::SourceMod& mod)
{
    const QString folder = Location(mod).resolve("icons");
    const QStringList names = folder.isEmpty() ? QStringList() : QDir(folder).entryList(QDir::Files, QDir::Name);
    std::vector<std::string> paths;
    for (const QString& name : names) {
        if (isImageName(name) && !isHidden(name))
            paths.push_back("icons/" + name.toStdString());
    }
    return paths;
}

void refuseBadIcons(content::SourceMod& mod)
{
    content::Assets assets = *mod.assets;
    for (auto& [path, asset] : assets) {
        if (asset.bytes)
            asset = assetOf(asset.bytes);
    }
    mod.assets = std::make_shared<const content::Assets>(std::move(assets));
}

} // namespace espalier::storage
