#include "model/bridges/freeciv/registry/scanner.h"

#include "model/bridges/freeciv/registry/strings.h"
#include "model/content/limits.h"
#include "model/content/text.h"
#include "model/yaml/lines.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges::freeciv {

using content::Value;

Scanner::Scanner(std::string_view text) : m_text(text), m_position(yaml::textStart(text)) {}

void Scanner::skipSpaces()
{
    m_position = std::min(m_text.find_first_not_of(" \t\r\f\v", m_position), m_text.size());
}

bool Scanner::take(std::string_view mark)
{
    skipSpaces();
    if (!rest().starts_with(mark))
        return false;
    m_position += mark.size();
    return true;
}

std::optional<std::string_view> Scanner::takeUpTo(char mark)
{
    const std::size_t length = rest().find_first_of(std::string{mark, '\n'});
    if (length == std::string_view::npos || rest()[length] != mark)
        return std::nullopt;
    const std::string_view taken = rest().substr(0, length);
    m_position += length + 1;
    return taken;
}

bool Scanner::takeLineEnd()
{
    if (take(";") || take("#"))
        m_position = std::min(m_text.find('\n', m_position), m_text.size());
    if (!take("\n"))
        return atEnd();
    ++m_line;
    return true;
}

Result<std::optional<std::string>> Scanner::takeInclude()
{
    if (!take("*include"))
        return std::nullopt;
    const auto name = take("\"") ? takeUpTo('"') : std::nullopt;
    if (!name)
        return expected("a file's name in double quotes");
    if (!takeLineEnd())
        return expected("the end of the line");
    return asText(*name);
}

Result<std::string> Scanner::takeKey()
{
    skipSpaces();
    const std::string_view key = rest().substr(0, rest().find_first_of(" \t\r\n=;#"));
    if (key.size() > limits::idBytes)
        return fail(fmt::format("an entry's name is longer than {} bytes", limits::idBytes));
    // Like Freeciv, this passes over any words between the name and its `=`.
    const std::size_t sign = rest().find_first_of("=;#\n");
    if (key.empty() || sign == std::string_view::npos || rest()[sign] != '=')
        return expected("a [section] or an entry such as name = \"value\"");
    m_position += sign + 1;
    return asText(key);
}

Result<Token> Scanner::takeValue()
{
    skipSpaces();
    const std::size_t begin = m_position;
    const bool isMarked = take("_(");
    skipSpaces();
    Result<Token> token = rest().substr(0, 1).find_first_of("\"$'*") == 0 ? takeString() : takeWord();
    if (!token)
        return token;
    std::size_t end = m_position;
    if (isMarked && take(")")) // Freeciv only warns if it is missing
        end = m_position;
    token->whole = {begin, end};
    return token;
}

Result<Token> Scanner::takeString()
{
    const char quote = m_text[m_position];
    const std::size_t begin = m_position + 1;
    std::size_t end = begin;
    while (end < m_text.size() && m_text[end] != quote)
        end += m_text[end] == '\\' ? 2 : 1;
    if (end >= m_text.size())
        return fail(fmt::format("the text that starts here has no closing {}", quote));
    const Range body{begin, end};
    m_line += static_cast<int>(std::ranges::count(body.in(m_text), '\n'));
    m_position = end + 1;
    const std::string text = asText(unescaped(body.in(m_text), quote == '"'));
    // `*name*` stands for the text of that file, which is not read.
    return Token{.value = Value::ofText(quote == '*' ? '*' + text + '*' : text),
                 .body = quote == '"' ? std::optional(body) : std::nullopt};
}

Result<Token> Scanner::takeWord()
{
    const std::string word(rest().substr(0, rest().find_first_of(" \t\r\n,;#")));
    Value value = Value::ofPlain(word);
    if (content::equalIgnoringCase(word, "true") || content::equalIgnoringCase(word, "false"))
        value = Value::ofBoolean(content::equalIgnoringCase(word, "true"));
    else if (word.find_first_not_of("+-.0123456789") != std::string::npos || !value.toReal())
        return expected("a number, TRUE, FALSE or text in double quotes");
    else if (const auto integer = value.toInteger())
        value = Value::ofInteger(*integer);
    m_position += word.size();
    return Token{value};
}

tl::unexpected<Failure> Scanner::expected(std::string_view what) const
{
    const std::string found = asText(content::trimmed(rest().substr(0, rest().find('\n'))));
    return fail(found.empty() ? fmt::format("expected {}", what)
                              : fmt::format("expected {}, but found {}", what, content::inQuotes(found)));
}

} // namespace espalier::bridges::freeciv
