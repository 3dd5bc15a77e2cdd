#pragma once

#include "model/yaml/node.h"

namespace espalier::yaml {

struct Syntax {
    std::vector<Node> documents; ///< after an error, the last holds what was complete until then
    std::vector<content::Diagnostic> problems;
    bool whole = true;
};

struct SyntaxOptions {
    /// Nodes deeper than this leave only their values behind. A document is at 0, and a section's entries at 2.
    int keepDepth = 1000;
    /// The depth of the text's root, if it is cut from a larger text.
    int rootDepth = 0;
};

/// Reads without recursion, and stops at the first syntax error or limit.
Syntax readSyntax(std::string_view text, SyntaxOptions options = {});

/// The members that a merge key's value brings; of several with one key, the first counts.
std::vector<content::Member> mergedMembers(const content::Value& source);

} // namespace espalier::yaml
