#include "app/cli/output.h"

#include "app/cli/terminal.h"
#include "model/content/value_json.h"

#include <algorithm>
#include <cstdio>

namespace espalier::cli {
namespace {

/// Mods come from strangers, and a control character in a name would command the terminal.
void writeLines(std::FILE* stream, std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, '?');
    if (!text.ends_with('\n'))
        text += '\n';
    writeText(stream, text);
}

} // namespace

void print(std::string_view text)
{
    writeLines(stdout, std::string(text));
}

void printJson(const content::Value& value, int indent)
{
    writeLines(stdout, content::toJsonText(value, indent));
}

void tell(std::string_view message)
{
    writeLines(stderr, std::string(message));
}

Status failWith(std::string_view message, Status status)
{
    tell("espalier: error: " + std::string(message));
    return status;
}

Status report(std::span<const content::Diagnostic> diagnostics)
{
    std::string lines;
    for (const content::Diagnostic& diagnostic : diagnostics)
        lines += content::toLine(diagnostic) + '\n';
    if (!lines.empty())
        tell(lines);
    return content::hasErrors(diagnostics) ? Status::Failed : Status::Fine;
}

} // namespace espalier::cli
