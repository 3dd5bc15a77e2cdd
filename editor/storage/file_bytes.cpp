#include "editor/storage/file_bytes.h"

#include "model/content/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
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
    if (!info.exists())
        return {Missing};
    if (!info.isFile())
        return {.status = Unreadable, .error = Messages::tr("it is not a regular file")};
    if (info.size() > static_cast<qint64>(limits::fileBytes))
        return {TooLarge};
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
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

Result<void> writeFile(const QString& path, QByteArrayView bytes, QFileDevice::Permissions permissions)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());
    // The User bits say what this process may do, and would be set as the owner's. Some file systems keep none.
    if (permissions)
        file.setPermissions(permissions & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    // In Qt 6.4, `commit` does not notice that its own flush met a full disk.
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() || !file.commit())
        return failure(file.errorString());
    return {};
}

} // namespace espalier::storage
