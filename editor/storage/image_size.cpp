#include "editor/storage/image_size.h"

#include <QXmlStreamReader>

#include <cmath>
#include <cstdint>

namespace espalier::storage {
namespace {

/// Bytes past the end count as 0.
std::uint32_t bigEndian(const QByteArray& bytes, qsizetype at, int length)
{
    std::uint32_t number = 0;
    for (qsizetype i = at; i < at + length; ++i)
        number = number << 8 | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0);
    return number;
}

std::uint32_t littleEndian(const QByteArray& bytes, qsizetype at, int length)
{
    std::uint32_t number = 0;
    for (int i = 0; i < length; ++i)
        number |= bigEndian(bytes, at + i, 1) << (8 * i);
    return number;
}

QSizeF jpegSize(const QByteArray& bytes)
{
    for (qsizetype at = 2; bigEndian(bytes, at, 1) == 0xff;) {
        const auto marker = bigEndian(bytes, at + 1, 1);
        const bool startsFrame = (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (startsFrame)
            return QSizeF(bigEndian(bytes, at + 7, 2), bigEndian(bytes, at + 5, 2));
        at += marker == 0xff ? 1 : 2 + bigEndian(bytes, at + 2, 2);
    }
    return {};
}

QSizeF bmpSize(const QByteArray& bytes)
{
    constexpr int oldestHeader = 12;
    if (littleEndian(bytes, 14, 4) == oldestHeader)
        return QSizeF(littleEndian(bytes, 18, 2), littleEndian(bytes, 20, 2));
    // A negative height means that the rows run downward.
    return QSizeF(littleEndian(bytes, 18, 4), std::fabs(static_cast<std::int32_t>(littleEndian(bytes, 22, 4))));
}

QSizeF webpSize(const QByteArray& bytes)
{
    constexpr std::uint32_t fourteenBits = 0x3fff;
    const QByteArray chunk = bytes.mid(12, 4);
    if (chunk == "VP8X")
        return QSizeF(littleEndian(bytes, 24, 3) + 1, littleEndian(bytes, 27, 3) + 1);
    if (chunk == "VP8L") {
        const auto bits = littleEndian(bytes, 21, 4);
        return QSizeF((bits & fourteenBits) + 1, (bits >> 14 & fourteenBits) + 1);
    }
    return QSizeF(littleEndian(bytes, 26, 2) & fourteenBits, littleEndian(bytes, 28, 2) & fourteenBits);
}

std::optional<QSizeF> svgSize(const QByteArray& bytes)
{
    // Entities can swell what is read, so a longer preamble gets the benefit of the doubt.
    constexpr qsizetype longestPreamble = 16'384;
    QXmlStreamReader xml(bytes.left(longestPreamble));
    if (!xml.readNextStartElement()) {
        const bool goesOn =
            bytes.size() > longestPreamble && xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        return goesOn ? std::optional(QSizeF()) : std::nullopt;
    }
    if (xml.name() != u"svg")
        return std::nullopt;
    const auto pixels = [&](const char* name) {
        return xml.attributes().value(QLatin1String(name)).toString().remove("px").toDouble();
    };
    return QSizeF(pixels("width"), pixels("height"));
}

} // namespace

std::optional<QSizeF> declaredImageSize(const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return QSizeF(bigEndian(bytes, 16, 4), bigEndian(bytes, 20, 4));
    if (bytes.startsWith("\xff\xd8"))
        return jpegSize(bytes);
    if (bytes.startsWith("GIF8"))
        return QSizeF(littleEndian(bytes, 6, 2), littleEndian(bytes, 8, 2));
    if (bytes.startsWith("BM"))
        return bmpSize(bytes);
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return webpSize(bytes);
    return svgSize(bytes);
}

} // namespace espalier::storage
