#include "model/bridges/puffish/gson/gson.h"
#include "model/content/limits.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

/// A value must still fit when it stands in a skill's `data`.
constexpr int deepestJson = limits::nesting - 8;
constexpr int mostJsonValues = 10 * limits::entries;

/// Gson reads `007` and `0x10` as text, and `TRUE` as true.
Value valueOfWord(std::string_view word)
{
    if (word.size() <= 5) {
        if (std::string lower = content::lowered(word); lower == "true" || lower == "false" || lower == "null")
            return Value::ofPlain(std::move(lower));
    }
    const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
    const bool mayBeNumber = digits.find_first_of("0123456789") == 0 &&
                             (digits.size() == 1 || digits[0] != '0' || digits.find_first_of(".eE") == 1);
    return mayBeNumber ? Value::ofPlain(std::string(word)) : Value::ofText(std::string(word));
}

Value objectOf(std::span<const JsonNode> children)
{
    std::vector<content::Member> members;
    members.reserve(children.size());
    std::map<std::string_view, std::size_t> positions;
    for (const JsonNode& child : children) {
        if (const auto [first, isNew] = positions.emplace(child.key, members.size()); isNew)
            members.push_back({child.key, child.value});
        else
            members[first->second].value = child.value;
    }
    return Value::ofMap(std::move(members));
}

Value arrayOf(std::span<const JsonNode> children)
{
    std::vector<Value> items(children.size());
    std::ranges::transform(children, items.begin(), &JsonNode::value);
    return Value::ofList(std::move(items));
}

void appendCharacter(std::string& text, char32_t code)
{
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned marker = following == 0 ? 0 : 0xFF80U >> following;
    text += static_cast<char>(marker | code >> (6 * following));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80U | (code >> shift & 0x3FU));
}

/// Each `read` gives false once `m_fault` is set.
class GsonReader {
public:
    explicit GsonReader(std::string_view text) : m_text(text) {}

    Result<JsonNode> read(std::string_view name) &&
    {
        JsonNode root;
        take("\xEF\xBB\xBF");
        if (skipSpace() && readValue(root, 0) && skipSpace())
            stop("more follows the end of the JSON; a bracket may close too early");
        if (m_fault.empty())
            return root;
        return fail(fmt::format("{}:{}: {}", name, std::ranges::count(m_text.substr(0, m_faultAt), '\n') + 1, m_fault));
    }

private:
    bool stop(std::string_view fault)
    {
        if (m_fault.empty()) {
            m_fault = m_at < m_text.size() ? fault : "the file ends before its last bracket or quote is closed";
            m_faultAt = m_at;
        }
        return false;
    }

    bool take(std::string_view token)
    {
        const bool isThere = m_text.substr(m_at).starts_with(token);
        m_at += isThere ? token.size() : 0;
        return isThere;
    }

    void skipTo(std::size_t position) { m_at = std::min(position, m_text.size()); }

    /// And comments. False at the end of the text.
    bool skipSpace()
    {
        for (;;) {
            skipTo(m_text.find_first_not_of(" \t\r\n", m_at));
            if (take("//") || take("#")) {
                skipTo(m_text.find_first_of("\r\n", m_at));
            } else if (take("/*")) {
                skipTo(m_text.find("*/", m_at));
                if (!take("*/"))
                    return stop({});
            } else {
                return m_at < m_text.size();
            }
        }
    }

    std::string_view takeWord()
    {
        const std::size_t start = m_at;
        skipTo(m_text.find_first_of("/\\;#={}[]:, \t\f\r\n", m_at));
        return m_text.substr(start, m_at - start);
    }

    std::optional<char32_t> takeHex()
    {
        const std::string_view digits = m_text.substr(m_at, 4);
        if (digits.size() < 4 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
            return std::nullopt;
        m_at += 4;
        return static_cast<char32_t>(Value::ofText(fmt::format("0x{}", digits)).toInteger().value_or(0));
    }

    bool readEscape(std::string& text)
    {
        constexpr std::string_view written = "tbnrf\n'\"\\/";
        constexpr std::string_view meant = "\t\b\n\r\f\n'\"\\/";
        if (const std::size_t known = written.find_first_of(m_text.substr(m_at, 1)); known != std::string_view::npos) {
            text += meant[known];
            ++m_at;
            return true;
        }
        const std::optional<char32_t> first = take("u") ? takeHex() : std::nullopt;
        if (!first)
            return stop("a backslash starts no known escape; write it twice");
        char32_t code = *first;
        if (const std::size_t after = m_at; code >> 10U == 0xD800U >> 10U && take("\\u")) {
            if (const char32_t low = takeHex().value_or(0); low >> 10U == 0xDC00U >> 10U)
                code = 0x10000 + ((code & 0x3FFU) << 10U | (low & 0x3FFU));
            else
                m_at = after;
        }
        appendCharacter(text, code >= 0xD800 && code <= 0xDFFF ? U'\uFFFD' : code);
        return true;
    }

    bool isAtQuote() const { return m_text[m_at] == '"' || m_text[m_at] == '\''; }

    bool readQuoted(std::string& text)
    {
        const std::string_view ends = m_text[m_at] == '"' ? "\"\\" : "'\\";
        for (++m_at;;) {
            const std::size_t start = m_at;
            skipTo(m_text.find_first_of(ends, m_at));
            text += m_text.substr(start, m_at - start);
            if (!take("\\"))
                return take(ends.substr(0, 1)) || stop({});
            if (!readEscape(text))
                return false;
        }
    }

    bool readKey(std::string& key)
    {
        if (!skipSpace())
            return stop({});
        if (!isAtQuote()) {
            key = takeWord();
            if (key.empty())
                return stop("a key is missing; there may be a comma too many before this");
        } else if (!readQuoted(key)) {
            return false;
        }
        return (skipSpace() && (take(":") || take("=>") || take("="))) ||
               stop(fmt::format("a colon must follow the key {}", content::inQuotes(key)));
    }

    bool readItem(JsonNode& item, int depth)
    {
        // Gson reads null between two commas, and after a last one.
        if (!skipSpace() || std::string_view(",;]").find(m_text[m_at]) == std::string_view::npos)
            return readValue(item, depth);
        item.begin = item.end = m_at;
        item.value = Value::ofPlain("null");
        return true;
    }

    bool readChildren(JsonNode& node, bool isObject, int depth)
    {
        const std::string_view close = isObject ? "}" : "]";
        if (depth > deepestJson)
            return stop(fmt::format("values are nested more than {} deep", deepestJson));
        const std::size_t inside = m_at;
        if (skipSpace() && take(close))
            return true;
        m_at = inside;
        do {
            if (++m_values > mostJsonValues)
                return stop(fmt::format("the file holds more than {} values", mostJsonValues));
            JsonNode& child = node.children.emplace_back();
            child.lead = m_at;
            if (!(isObject ? readKey(child.key) && readValue(child, depth) : readItem(child, depth)))
                return false;
            skipSpace();
            child.stop = m_at;
        } while (take(",") || take(";"));
        return take(close) || stop(fmt::format("a comma or {} is missing before this", close));
    }

    bool readValue(JsonNode& node, int depth)
    {
        if (!skipSpace())
            return stop({});
        node.begin = m_at;
        if (const bool isObject = take("{"); isObject || take("[")) {
            if (!readChildren(node, isObject, depth + 1))
                return false;
            node.value = isObject ? objectOf(node.children) : arrayOf(node.children);
        } else if (isAtQuote()) {
            std::string text;
            if (!readQuoted(text))
                return false;
            node.value = Value::ofText(std::move(text));
        } else if (const std::string_view word = takeWord(); !word.empty()) {
            node.value = valueOfWord(word);
        } else {
            return stop("a value is missing");
        }
        node.end = m_at;
        return true;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_values = 0;
    std::string m_fault;
    std::size_t m_faultAt = 0;
};

} // namespace

Result<JsonFile> readGson(std::string text, std::string_view name)
{
    return GsonReader(text).read(name).map([&](JsonNode root) { return JsonFile{std::move(text), std::move(root)}; });
}

} // namespace espalier::bridges::puffish
