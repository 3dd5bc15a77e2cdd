#include "model/check/patches/baseline_file.h"

#include "model/content/merge/patches.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <algorithm>

namespace espalier::check {

using content::Value;

namespace {

/// Calls `visit(line, number)` for each line but blank ones, comments and git's conflict markers.
template <typename Visit>
void forEachRecordLine(const BaselineText& file, const Visit& visit)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    constexpr std::string_view skippedStarts = "#<=>|";
    std::string_view text = file ? std::string_view(*file) : std::string_view();
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = content::trimmed(text.substr(0, end));
        if (!line.empty() && skippedStarts.find(line.front()) == std::string_view::npos)
            visit(line, number);
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
}

BaselineLines recordLinesOf(const BaselineText& text)
{
    BaselineLines lines;
    forEachRecordLine(text, [&lines](std::string_view line, int) { lines.emplace(line); });
    return lines;
}

std::optional<BaselineRecord> recordIn(std::string_view line)
{
    const Value map = content::fromJsonText(line).value_or(Value());
    const std::optional<content::Kind> kind = content::patchedKind(map);
    const auto* name = std::ranges::find_if(operationNames, [&](std::string_view key) { return map[key].isScalar(); });
    if (!kind || name == operationNames.end())
        return std::nullopt;
    const auto operation = static_cast<PatchChange::Operation>(name - operationNames.begin());
    return BaselineRecord{{.target = {*kind, content::lowered(map[nameOf(*kind)].text())},
                           .operation = operation,
                           .path = operation == PatchChange::Operation::Delete ? std::string() : map[*name].text(),
                           .value = map["value"]},
                          map["base"],
                          map["patched_by"].text()};
}

} // namespace

std::string baselineName(const content::SourceMod& mod)
{
    if (mod.form != content::SourceMod::Form::OneFile || mod.files.empty())
        return "mod.baseline";
    const std::string& name = mod.files.front()->name;
    return name.substr(0, name.rfind('.')) + ".baseline";
}

ReadBaseline readBaseline(const BaselineText& text)
{
    ReadBaseline read;
    forEachRecordLine(text, [&read](std::string_view line, int number) {
        if (std::optional<BaselineRecord> record = recordIn(line))
            read.records.push_back(std::move(*record));
        else if (read.firstDamagedLine == 0)
            read.firstDamagedLine = number;
    });
    return read;
}

std::string baselineLine(const BaselineRecord& record)
{
    const bool deletes = record.operation == PatchChange::Operation::Delete;
    std::vector<content::Member> members{
        {std::string(nameOf(record.target.kind)), Value::ofText(record.target.id)},
        {std::string(nameOf(record.operation)), deletes ? Value::ofBoolean(true) : Value::ofText(record.path)}};
    if (!deletes)
        members.push_back({"value", record.value});
    members.push_back({"base", record.base});
    if (!record.patchedBy.empty())
        members.push_back({"patched_by", Value::ofText(record.patchedBy)});
    return content::toJsonText(Value::ofMap(std::move(members)));
}

BaselineText baselineOf(const BaselineLines& lines, const BaselineText& present)
{
    if (lines.empty())
        return nullptr;
    if (lines == recordLinesOf(present))
        return present;
    std::string text =
        "# The values that this mod's patches replace. Espalier writes this file; keep it with the mod.\n";
    for (const std::string& line : lines)
        text.append("\n").append(line).append("\n");
    return std::make_shared<const std::string>(std::move(text));
}

BaselineText mergeBaselines(const BaselineText& before, const BaselineText& mine, const BaselineText& theirs)
{
    const BaselineLines start = recordLinesOf(before);
    const BaselineLines own = recordLinesOf(mine);
    BaselineLines lines = recordLinesOf(theirs);
    std::erase_if(lines, [&](const std::string& line) { return start.contains(line) && !own.contains(line); });
    std::ranges::set_difference(own, start, std::inserter(lines, lines.end()));
    return baselineOf(lines, theirs);
}

} // namespace espalier::check
