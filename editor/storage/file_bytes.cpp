#include "editor/storage/file_bytes.h"

#include "editor/storage/system/file_system.h"
#include "model/content/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QStringConverter>

namespace espalier::storage {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes)
{
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

} // namespace

tl::unexpected<Failure> failure(const QString& message)
{
    return fail(message.toStdString());
}

FileBytes readFile(const QString& path)
{
    using enum FileBytes::Status;
    const QFileInfo info(path);
    if (!isAllowedPath(path) || !info.exists())
        return {Missing};
    if (!info.isFile())
        return {.status = Unreadable, .error = Messages::tr("it is not a regular file")};
    if (info.size() > static_cast<qint64>(limits::fileBytes))
        return {TooLarge};
    QFile file(path);
    const QByteArray bytes = openToRead(file) ? file.readAll() : QByteArray();
    if (file.error() == QFileDevice::NoError)
        return {Read, bytes};
    return {.status = file.exists() ? Unreadable : Missing, .error = file.errorString()};
}

std::optional<std::string> decodeText(const QByteArray& bytes)
{
    const auto encoding = encodingOf(bytes);
    if (encoding == QStringConverter::Utf8)
        return bytes.toStdString();
    std::string text =
        QString(QStringDecoder(encoding, QStringConverter::Flag::ConvertInitialBom)(bytes)).toStdString();
    if (encodeText(text, bytes) != bytes)
        return std::nullopt;
    return text;
}

QByteArray encodeText(std::string_view text, const QByteArray& model)
{
    const QByteArrayView utf8(text);
    const auto encoding = encodingOf(model);
    if (encoding == QStringConverter::Utf8)
        return utf8.toByteArray();
    const QString withoutMark = QStringDecoder(QStringConverter::Utf8)(utf8);
    return QStringEncoder(encoding)(QChar(QChar::ByteOrderMark) + withoutMark);
}

} // namespace espalier::storage
