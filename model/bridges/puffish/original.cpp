#include "model/bridges/puffish/original.h"

#include "model/bridges/puffish/puffish.h"
#include "model/content/text.h"
#include "model/yaml/emit.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

constexpr std::string_view originalSection = "x-puffish";
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr int largestScale = 1000;

std::string replacedAll(std::string_view text, std::string_view old, std::string_view with)
{
    std::string result;
    for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos; text.remove_prefix(at + old.size()))
        result.append(text.substr(0, at)).append(with);
    return result.append(text);
}

/// A block scalar where one can hold the text, so that the file stays readable.
std::string yamlOfText(std::string_view text, std::string_view margin)
{
    if (text.find_first_not_of(" \t\n") == std::string_view::npos || !yaml::isPrintable(replacedAll(text, "\t", "")))
        return yaml::emitQuoted(text) + '\n';
    std::string block = text.ends_with("\n\n") ? "|2+\n" : text.ends_with('\n') ? "|2\n" : "|2-\n";
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        block.append(line.empty() ? "" : margin).append(line) += '\n';
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return block;
}

std::string yamlOfFile(const std::string& name, std::string_view bytes, bool isBinary)
{
    std::string item = fmt::format("    - name: {}\n", yaml::emitQuoted(name));
    if (isBinary) {
        item += "      hex: \"";
        for (const char byte : bytes)
            fmt::format_to(std::back_inserter(item), "{:02x}", static_cast<unsigned char>(byte));
        return item + "\"\n";
    }
    if (bytes.starts_with(byteOrderMark)) {
        item += "      bom: true\n";
        bytes.remove_prefix(byteOrderMark.size());
    }
    const std::string lines = replacedAll(bytes, "\r\n", "\n");
    const bool isCrlf = lines.size() < bytes.size() && replacedAll(lines, "\n", "\r\n") == bytes;
    return fmt::format("{}{}      text: {}", item, isCrlf ? "      crlf: true\n" : "",
                       yamlOfText(isCrlf ? lines : bytes, "        "));
}

std::string bytesOfFile(const Value& file)
{
    std::string bytes(file["bom"].toBoolean() == true ? byteOrderMark : "");
    const std::string& hex = file["hex"].text();
    for (std::size_t at = 0; at + 1 < hex.size(); at += 2) {
        unsigned char byte = 0;
        std::from_chars(&hex[at], &hex[at + 2], byte, 16);
        bytes += static_cast<char>(byte);
    }
    const std::string& text = file["text"].text();
    return bytes + (file["crlf"].toBoolean() == true ? replacedAll(text, "\n", "\r\n") : text);
}

/// As pairs, since YAML limits the length of a key.
Value pairsOf(const auto& texts)
{
    std::vector<Value> pairs;
    pairs.reserve(texts.size());
    for (const auto& [key, text] : texts)
        pairs.push_back(Value::ofList({Value::ofText(key), Value::ofText(text)}));
    return pairs.empty() ? Value() : Value::ofList(std::move(pairs));
}

void readPairs(const Value& pairs, auto& texts)
{
    for (const Value& pair : pairs.items()) {
        if (pair.items().size() == 2)
            texts[pair.items()[0].text()] = pair.items()[1].text();
    }
}

Value recordOf(const content::Mod& mod)
{
    Value record;
    content::forEachEntry(*mod.files, originalSection,
                          [&](auto, const auto&, const content::SourceEntry& entry) { record = entry.value; });
    return record;
}

} // namespace

std::string packRootOf(std::string_view space)
{
    return fmt::format("data/{}/puffish_skills/", space);
}

int versionIn(const Value& config)
{
    return static_cast<int>(std::clamp<double>(config["version"].toReal().value_or(latestVersion), 1, latestVersion));
}

std::optional<std::string> OriginalCategory::root() const
{
    const std::string within = fmt::format("categories/{}/", id);
    return folder.ends_with(within) ? std::optional(folder.substr(0, folder.size() - within.size())) : std::nullopt;
}

const std::string& OriginalCategory::skillIdOf(const std::string& node) const
{
    const auto other = otherIds.find(node);
    return other == otherIds.end() ? node : other->second;
}

std::string yamlOf(const Original& original)
{
    std::vector<Value> categories;
    categories.reserve(original.categories.size());
    for (const OriginalCategory& category : original.categories)
        categories.push_back(Value::ofMap({{"id", Value::ofText(category.id)},
                                           {"namespace", Value::ofText(category.space)},
                                           {"folder", Value::ofText(category.folder)},
                                           {"version", Value::ofInteger(category.version)},
                                           {"discipline", Value::ofText(category.discipline)},
                                           {"scale", Value::ofInteger(category.scale)}})
                                 .with("other_ids", pairsOf(category.otherIds)));
    const Value record = Value()
                             .with("categories", Value::ofList(std::move(categories)))
                             .with("places", pairsOf(original.places))
                             .with("texts", pairsOf(original.texts));
    std::string text = fmt::format("# The pack as it was imported. An export to Pufferfish's Skills gives these files "
                                   "back,\n# changed where the mod differs from them.\n{}:\n{}  files:\n",
                                   originalSection, yaml::emitBlock(record, 2));
    for (const auto& [name, bytes] : original.files)
        text += yamlOfFile(name, bytes, original.binary.contains(name));
    return text;
}

bool isImported(const content::Mod& mod)
{
    return recordOf(mod).isMap();
}

Result<Original> originalOf(const content::Mod& mod)
{
    const Value record = recordOf(mod);
    Original original;
    for (const Value& file : record["files"].items()) {
        // A mod from a stranger must not make an export write just any file.
        const std::string& name = file["name"].text();
        if (content::safePath(name) != name || !isPuffishFile(name) || ('/' + name).find("/.") != std::string::npos)
            return fail(fmt::format("{} of mod {} holds the file {}, which is no part of a pack", originalSection,
                                    mod.id, content::inQuotes(name)));
        original.files[name] = bytesOfFile(file);
    }
    for (const Value& written : record["categories"].items()) {
        const auto scale = std::clamp<std::int64_t>(written["scale"].toInteger().value_or(1), 1, largestScale);
        OriginalCategory& category = original.categories.emplace_back(
            OriginalCategory{written["folder"].text(), written["namespace"].text(), written["id"].text(),
                             versionIn(written), written["discipline"].text(), static_cast<int>(scale)});
        readPairs(written["other_ids"], category.otherIds);
    }
    readPairs(record["places"], original.places);
    readPairs(record["texts"], original.texts);
    return original;
}

} // namespace espalier::bridges::puffish
