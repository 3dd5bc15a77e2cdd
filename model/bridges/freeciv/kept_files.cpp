#include "model/bridges/freeciv/kept_files.h"

#include "model/bridges/freeciv/registry/strings.h"
#include "model/content/limits.h"
#include "model/yaml/emit.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges::freeciv {

using content::Value;

namespace {

constexpr std::string_view keptKey = "x-freeciv";

bool hasOnlyCrlf(std::string_view bytes)
{
    const auto isLoneLf = [](char before, char byte) { return byte == '\n' && before != '\r'; };
    return !bytes.starts_with('\n') && bytes.find('\n') != std::string_view::npos &&
           std::ranges::adjacent_find(bytes, isLoneLf) == bytes.end();
}

/// Text or, since YAML holds only Unicode, a list of texts and of the numbers of the bytes between them.
std::string keptLine(std::string_view line)
{
    if (validPrefixOf(line) == line.size())
        return yaml::emitQuoted(line, '\'');
    std::string pieces;
    while (!line.empty()) {
        const std::size_t valid = validPrefixOf(line);
        pieces += pieces.empty() ? "[" : ", ";
        pieces += valid > 0 ? yaml::emitQuoted(line.substr(0, valid), '\'')
                            : std::to_string(static_cast<unsigned char>(line.front()));
        line.remove_prefix(std::max<std::size_t>(valid, 1));
    }
    return pieces + ']';
}

std::string bytesOfKept(const Value& kept)
{
    const std::string_view lineEnd = kept["crlf"].toBoolean().value_or(false) ? "\r\n" : "\n";
    std::string bytes;
    for (const Value& line : kept["lines"].items()) {
        if (&line != kept["lines"].items().data())
            bytes += lineEnd;
        for (const Value& piece : line.items()) {
            if (line.isList() && piece.type() == Value::Type::Integer)
                bytes += static_cast<char>(piece.toInteger().value_or(0));
            else
                bytes += piece.text();
        }
    }
    return bytes;
}

} // namespace

std::string keptSection(const FileSet& files)
{
    std::string text = fmt::format("# Freeciv's files as they were imported. An export changes only the lines in which "
                                   "the skills differ from them.\n{}:\n",
                                   keptKey);
    for (const File& file : files) {
        const bool isCrlf = hasOnlyCrlf(file.bytes);
        const std::string_view lineEnd = isCrlf ? "\r\n" : "\n";
        text += fmt::format("  - file: {}\n{}    lines:\n", yaml::emitInline(Value::ofText(asText(file.name))),
                            isCrlf ? "    crlf: true\n" : "");
        // The last is what follows the last line break. A text past the limit will be refused, so it need not be whole.
        for (std::size_t begin = 0; begin <= file.bytes.size() && text.size() <= limits::fileBytes;) {
            const std::size_t end = std::min(file.bytes.find(lineEnd, begin), file.bytes.size());
            text += fmt::format("      - {}\n", keptLine(Range{begin, end}.in(file.bytes)));
            begin = end + lineEnd.size();
        }
    }
    return text;
}

Result<FileSet> keptFilesOf(const content::SourceMod& mod)
{
    Result<FileSet> files;
    const auto add = [&](content::SourceIndex, const content::SourceFile& file, const content::SourceEntry& entry) {
        if (!entry.value["file"].isScalar() || !entry.value["lines"].isList())
            files = fail(fmt::format("{}:{}: an item of {} needs 'file' and 'lines', as the import wrote them",
                                     mod.pathOf(file), entry.value.mark().line + entry.lineShift, keptKey));
        else if (files)
            files->push_back({entry.value["file"].text(), bytesOfKept(entry.value)});
    };
    content::forEachEntry(mod, keptKey, add);
    return files;
}

} // namespace espalier::bridges::freeciv
