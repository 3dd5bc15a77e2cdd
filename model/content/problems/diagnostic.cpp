#include "model/content/problems/diagnostic.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::content {

std::span<const std::string_view> codeNames()
{
    static constexpr auto names = std::to_array<std::string_view>({"syntax",
                                                                   "duplicate-key",
                                                                   "bad-value",
                                                                   "newer-format",
                                                                   "limit",
                                                                   "duplicate-id",
                                                                   "unknown-id",
                                                                   "ambiguous-id",
                                                                   "deleted-id",
                                                                   "missing-dependency",
                                                                   "dependency-cycle",
                                                                   "cycle",
                                                                   "unreachable",
                                                                   "unsafe-path",
                                                                   "test-failed",
                                                                   "build-broken",
                                                                   "unreadable",
                                                                   "interrupted-save",
                                                                   "unknown-key",
                                                                   "shadowed-id",
                                                                   "duplicate-prerequisite",
                                                                   "redundant-prerequisite",
                                                                   "patch-conflict",
                                                                   "pin-conflict",
                                                                   "missing-icon",
                                                                   "dead-rule",
                                                                   "uncastable-spell",
                                                                   "shadowed-spell",
                                                                   "unobtainable-element",
                                                                   "key-conflict",
                                                                   "never-unlocked",
                                                                   "misspelt-name",
                                                                   "bad-placeholder",
                                                                   "unknown-key-name",
                                                                   "missing-colon",
                                                                   "unsupported-icon",
                                                                   "not-finite",
                                                                   "base-changed",
                                                                   "not-analysed"});
    static_assert(names.size() == static_cast<std::size_t>(Code::NotAnalysed) + 1);
    return names;
}

std::string_view nameOf(Code code)
{
    return codeNames()[static_cast<std::size_t>(code)];
}

Severity severityOf(Code code)
{
    return code < Code::UnknownKey ? Severity::Error : Severity::Warning;
}

bool hasErrors(std::span<const Diagnostic> diagnostics)
{
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

std::string toLine(const Diagnostic& diagnostic)
{
    return fmt::format("{}:{}:{}: {}: {} [{}]", diagnostic.file, diagnostic.line, diagnostic.column,
                       diagnostic.isError() ? "error" : "warning", diagnostic.message, nameOf(diagnostic.code));
}

} // namespace espalier::content
