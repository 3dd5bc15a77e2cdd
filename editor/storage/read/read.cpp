#include "model/pack/read.h"

#include "editor/storage/read/icons.h"
#include "editor/storage/read/load.h"
#include "editor/storage/write/journal.h"
#include "editor/storage/write/save.h"
#include "model/content/limits.h"

#include <QDir>

#include <algorithm>

namespace espalier::storage {
namespace {

using content::Code;
using content::Diagnostic;
using content::SourceFile;
using content::SourceMod;

Diagnostic fileProblem(Code code, const QString& message, std::string file = {})
{
    return {.code = code, .message = message.toStdString(), .file = std::move(file), .line = 1, .column = 1};
}

Diagnostic whyNotRead(const FileBytes& file)
{
    switch (file.status) {
    case FileBytes::Status::TooLarge:
        return fileProblem(
            Code::Limit,
            Messages::tr("the file is larger than the limit of %1 MiB; split it").arg(limits::fileBytes >> 20));
    case FileBytes::Status::OutsideMod:
        return fileProblem(Code::UnsafePath, Messages::tr("this symbolic link leads out of the mod, so it is not "
                                                          "followed; copy what it points to into the mod"));
    case FileBytes::Status::Read:
        return fileProblem(Code::Syntax,
                           Messages::tr("the file starts as UTF-16 but does not go on so; save it as UTF-8"));
    case FileBytes::Status::Missing:
        return fileProblem(Code::Unreadable, Messages::tr("this symbolic link leads to no file"));
    case FileBytes::Status::Unreadable:
        break;
    }
    return fileProblem(Code::Unreadable, Messages::tr("this cannot be read: %1").arg(file.error));
}

/// The bytes of a mod, as one look at the disk found them.
struct Look {
    std::map<std::string, FileBytes> files;
    FileBytes arrangement;
    FileBytes baseline;
    std::map<std::string, FileBytes> notFollowed;
    bool complete = true;
    Unfinished unfinished;

    bool agreesWith(const Look& other) const
    {
        return files == other.files && arrangement == other.arrangement && baseline == other.baseline;
    }
};

Look lookAt(const Location& location, const Look& earlier)
{
    Look look{.unfinished = unfinishedSave(location)};
    Location::Listing listing = location.list(limits::entries);
    look.complete = listing.complete;
    for (const QString& name : std::as_const(listing.escaping))
        look.notFollowed[name.toStdString()] = {FileBytes::Status::OutsideMod};
    for (const QString& name : std::as_const(listing.closed))
        look.notFollowed[name.toStdString()] = {FileBytes::Status::Unreadable, {}, Messages::tr("permission denied")};

    const QStringList staged = location.oneFile().isEmpty() ? look.unfinished.staged.keys() : QStringList();
    std::ranges::copy_if(staged, std::back_inserter(listing.files), isYamlName);
    listing.files.sort();
    listing.files.removeDuplicates();
    std::size_t total = 0;
    for (const QString& name : std::as_const(listing.files)) {
        FileBytes file = look.unfinished.read(location, name);
        if (file.status == FileBytes::Status::Missing && staged.contains(name))
            continue;
        total += file.bytes.size();
        if (total > limits::unpackedBytes) {
            look.complete = false;
            break;
        }
        const auto same = earlier.files.find(name.toStdString());
        look.files[name.toStdString()] = same != earlier.files.end() && same->second == file ? same->second : file;
    }
    look.arrangement = look.unfinished.read(location, location.arrangement());
    look.baseline = look.unfinished.read(location, location.baseline());
    return look;
}

/// Readers take no lock, as they may have no right to write. So this reads until two looks in a row agree,
/// which shows that no save came between them.
std::optional<Look> steadyLookAt(const Location& location, const std::stop_token& stop)
{
    constexpr int mostLooks = 200;
    Look look = lookAt(location, {});
    for (int looks = 1; looks < mostLooks && !stop.stop_requested(); ++looks) {
        Look next = lookAt(location, look);
        if (next.agreesWith(look))
            return next;
        look = std::move(next);
    }
    return std::nullopt;
}

content::FilePointer parseFile(const std::string& name, FileBytes file, const SourceMod* previous,
                               std::size_t aliasAllowance)
{
    std::optional<std::string> text = file.isRead() ? decodeText(std::exchange(file.bytes, {})) : std::nullopt;
    if (!text)
        return std::make_shared<const SourceFile>(
            SourceFile{.name = name, .problems = {whyNotRead(file)}, .whole = false});
    return parseLike(name, std::move(*text), previous, aliasAllowance);
}

Bytes textIfReadable(const FileBytes& file)
{
    std::optional<std::string> text = file.isRead() ? decodeText(file.bytes) : std::nullopt;
    return text ? std::make_shared<const std::string>(std::move(*text)) : nullptr;
}

std::size_t entryCountOf(const SourceFile& file)
{
    std::size_t count = 0;
    for (const content::SourceSection& section : file.sections)
        count += section.entries.size();
    return count;
}

void addFolderProblems(SourceMod& mod, const Look& look)
{
    const auto add = [&](Diagnostic problem, const std::string& name) {
        problem.file = name.empty() ? mod.folder : mod.pathOf(SourceFile{.name = name});
        mod.problems.push_back(std::move(problem));
    };
    for (const auto& [name, file] : look.notFollowed)
        add(whyNotRead(file), name);
    if (!look.complete) {
        const QString message =
            Messages::tr("the folder holds more than %1 files or %2 MiB of YAML, which is the limit");
        add(fileProblem(Code::Limit, message.arg(limits::entries).arg(limits::unpackedBytes >> 20)), {});
    }
    for (const QString& name : look.unfinished.changedSince) {
        const QString message = Messages::tr("a save was interrupted before it reached this file, which has changed "
                                             "since; open the mod in the editor and choose a version");
        add(fileProblem(Code::InterruptedSave, message), name.toStdString());
    }
}

/// Failing is harmless: if the save cannot be completed, or is still running, `lookAt` reads its staged files.
void finishIfPossible(const Location& location)
{
    Journal journal(location);
    if (journal.hasLeftovers() && unfinishedSave(location).changedSince.isEmpty() && journal.lock(0))
        static_cast<void>(journal.finish());
}

Result<SourceMod> readSources(const QString& path, const std::stop_token& stop, const SourceMod* previous)
{
    SourceMod mod;
    if (!QFileInfo(path).isDir()) {
        mod.form = SourceMod::Form::OneFile;
        mod.files = {std::make_shared<const SourceFile>()};
        mod = movedTo(std::move(mod), path);
    } else {
        mod.folder = QDir::cleanPath(path).toStdString();
    }
    const Location location(mod);
    finishIfPossible(location);
    std::optional<Look> look = steadyLookAt(location, stop);
    if (!look)
        return failure(Messages::tr("%1 keeps changing while it is read").arg(path));

    mod.files.clear();
    addFolderProblems(mod, *look);
    std::size_t entries = 0;
    std::size_t aliasAllowance = limits::aliasedValues;
    for (auto& [name, file] : look->files) {
        // content::merge reports the limit; the files after it would only cost time.
        if (entries > static_cast<std::size_t>(limits::entries) || stop.stop_requested())
            break;
        mod.files.push_back(parseFile(name, std::move(file), previous, aliasAllowance));
        aliasAllowance -= mod.files.back()->aliased.made;
        entries += entryCountOf(*mod.files.back());
    }
    mod.arrangement = textIfReadable(look->arrangement);
    mod.baseline = textIfReadable(look->baseline);
    addIcons(mod, content::iconPathsOf(mod), previous ? previous->assets.get() : nullptr, &look->unfinished);
    return mod;
}

Result<std::vector<content::ModPointer>> readPack(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Messages::tr("cannot read %1: %2").arg(path, file.errorString()));
    // Mapped, so that a large zip that is no pack costs only a look at its index.
    const auto* bytes = reinterpret_cast<const char*>(file.map(0, file.size()));
    const std::string_view whole(bytes, bytes ? file.size() : 0);
    if (!pack::looksLikePack(whole))
        return failure(Messages::tr("%1 is no mod: expected a folder, a .yaml or .yml file, or a pack").arg(path));
    std::vector<content::ModPointer> mods = pack::read(whole, QDir::cleanPath(path).toStdString());
    for (content::ModPointer& mod : mods) {
        SourceMod checked = *mod;
        refuseBadIcons(checked);
        mod = std::make_shared<const SourceMod>(std::move(checked));
    }
    return mods;
}

} // namespace

Result<std::vector<content::ModPointer>> readMods(const QString& path, const std::stop_token& stop,
                                                  const SourceMod* previous)
{
    const QFileInfo info(path);
    if (!info.isDir() && !info.isFile())
        return failure(Messages::tr("there is no mod at %1: no such file or folder").arg(path));
    if (info.isFile() && !isYamlName(path))
        return readPack(path);
    Result<SourceMod> mod = readSources(path, stop, previous);
    if (stop.stop_requested())
        return failure(Messages::tr("reading was cancelled"));
    if (!mod)
        return tl::unexpected(mod.error());
    return std::vector{std::make_shared<const SourceMod>(std::move(*mod))};
}

Result<SourceMod> readForEditing(const QString& path, const std::stop_token& stop, const SourceMod* previous)
{
    const auto mods = readMods(path, stop, previous);
    if (!mods)
        return tl::unexpected(mods.error());
    if (mods->empty() || mods->front()->form == SourceMod::Form::Pack)
        return failure(Messages::tr("%1 is a pack, which cannot be edited; patch it from a mod of your own").arg(path));
    SourceMod mod = *mods->front();
    addIcons(mod, iconFolderOf(mod), previous ? previous->assets.get() : nullptr);
    return mod;
}

QString pathOf(const SourceMod& mod)
{
    const bool oneFile = mod.form == SourceMod::Form::OneFile && !mod.files.empty();
    return QString::fromStdString(oneFile ? mod.pathOf(*mod.files.front()) : mod.folder);
}

} // namespace espalier::storage
