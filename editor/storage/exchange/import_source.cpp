#include "editor/storage/exchange/import_source.h"

#include "editor/storage/exchange/containers.h"
#include "model/content/text.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

namespace espalier::storage {
namespace {

bridges::Decoder decoderFor(const QByteArray& encoding)
{
    return [encoding](std::string_view bytes) -> tl::expected<std::string, int> {
        const QByteArrayView view(bytes);
        const char* marked =
            QStringConverter::nameForEncoding(QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8));
        QStringDecoder decoder(encoding.isEmpty() ? marked : encoding.constData(), QStringConverter::Flag::Stateless);
        const QString text = decoder(view);
        if (decoder.hasError())
            return tl::unexpected(static_cast<int>(text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n')) +
                                  1);
        return text.toStdString();
    };
}

} // namespace

Result<bridges::ImportSource> readImportSource(const bridges::Format& format, const QString& path,
                                               const ImportOptions& options)
{
    const QByteArray encoding = options.encoding.toUtf8();
    if (!encoding.isEmpty() && !QStringDecoder(encoding.constData()).isValid())
        return fail("there is no encoding " + content::inQuotes(encoding.toStdString()) +
                    " here; try UTF-8, UTF-16LE or ISO-8859-1");
    const QFileInfo file(QDir::cleanPath(path));
    return readContainer(path, format).map([&](bridges::FileSet files) {
        return bridges::ImportSource{
            .path = path.toStdString(),
            .files = std::move(files),
            .modName = (options.modName.isEmpty() ? file.completeBaseName() : options.modName).toStdString(),
            .oneFile = options.oneFile,
            .decode = decoderFor(encoding),
            .location = file.absoluteFilePath().toStdString(),
            .readNeighbour = neighbourReaderFor(path),
            .encoding = encoding.isEmpty() ? "UTF-8" : encoding.toStdString()};
    });
}

} // namespace espalier::storage
