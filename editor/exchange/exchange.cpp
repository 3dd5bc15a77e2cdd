#include "editor/exchange/exchange.h"

#include "editor/storage/location.h"
#include "editor/storage/save.h"
#include "model/content/limits.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

namespace espalier::editor {

namespace {

Result<std::string> readSheetText(const QString& path)
{
    const std::string shown = path.toStdString();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail("cannot read " + shown + ": " + file.errorString().toStdString());
    const QByteArray bytes = file.read(limits::fileBytes + 1);
    if (std::cmp_greater(bytes.size(), limits::fileBytes))
        return fail(shown + ": the file is larger than " + std::to_string(limits::fileBytes >> 20) + " MiB");

    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (!decoder.hasError())
        return text.toStdString();
    const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
    return fail(shown + ':' + std::to_string(line) + ": this is not UTF-8 text; save the sheet as \"CSV UTF-8\"");
}

} // namespace

Result<std::vector<std::string>> exportToFile(pack::Shipment shipment, const bridges::ExportTarget& target,
                                              const QString& path, const std::stop_token& stop)
{
    // The mod that such a file belongs to need not be among those loaded.
    if (const QString real = storage::realPath(path);
        storage::isYamlName(real) || real.endsWith(u".layout", Qt::CaseInsensitive))
        return fail(path.toStdString() + " is named like a source file of a mod; choose another name");
    shipment.stop = stop;
    const QFileInfo output(path);
    Result<bridges::Exported> exported = target.write(shipment, output.completeBaseName().toStdString());
    if (!exported)
        return tl::unexpected(exported.error());
    if (stop.stop_requested())
        return fail("the export was cancelled");

    std::vector<content::ModPointer> sources;
    sources.reserve(shipment.content.mods.size());
    for (const content::Mod& mod : shipment.content.mods)
        sources.push_back(mod.files);
    Result<void> written = storage::writeOutput(path, exported->bytes, sources);
    for (const bridges::Companion& companion : exported->companions) {
        const QString beside = output.dir().filePath(QString::fromStdString(companion.name));
        written = written.and_then([&] { return storage::writeOutput(beside, companion.bytes, sources); });
        exported->notes.push_back("also wrote " + companion.name);
    }
    return written.map([&] { return std::move(exported->notes); });
}

Result<bridges::Imported> importFromFile(const bridges::Importer& importer, const QString& path, const QString& modName,
                                         bool oneFile)
{
    const QString name = modName.isEmpty() ? QFileInfo(path).completeBaseName() : modName;
    return readSheetText(path).and_then([&](std::string text) {
        return importer.read({path.toStdString(), std::move(text), name.toStdString(), oneFile});
    });
}

} // namespace espalier::editor
