#include "model/diff/report.h"

#include "model/check/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::diff {
namespace {

using content::Value;

Value textValue(std::string_view text)
{
    return Value::ofText(std::string(text));
}

Value textOrNothing(std::string_view text)
{
    return text.empty() ? Value() : textValue(text);
}

template <typename Item>
Value listValue(const std::vector<Item>& items, Value (*describeItem)(const Item&))
{
    std::vector<Value> values(items.size());
    std::ranges::transform(items, values.begin(), describeItem);
    return Value::ofList(std::move(values));
}

Value describeField(const FieldChange& field)
{
    static constexpr std::array types{"set", "gained", "lost", "reordered", "redrawn", "moved"};
    return Value::ofMap({{"change", textValue(types[static_cast<std::size_t>(field.type)])},
                         {"path", textValue(field.path)},
                         {"old", field.before},
                         {"new", field.after},
                         {"text", textValue(field.words)}});
}

Value describeEntry(const EntryChange& entry)
{
    return Value::ofMap({{"change", textValue(nameOf(entry.change))},
                         {"kind", textValue(nameOf(entry.target.kind))},
                         {"id", textValue(entry.target.id)},
                         {"old_id", textOrNothing(entry.formerId)},
                         {"name", textValue(entry.name)},
                         {"fields", listValue(entry.fields, describeField)}});
}

Value describeStat(const StatChange& stat)
{
    return Value::ofMap({{"id", textValue(stat.id)},
                         {"name", textValue(stat.name)},
                         {"old", Value::ofReal(stat.before)},
                         {"new", Value::ofReal(stat.after)}});
}

Value describeBuild(const BuildChange& build)
{
    return Value::ofMap({{"id", textValue(build.id)},
                         {"name", textValue(build.name)},
                         {"old_fault", textOrNothing(build.faultBefore)},
                         {"new_fault", textOrNothing(build.faultAfter)},
                         {"stats", listValue(build.stats, describeStat)}});
}

} // namespace

std::string_view nameOf(Change change)
{
    static constexpr std::array<std::string_view, allChanges.size()> names{"added", "removed", "renamed", "changed"};
    return names[static_cast<std::size_t>(change)];
}

std::string headlineOf(const EntryChange& entry)
{
    static constexpr std::array<std::string_view, allChanges.size()> verbs{"Added", "Removed", "Renamed", "Changed"};
    const std::string_view verb = verbs[static_cast<std::size_t>(entry.change)];
    const auto& [kind, id] = entry.target;
    if (kind == content::Kind::Spellbar)
        return fmt::format("{} the spellbar", verb);
    return fmt::format("{} {} {} ({}{}){}", verb, nameOf(kind), entry.name,
                       entry.formerId.empty() ? "" : entry.formerId + " → ", id,
                       entry.disciplineName.empty() ? "" : " in " + entry.disciplineName);
}

std::string headlineOf(const BuildChange& build)
{
    std::string_view news = "has other stats";
    if (build.broke() || build.wasMended())
        news = build.broke() ? "broke" : "works again";
    return fmt::format("The build {} ({}) {}", build.name, build.id, news);
}

std::string summaryOf(const Difference& difference)
{
    if (difference.empty())
        return "No differences";
    std::vector<std::string> counts;
    for (const Change change : allChanges) {
        if (const int count = difference.count(change); count > 0)
            counts.push_back(fmt::format("{} {}", count, nameOf(change)));
    }
    std::string summary = fmt::format("{}", fmt::join(counts, ", "));
    const auto addBuilds = [&summary](std::int64_t count, std::string_view news) {
        if (count > 0)
            summary += fmt::format("; {} {}", check::countOf(count, "build"), news);
    };
    const auto hasOtherStats = [](const BuildChange& build) { return !build.stats.empty(); };
    addBuilds(std::ranges::count_if(difference.builds, &BuildChange::broke), "broke");
    addBuilds(std::ranges::count_if(difference.builds, &BuildChange::wasMended), "mended");
    addBuilds(std::ranges::count_if(difference.builds, hasOtherStats), "with other stats");
    addBuilds(difference.unplayedBuilds, "not replayed, as that would take too long");
    return summary;
}

std::vector<std::string> linesOf(const BuildChange& build)
{
    std::vector<std::string> lines;
    if (!build.faultAfter.empty())
        lines.push_back(build.broke() ? build.faultAfter : "still broken: " + build.faultAfter);
    else if (build.wasMended())
        lines.push_back("before, " + build.faultBefore);
    std::ranges::transform(build.stats, std::back_inserter(lines), &StatChange::words);
    return lines;
}

std::string toText(const Difference& difference)
{
    std::string text;
    for (const EntryChange& entry : difference.entries) {
        text += headlineOf(entry) + '\n';
        if (entry.change == Change::Removed)
            continue;
        for (const FieldChange& field : entry.fields)
            text += "  " + field.words + '\n';
    }
    for (const BuildChange& build : difference.builds) {
        text += headlineOf(build) + '\n';
        for (const std::string& line : linesOf(build))
            text += "  " + line + '\n';
    }
    return text + summaryOf(difference) + '\n';
}

Value describe(const Difference& difference)
{
    return Value::ofMap({{"entries", listValue(difference.entries, describeEntry)},
                         {"builds", listValue(difference.builds, describeBuild)},
                         {"unplayed_builds", Value::ofInteger(difference.unplayedBuilds)}});
}

} // namespace espalier::diff
