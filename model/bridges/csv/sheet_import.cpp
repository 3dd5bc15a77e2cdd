#include "model/bridges/csv/sheet_import.h"

#include "model/bridges/csv/csv.h"
#include "model/bridges/csv/new_mod.h"
#include "model/bridges/csv/rows/skill_table.h"
#include "model/bridges/csv/sheet_problems.h"
#include "model/content/text.h"
#include "model/edit/writing/id_walk.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {
namespace {

Sheet decodedSheet(const ImportSource& source, LinkColumn links)
{
    const auto text = source.decode(source.files.front().bytes);
    if (text)
        return readSheet(*text, source.columns, links);
    return {.fault =
                SheetFault{text.error(),
                           fmt::format("this is not {} text; save the sheet as \"CSV UTF-8\", or choose its encoding, "
                                       "such as windows-1252, in the editor or with --encoding",
                                       source.encoding)}};
}

/// Reads the table, and hands it to `use` unless it has faults.
template <typename Use>
SheetImport importWith(Sheet sheet, const KnownEntries& known, const Use& use)
{
    SheetImport imported{.sheet = std::move(sheet)};
    SheetReport report{.notes = {imported.sheet.notes.begin(), imported.sheet.notes.end()}};
    if (imported.sheet.fault)
        report.faults.push_back(*imported.sheet.fault);
    else if (const edit::SkillTable table = skillTableOf(imported.sheet, known, report); report.faults.empty())
        use(table, report, imported);
    if (!report.faults.empty())
        imported.result.reset();
    imported.knownRows = static_cast<int>(
        std::ranges::count_if(report.lines, [](const auto& line) { return !content::modPart(line.first).empty(); }));
    imported.faults = std::move(report.faults);
    imported.notes.assign(report.notes.begin(), report.notes.end());
    return imported;
}

/// A cycle is imported all the same, because it is easier to mend on the canvas.
bool stopsImport(const content::Diagnostic& problem)
{
    return problem.isError() && problem.code != content::Code::Cycle;
}

/// Line 1 for a skill that has no row.
int lineOf(const SheetReport& report, std::string_view id)
{
    auto found = report.lines.find(id);
    if (found == report.lines.end())
        found = report.lines.find(content::localPart(id));
    return found == report.lines.end() ? 1 : found->second;
}

/// An edit names no row when it refuses a value.
void addRefusal(SheetReport& report, const edit::SkillTable& table, const edit::Snapshot& snapshot,
                const Failure& refusal)
{
    for (const content::Value& skill : table.skills) {
        for (const content::Member& member : skill.members()) {
            const content::Field& field = *findField(content::Kind::Skill, member.key);
            if (field.type == content::FieldType::Id || edit::holdsReferences(field))
                continue;
            if (const auto valid =
                    validate(snapshot.content(), snapshot.editedMod(), content::Kind::Skill, field, member.value);
                !valid)
                report.addFault(lineOf(report, skill["id"].text()), valid.error().message);
        }
    }
    if (report.faults.empty())
        report.addFault(1, refusal.message);
}

/// The errors that the mods had before do not stop an update.
void addNewErrors(SheetReport& report, const content::Content& before, const content::Content& after)
{
    std::map<std::pair<content::Code, std::optional<content::Target>>, int> earlier;
    for (const content::Diagnostic& problem : before.problems)
        ++earlier[{problem.code, problem.subject}];
    for (const content::Diagnostic& problem : after.problems) {
        if (const int left = earlier[{problem.code, problem.subject}]--; left <= 0 && stopsImport(problem))
            report.addFault(problem.subject ? lineOf(report, problem.subject->id) : 1, problem.message);
    }
}

std::string sentenceOf(std::string_view deed, std::span<const std::string> items, std::string_view which = {})
{
    return fmt::format("{} {} {}{}: {}", deed, items.size(), items.size() == 1 ? "skill" : "skills", which,
                       abridgedList(items));
}

} // namespace

SheetImport importSheet(const ImportSource& source)
{
    const auto makeMod = [&](const edit::SkillTable& table, SheetReport& report, SheetImport& imported) {
        auto mod = std::make_shared<const content::SourceMod>(newModOf(table, source));
        for (const content::Diagnostic& problem : problemsInSheet(*mod, source.path, report.lines)) {
            if (stopsImport(problem))
                report.addFault(std::max(problem.line, 1), problem.message);
        }
        imported.result = edit::Snapshot({std::move(mod)}, 0);
    };
    return importWith(decodedSheet(source, LinkColumn::Required), KnownEntries(), makeMod);
}

SheetImport updateFromSheet(const ImportSource& source, const edit::Snapshot& snapshot, edit::MissingSkills missing)
{
    const auto update = [&](const edit::SkillTable& table, SheetReport& report, SheetImport& imported) {
        auto updated = edit::updateFromTable(snapshot, table, missing);
        if (!updated)
            return addRefusal(report, table, snapshot, updated.error());
        addNewErrors(report, snapshot.content(), updated->snapshot.content());
        imported.result = std::move(updated->snapshot);
        imported.changes = std::move(updated->changes);
    };
    return importWith(decodedSheet(source, LinkColumn::Optional), KnownEntries(snapshot), update);
}

Result<edit::Snapshot> resultOf(const SheetImport& imported, const std::string& path)
{
    if (imported.result)
        return *imported.result;
    std::vector<std::string> lines;
    lines.reserve(imported.faults.size());
    for (const SheetFault& fault : imported.faults)
        lines.push_back(fmt::format("{}:{}: {}", path, fault.line, fault.message));
    return fail(fmt::format("{}", fmt::join(lines, "\n")));
}

Result<Imported> readCsv(const ImportSource& source)
{
    SheetImport imported = importSheet(source);
    return resultOf(imported, source.path).map([&](const edit::Snapshot& made) {
        return Imported{made.edited(), std::move(imported.notes)};
    });
}

std::vector<std::string> summaryOf(const edit::TableChanges& changes, edit::MissingSkills missing)
{
    std::vector<std::string> sentences;
    if (!changes.added.empty())
        sentences.push_back(sentenceOf("added", changes.added));
    std::vector<std::string> changed;
    changed.reserve(changes.changed.size());
    for (const auto& [id, paths] : changes.changed)
        changed.push_back(fmt::format("{} ({})", id, fmt::join(paths, ", ")));
    if (!changed.empty())
        sentences.push_back(sentenceOf("changed", changed));
    if (!changes.missing.empty())
        sentences.push_back(sentenceOf(missing == edit::MissingSkills::Keep ? "kept" : "deleted", changes.missing,
                                       " that the sheet lacks"));
    if (sentences.empty())
        sentences.emplace_back("the mod already agrees with the sheet");
    return sentences;
}

} // namespace espalier::bridges
