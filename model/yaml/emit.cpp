#include "model/yaml/emit.h"

#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace espalier::yaml {
namespace {

using content::Member;
using content::Value;

constexpr std::size_t longestInline = 90;
/// YAML looks no further than 1,024 characters for the colon of a key that has no `?`.
constexpr std::size_t longestImplicitKey = 1000;

struct Unprintable {
    std::size_t bytes = 0;
    unsigned codePoint = 0;
};

/// The control character, Unicode line break or byte order mark that the text starts with, if it does.
std::optional<Unprintable> unprintableAt(std::string_view text)
{
    const auto byte = [text](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U; };
    if (byte(0) < 0x20 || byte(0) == 0x7F)
        return Unprintable{1, byte(0)};
    if (byte(0) == 0xC2 && byte(1) >= 0x80 && byte(1) < 0xA0)
        return Unprintable{2, byte(1)};
    const unsigned wide = (byte(0) & 0x0FU) << 12U | (byte(1) & 0x3FU) << 6U | (byte(2) & 0x3FU);
    if ((byte(0) & 0xF0U) == 0xE0 && text.size() >= 3 &&
        (wide == 0x2028 || wide == 0x2029 || wide == 0xFEFF || wide >= 0xFFFE))
        return Unprintable{3, wide};
    return std::nullopt;
}

bool canBePlain(std::string_view text, bool inBrackets)
{
    const auto holds = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (text.empty() || !isPrintable(text) || text == "<<" || text.starts_with("..."))
        return false;
    // Our reader takes a no-break space there for mistyped indentation.
    if (text.starts_with("\u00A0"))
        return false;
    const bool isNegative = text.size() > 1 && text[0] == '-' && text[1] != ' ' && text[1] != '-' && text[1] != ',';
    if (std::string_view("-?:,[]{}#&*!|>'\"%@` ").find(text.front()) != std::string_view::npos && !isNegative)
        return false;
    return !text.ends_with(' ') && !text.ends_with(':') && !holds("\n") && !holds(": ") && !holds(" #") &&
           !(inBrackets && text.find_first_of(",[]{}?") != std::string_view::npos);
}

/// Readers of YAML 1.1, such as yaml-cpp, take more words for booleans and numbers than YAML 1.2 does.
bool isTextToEveryReader(const std::string& text)
{
    static constexpr std::array otherScalars{"y", "n", ".inf", ".nan"};
    const Value plain = Value::ofPlain(text);
    const std::string magnitude =
        content::lowered(std::string_view(text).substr(text.starts_with('-') || text.starts_with('+')));
    return plain.type() == Value::Type::Text && !plain.toBoolean() && !Value::ofPlain(magnitude).toInteger() &&
           std::ranges::find(otherScalars, magnitude) == otherScalars.end();
}

std::string emitScalar(const Value& value, bool inBrackets)
{
    if (value.isNothing())
        return "~";
    const std::string& text = value.text();
    if (value.type() != Value::Type::Text)
        return text;
    return canBePlain(text, inBrackets) && isTextToEveryReader(text) ? text : emitQuoted(text);
}

/// With its colon, before which a long one has the `gap`.
std::string emitKey(const std::string& key, const std::string& gap)
{
    // yaml-cpp forgets how a null was spelt, also in a key.
    const std::string text =
        canBePlain(key, true) && Value::ofPlain(key).type() != Value::Type::Null ? key : emitQuoted(key);
    return text.size() > longestImplicitKey ? "? " + text + gap + ':' : text + ':';
}

bool fitsOneLine(const Value& value)
{
    if (!value.isMap() && (!value.isList() || std::ranges::all_of(value.items(), &Value::isScalar)))
        return true;
    return std::ranges::none_of(value.members(), &Value::isMap, &Member::value) &&
           emitFlow(value).size() <= longestInline;
}

} // namespace

bool isPrintable(std::string_view text)
{
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.front() != '\n' && unprintableAt(text))
            return false;
    }
    return true;
}

std::string emitQuoted(std::string_view text, char quote)
{
    if (!isPrintable(text) || text.find('\n') != std::string_view::npos)
        quote = '"';
    std::string quoted(1, quote);
    while (!text.empty()) {
        const auto unprintable = unprintableAt(text);
        if (text.front() == '\n' || text.front() == '\t')
            quoted += text.front() == '\n' ? "\\n" : "\\t";
        else if (unprintable)
            quoted += fmt::format("\\u{:04X}", unprintable->codePoint);
        else if (text.front() == quote || (quote == '"' && text.front() == '\\'))
            quoted += {quote == '"' ? '\\' : quote, text.front()};
        else
            quoted += text.front();
        text.remove_prefix(unprintable ? unprintable->bytes : 1);
    }
    return quoted + quote;
}

std::string emitFlow(const Value& value)
{
    if (!value.isList() && !value.isMap())
        return emitScalar(value, true);
    std::string text;
    if (value.isList()) {
        for (const Value& item : value.items())
            text += (text.empty() ? "" : ", ") + emitFlow(item);
        return '[' + text + ']';
    }
    for (const Member& member : value.members())
        text += (text.empty() ? "" : ", ") + emitKey(member.key, " ") + ' ' + emitFlow(member.value);
    return '{' + text + '}';
}

std::string emitInline(const Value& value)
{
    return value.isScalar() ? emitScalar(value, false) : emitFlow(value);
}

std::string emitItem(const Value& value, int indent, bool onOneLine)
{
    const std::string dash = std::string(indent, ' ') + "- ";
    if (onOneLine || value.members().empty())
        return dash + emitInline(value) + '\n';
    return dash + emitBlock(value, indent + 2).substr(dash.size());
}

std::string emitBlock(const Value& value, int indent)
{
    const std::string margin(indent, ' ');
    std::string text;
    if (value.isList()) {
        for (const Value& item : value.items())
            text += emitItem(item, indent, item["id"].isNothing() && fitsOneLine(item));
    }
    for (const Member& member : value.members()) {
        // A section is laid out in lines even while it is short, since it will grow.
        const bool isSection =
            indent == 0 && (member.value.isList() ? !member.value.items().empty() : !member.value.members().empty());
        text.append(margin).append(emitKey(member.key, '\n' + margin));
        text += !isSection && fitsOneLine(member.value) ? ' ' + emitInline(member.value) + '\n'
                                                        : '\n' + emitBlock(member.value, indent + 2);
    }
    return text.empty() ? margin + emitInline(value) + '\n' : text;
}

} // namespace espalier::yaml
