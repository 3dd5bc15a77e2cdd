#include "editor/storage/exchange/exchange.h"

#include "editor/storage/exchange/containers.h"
#include "editor/storage/exchange/import_source.h"
#include "editor/storage/location.h"
#include "editor/storage/read/load.h"

#include <QDir>
#include <QFileInfo>
#include <QResource>

namespace espalier::storage {
namespace {

/// A build that could not make a template has the reason in its place.
Result<std::string> readTemplate(std::string_view name)
{
    if (name.empty())
        return {};
    const QString path = ":/templates/" + QString::fromUtf8(QByteArrayView(name));
    if (const QResource text(path); text.isValid())
        return text.uncompressedData().toStdString();
    const QResource reason(path + ".missing");
    return fail(reason.isValid() ? reason.uncompressedData().toStdString()
                                 : "this program has no " + std::string(name));
}

bool namesFolder(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.isDir() : file.suffix().isEmpty();
}

} // namespace

Result<std::vector<std::string>> exportToFile(pack::Shipment shipment, const bridges::Format& format,
                                              const QString& path, const std::stop_token& stop, ExportStamp* stamp)
{
    // By its name alone, since it may belong to a mod that is not loaded.
    if (const QString real = realPath(path); isYamlName(real) || real.endsWith(u".layout", Qt::CaseInsensitive) ||
                                             real.endsWith(u".baseline", Qt::CaseInsensitive))
        return fail(path.toStdString() + " is named like a source file of a mod; choose another name");
    const Result<std::string> templateText = readTemplate(format.templateName);
    if (!templateText)
        return tl::unexpected(templateText.error());
    shipment.templateText = *templateText;
    const bridges::ExportErrors errors = bridges::errorsFor(format, shipment.content, shipment.problems);
    shipment.problems = errors.blocking;
    shipment.stop = stop;
    const bool toFolder = format.writeFolder && namesFolder(path);
    const auto write = toFolder ? format.writeFolder : format.write;
    Result<bridges::Exported> exported = shipment.refuseErrors().and_then(
        [&] { return write(shipment, QFileInfo(path).completeBaseName().toStdString()); });
    if (!exported)
        return tl::unexpected(exported.error());
    if (stop.stop_requested())
        return fail("the export was cancelled");

    for (const content::Diagnostic& error : errors.old)
        exported->notes.push_back("as in the source that was imported, " + error.message);
    QStringList written{path};
    if (format.container == bridges::Container::File) {
        for (const bridges::File& companion : std::span(exported->files).subspan(1)) {
            exported->notes.push_back("also wrote " + companion.name);
            written += QFileInfo(path).dir().filePath(QString::fromStdString(companion.name));
        }
    }
    std::vector<content::ModPointer> sources;
    sources.reserve(shipment.content.mods.size());
    for (const content::Mod& mod : shipment.content.mods)
        sources.push_back(mod.files);
    return writeContainer(path, toFolder ? bridges::Container::Folder : format.container, std::move(exported->files),
                          sources)
        .map([&] {
            if (stamp)
                *stamp = format.read ? stampOf(written) : ExportStamp();
            return std::move(exported->notes);
        });
}

const bridges::Format* importFormatOf(const QString& fileName)
{
    for (const bridges::Format& format : bridges::formats()) {
        if (format.read && (QDir::match(QString::fromUtf8(QByteArrayView(format.patterns)), fileName) ||
                            (format.isLookalike && format.isLookalike(fileName.toStdString()))))
            return &format;
    }
    return nullptr;
}

const bridges::Format* importFormatOfFolder(const QString& folder)
{
    for (const bridges::Format& format : bridges::formats()) {
        if (!format.marksFolder || !holdsFile(folder, format.marksFolder))
            continue;
        const auto mods = readMods(folder);
        const bool isMod = mods && !mods->empty() && !content::headerOf(*mods->front()).id.empty();
        return isMod ? nullptr : &format;
    }
    return nullptr;
}

Result<bridges::Imported> importFromFile(const bridges::Format& format, const QString& path, const QString& modName,
                                         bool oneFile)
{
    return readImportSource(format, path, {.modName = modName, .oneFile = oneFile}).and_then(format.read);
}

} // namespace espalier::storage
