#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "editor/storage/exchange/import_source.h"
#include "editor/storage/location.h"
#include "editor/storage/read/load.h"
#include "editor/storage/write/save.h"
#include "model/bridges/csv/csv.h"
#include "model/bridges/csv/sheet_import.h"
#include "model/bridges/formats.h"
#include "model/check/check.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace espalier::cli {
namespace {

/// Empty if the options go together.
std::string_view importMistakeIn(const ImportArguments& arguments, const bridges::Format& format)
{
    if (arguments.output.empty() && arguments.into.empty())
        return "give either --output or --into";
    if (format.name != bridges::csvFormat.name && (!arguments.into.empty() || !arguments.columns.empty()))
        return "--into and --column are for --from csv";
    const auto lacksSign = [](const std::string& choice) { return choice.find('=') == std::string::npos; };
    return std::ranges::any_of(arguments.columns, lacksSign) ? "--column takes FIELD=HEADING, as in name=Title" : "";
}

void tellImportNotes(std::span<const std::string> notes)
{
    for (const std::string& note : notes)
        tell("espalier: note: " + note);
}

Status importAsNewMod(const bridges::Format& format, const bridges::ImportSource& source, const QString& path)
{
    const auto imported = format.read(source);
    const auto saved =
        imported.and_then([&](const bridges::Imported& made) { return storage::saveNewMod(made.mod, path); })
            .and_then([&] { return storage::loadMods({path}); });
    if (!saved)
        return failWith(saved.error().message);
    tellImportNotes(imported->notes);
    const content::Content content = content::merge(*saved);
    const std::vector<content::Diagnostic> problems = check::checkAll(content);
    report(problems);
    // A fault that the source had, and that its game puts up with, is no failure of the import.
    return bridges::errorsFor(format, content, problems).blocking.empty() ? Status::Fine : Status::Failed;
}

Status importIntoMod(const bridges::ImportSource& source, const ImportArguments& arguments)
{
    const auto snapshot = loadSnapshot(arguments.into);
    if (!snapshot)
        return Status::Failed;
    const auto missing = arguments.deleteMissing ? edit::MissingSkills::Remove : edit::MissingSkills::Keep;
    const bridges::SheetImport imported = bridges::updateFromSheet(source, *snapshot, missing);
    if (const Status saved = saveEdit(*snapshot, bridges::resultOf(imported, source.path)); saved != Status::Fine)
        return saved;
    tellImportNotes(imported.notes);
    for (const std::string& sentence : bridges::summaryOf(imported.changes, missing))
        print(sentence);
    return Status::Fine;
}

} // namespace

std::vector<std::string> importFormatNames()
{
    std::vector<std::string> names;
    for (const bridges::Format& format : bridges::formats()) {
        if (format.read)
            names.emplace_back(format.name);
    }
    return names;
}

Status runImport(const ImportArguments& arguments)
{
    const bridges::Format& format = *bridges::findFormat(arguments.from);
    if (const std::string_view mistake = importMistakeIn(arguments, format); !mistake.empty())
        return failWith(std::string(mistake) + "\nSee `espalier import --help`.", Status::WrongUsage);
    const QString path = QString::fromStdString(arguments.output);
    const QFileInfo output(QDir(path).absolutePath());
    const bool oneFile = storage::isYamlName(output.fileName());
    auto source = storage::readImportSource(format, QString::fromStdString(arguments.source),
                                            {.modName = oneFile ? output.completeBaseName() : output.fileName(),
                                             .oneFile = oneFile,
                                             .encoding = QString::fromStdString(arguments.encoding)});
    if (!source)
        return failWith(source.error().message);
    for (const std::string& choice : arguments.columns) {
        const std::size_t sign = choice.find('=');
        source->columns.emplace_back(choice.substr(0, sign), choice.substr(sign + 1));
    }
    return arguments.into.empty() ? importAsNewMod(format, *source, path) : importIntoMod(*source, arguments);
}

} // namespace espalier::cli
