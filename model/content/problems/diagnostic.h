#pragma once

#include "model/content/kind.h"

#include <span>
#include <vector>

namespace espalier::content {

enum class Severity : std::uint8_t { Error, Warning };

enum class Code : std::uint8_t {
    // Errors
    Syntax,
    DuplicateKey,
    BadValue,
    NewerFormat,
    Limit,
    DuplicateId,
    UnknownId,
    AmbiguousId,
    DeletedId,
    MissingDependency,
    DependencyCycle,
    Cycle,
    Unreachable,
    UnsafePath,
    TestFailed,
    BuildBroken,
    Unreadable,
    InterruptedSave,
    // Warnings
    UnknownKey,
    ShadowedId,
    DuplicatePrerequisite,
    RedundantPrerequisite,
    PatchConflict,
    PinConflict,
    MissingIcon,
    DeadRule,
    UncastableSpell,
    ShadowedSpell,
    UnobtainableElement,
    KeyConflict,
    NeverUnlocked,
    MisspeltName,
    BadPlaceholder,
    UnknownKeyName,
    MissingColon,
    UnsupportedIcon,
    NotFinite,
    BaseChanged,
    NotAnalysed,
};

std::string_view nameOf(Code code); ///< `unknown-id`
Severity severityOf(Code code);
/// In the order of Code.
std::span<const std::string_view> codeNames();

/// An obvious way out: a change to the value or key at the diagnostic's own place, or to its subject. See
/// edit::applyFix.
struct Fix {
    enum class Action : std::uint8_t {
        Replace,
        RenameKey,
        Remove,
        SetFlag,    ///< sets the subject's field `text` to true
        MoveBefore, ///< puts the subject ahead of the entry whose id is `text`
    };

    Action action = Action::Replace;
    std::string text;
    std::string title;

    bool operator==(const Fix&) const = default;
};

struct Diagnostic {
    Code code = Code::Syntax;
    std::string message;
    std::string file;
    int line = 0;
    int column = 0;
    std::vector<std::string> ids;  ///< all that it concerns, in full
    std::optional<Target> subject; ///< the entry to show for it
    std::optional<Fix> fix;
    std::vector<std::string> press; ///< element ids that show a spell problem

    bool isError() const { return severityOf(code) == Severity::Error; }
    bool operator==(const Diagnostic&) const = default;
};

bool hasErrors(std::span<const Diagnostic> diagnostics);

/// `file:line:column: error: message [code]`
std::string toLine(const Diagnostic& diagnostic);

} // namespace espalier::content
