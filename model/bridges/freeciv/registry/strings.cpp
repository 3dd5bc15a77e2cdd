#include "model/bridges/freeciv/registry/strings.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace espalier::bridges::freeciv {
namespace {

/// LF, with a CR on either side; 0 if the text starts with something else.
std::size_t lineBreakLength(std::string_view text)
{
    if (text.starts_with("\r\n") || text.starts_with("\n\r"))
        return text.starts_with("\n\r\n") ? 1 : 2;
    return text.starts_with('\n') ? 1 : 0;
}

/// Calls `visit(byte, range)` for each byte that the body stands for, with the part of the body that spells it.
template <typename Visit>
void forEachByte(std::string_view body, bool hasEscapes, const Visit& visit)
{
    for (std::size_t at = 0; at < body.size();) {
        const std::size_t begin = at;
        const bool isBackslash = body[at] == '\\' && at + 1 < body.size();
        if (const std::size_t joined = isBackslash ? lineBreakLength(body.substr(at + 1)) : 0) {
            at += 1 + joined;
        } else if (isBackslash && hasEscapes) {
            at += 2;
            visit(body[begin + 1] == 'n' ? '\n' : body[begin + 1], Range{begin, at});
        } else {
            const std::size_t lineBreak = lineBreakLength(body.substr(at));
            at += std::max<std::size_t>(lineBreak, 1);
            visit(lineBreak > 0 ? '\n' : body[begin], Range{begin, at});
        }
    }
}

} // namespace

std::size_t validPrefixOf(std::string_view bytes)
{
    const std::span all(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), bytes.size());
    std::size_t valid = 0;
    while (valid < all.size()) {
        utf8proc_int32_t codePoint = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(&all[valid], std::ssize(all.subspan(valid)), &codePoint);
        if (length < 0)
            break;
        valid += length;
    }
    return valid;
}

std::string asText(std::string_view bytes)
{
    std::string text;
    while (true) {
        const std::size_t valid = validPrefixOf(bytes);
        text += bytes.substr(0, valid);
        if (valid == bytes.size())
            return text;
        std::array<utf8proc_uint8_t, 4> encoded{};
        const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<unsigned char>(bytes[valid]), encoded.data());
        text.append(encoded.begin(), encoded.begin() + length);
        bytes.remove_prefix(valid + 1);
    }
}

std::string unescaped(std::string_view body, bool hasEscapes)
{
    std::string bytes;
    forEachByte(body, hasEscapes, [&bytes](char byte, Range) { bytes += byte; });
    return bytes;
}

std::string escaped(std::string_view text, std::size_t column)
{
    constexpr std::size_t wrapColumn = 70;
    std::string body;
    char previous = 0;
    for (const char byte : text) {
        if (byte == '\r' || byte == '\0')
            continue;
        if ((previous == ' ' && column > wrapColumn) || (previous == '\n' && byte != '\n')) {
            body += "\\\n";
            column = 0;
        }
        if (byte == '\n' || byte == '"' || byte == '\\')
            body += '\\';
        body += byte == '\n' ? 'n' : byte;
        ++column;
        previous = byte;
    }
    return body;
}

Replacement respelling(std::string_view file, Range body, std::string_view text)
{
    const std::string old = unescaped(body.in(file), true);
    const std::size_t head = std::ranges::mismatch(old, text).in1 - old.begin();
    const std::size_t tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first - old.rbegin();

    // With no byte to replace, new ones go right after the last that stays.
    Range range{body.begin, body.begin};
    std::size_t index = 0;
    forEachByte(body.in(file), true, [&](char, Range spelling) {
        if (index < head)
            range.begin = body.begin + spelling.end;
        else if (index == head && head + tail < old.size())
            range.begin = body.begin + spelling.begin;
        if (index < old.size() - tail)
            range.end = body.begin + spelling.end;
        ++index;
    });
    return {range, escaped(text.substr(head, text.size() - head - tail), range.begin - startOfLine(file, range.begin))};
}

std::size_t startOfLine(std::string_view file, std::size_t position)
{
    return file.substr(0, position).rfind('\n') + 1;
}

} // namespace espalier::bridges::freeciv
