#pragma once

#include "model/bridges/freeciv/registry/registry.h"

namespace espalier::bridges::freeciv {

/// Takes the tokens of one file. Each may follow spaces. A failure's message has no place: that is `line()`.
class Scanner {
public:
    explicit Scanner(std::string_view text);

    bool atEnd() const { return m_position == m_text.size(); }
    std::size_t position() const { return m_position; }
    int line() const { return m_line; }

    bool take(std::string_view mark);
    /// What stands before that byte on this line, which is then behind too.
    std::optional<std::string_view> takeUpTo(char mark);
    /// With any comment before it. The end of the file will do.
    bool takeLineEnd();
    /// The name in an `*include` line; none, and nothing taken, if this is no such line.
    Result<std::optional<std::string>> takeInclude();
    /// With its `=`.
    Result<std::string> takeKey();
    Result<Token> takeValue();

    /// Says what should have come in place of the rest of the line.
    tl::unexpected<Failure> expected(std::string_view what) const;

private:
    std::string_view rest() const { return m_text.substr(m_position); }
    void skipSpaces();
    Result<Token> takeString();
    Result<Token> takeWord();

    std::string_view m_text;
    std::size_t m_position = 0;
    int m_line = 1;
};

} // namespace espalier::bridges::freeciv
