#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "model/check/check.h"
#include "model/content/value_json.h"

#include <algorithm>

namespace espalier::cli {
namespace {

using content::Value;

Value textsOf(const std::vector<std::string>& texts)
{
    std::vector<Value> items;
    items.reserve(texts.size());
    for (const std::string& text : texts)
        items.push_back(Value::ofText(text));
    return Value::ofList(std::move(items));
}

Value describeDiagnostic(const content::Diagnostic& diagnostic)
{
    std::vector<content::Member> members{
        {"severity", Value::ofText(diagnostic.isError() ? "error" : "warning")},
        {"code", Value::ofText(std::string(content::nameOf(diagnostic.code)))},
        {"message", Value::ofText(diagnostic.message)},
        {"file", Value::ofText(diagnostic.file)},
        {"line", Value::ofInteger(diagnostic.line)},
        {"column", Value::ofInteger(diagnostic.column)},
        {"ids", textsOf(diagnostic.ids)},
    };
    if (!diagnostic.press.empty())
        members.push_back({"press", textsOf(diagnostic.press)});
    return Value::ofMap(std::move(members));
}

/// One at a time, as there may be several for each of 200,000 entries.
void printDiagnostics(std::span<const content::Diagnostic> diagnostics)
{
    std::string json = R"({"diagnostics":[)";
    for (const content::Diagnostic& diagnostic : diagnostics)
        json += (json.ends_with('[') ? "" : ",") + content::toJsonText(describeDiagnostic(diagnostic));
    print(json + "]}");
}

std::string countOf(std::size_t count, const std::string& noun)
{
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace

Status runCheck(const CheckArguments& arguments)
{
    const auto content = loadContent(arguments.mods);
    if (!content)
        return Status::Failed;
    const std::vector<content::Diagnostic> problems = check::checkAll(*content);
    const std::size_t errors = std::ranges::count_if(problems, &content::Diagnostic::isError);
    if (arguments.json) {
        printDiagnostics(problems);
    } else {
        report(problems);
        tellOfPatches(*content, arguments.mods);
        print(countOf(errors, "error") + " and " + countOf(problems.size() - errors, "warning") + " in " +
              countOf(content->mods.size(), "mod") + " with " + countOf(content->skills.size(), "skill") + " and " +
              countOf(content->spells.size(), "spell"));
    }
    return errors > 0 || (arguments.strict && !problems.empty()) ? Status::Failed : Status::Fine;
}

} // namespace espalier::cli
