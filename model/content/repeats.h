#pragma once

#include "model/content/diagnostic.h"

/// One cause gives one diagnostic, however many entries it strikes.
namespace espalier::content {

/// Adds the later victims of a cause to the diagnostic about the first.
class Repeats {
public:
    explicit Repeats(std::size_t firstProblem) : m_firstProblem(firstProblem) {}

    std::size_t firstProblem() const { return m_firstProblem; }
    /// ` (also <victim>)` for a handful, then ` (and more)`.
    void add(std::span<Diagnostic> problems, std::string_view victim);

private:
    std::size_t m_firstProblem;
    int m_count = 0;
};

/// Makes one of the diagnostics that say the same of one place, as those about the users of an anchor do.
void joinRepeats(std::vector<Diagnostic>& problems);

} // namespace espalier::content
