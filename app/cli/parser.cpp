#include "app/cli/parser.h"

#include "app/cli/output.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>
#include <sstream>

// CLI11 is slow to compile, so no other file includes it.
namespace espalier::cli {
namespace {

/// CLI11 would take the path `[draft]` for a list, unless something follows its bracket.
constexpr char bracketGuard = '\x1f';

std::string withoutBracketGuard(std::string word)
{
    if (word.ends_with(bracketGuard))
        word.pop_back();
    return word;
}

/// For an option that may be given as empty text, which CLI11 itself would store as no value.
auto storeIn(std::optional<std::string>& value)
{
    return [&value](const std::string& text) { value = text; };
}

CLI::IsMember oneOf(std::vector<std::string> choices)
{
    return CLI::IsMember(std::move(choices), CLI::ignore_case);
}

void addMods(CLI::App& command, std::vector<std::string>& mods)
{
    command.add_option("MOD", mods, "Mod folders, YAML files or packs; dependencies are found among their siblings")
        ->required();
}

void addEditedMod(CLI::App& command, std::string& mod)
{
    command.add_option("MOD", mod, "The mod to change: a folder or a YAML file")->required();
}

void addEntry(CLI::App& command, EntryArguments& entry)
{
    addEditedMod(command, entry.mod);
    command.add_option("KIND", entry.kind, "The kind of entry")->required()->transform(oneOf(kindNames()));
    command.add_option("ID", entry.id, "Its id, bare or as mod:id; the spellbar takes any")->required();
}

void addEffort(CLI::App& command, std::string& effort)
{
    command.add_option("--effort", effort, "How long to search for few crossings (default: best)")
        ->transform(oneOf({"quick", "best"}));
}

void addJson(CLI::App& command, ReportArguments& to)
{
    command.add_flag("--json", to.json, "Print JSON");
}

void addPlayer(CLI::App& command, PlayerArguments& to)
{
    command.add_option("--take", to.take,
                       "Skills in order, with commas between; name one again for its next rank, and an option as "
                       "in stance/fury");
    command.add_option("--have", to.have,
                       "Pools and counters, as in points=30,level=12; one that is not given sets no limit");
    CLI::Option* code = command.add_option_function<std::string>("--code", storeIn(to.code), "Start from a build code");
    command.add_option_function<std::string>("--build", storeIn(to.build), "Start from one of the mods' builds")
        ->excludes(code);
}

void declareReport(CLI::App& command, ReportArguments& to)
{
    addMods(command, to.mods);
    addJson(command, to);
}

void addMode(CLI::App& command, std::string& mode)
{
    command.add_option("--mode", mode, "The cast button; by default the main one");
}

void declareBars(CLI::App& command, BarsArguments& to)
{
    declareReport(command, to);
    command.add_flag("--csv", to.csv, "Print a sheet")->excludes("--json");
    addMode(command, to.mode);
    addPlayer(command, to.player);
}

void declareBest(CLI::App& command, BestArguments& to)
{
    declareReport(command, to);
    command.add_option("--stat", to.stat, "The stat to make greatest")->required();
    addPlayer(command, to.player);
    command.add_option("--seconds", to.seconds, "When to stop without a proof (default: 10)")
        ->check(CLI::Range(0.0, 1e6));
}

void declareCast(CLI::App& command, CastArguments& to)
{
    addMods(command, to.mods);
    command.add_option_function<std::string>(
        "--press", storeIn(to.press),
        "Element ids with commas between, or - for a sequence on each line of the standard input");
    command.add_option_function<std::string>("--keys", storeIn(to.keys), "Keys instead of ids, as in QE or F1,F2");
    addMode(command, to.mode);
    addPlayer(command, to.player);
    addJson(command, to);
}

void declareCheck(CLI::App& command, CheckArguments& to)
{
    declareReport(command, to);
    command.add_flag("--strict", to.strict, "Fail on warnings too");
}

void declareDiff(CLI::App& command, DiffArguments& to)
{
    command.add_option("OLD", to.oldVersion, "The earlier version: a mod folder, a YAML file or a pack")->required();
    command.add_option("NEW", to.newVersion, "The later version")->required();
    command.add_flag("--exit-code", to.exitCode, "Exit with 3 if they differ");
    command.add_flag("--json", to.json, "Print JSON");
}

void declareExport(CLI::App& command, ExportArguments& to)
{
    addMods(command, to.mods);
    command.add_option("--target", to.target, "The format; default pack")->transform(oneOf(exportFormatNames()));
    command.add_flag("--alone", to.alone, "Pack only the mods named, and not those that they depend on");
    command.add_flag("--watch", to.watch, "Export again whenever the mods change, until interrupted");
    command.add_option("-o,--output", to.output, "The file to write")->required();
}

void declareImport(CLI::App& command, ImportArguments& to)
{
    command.add_option("--from", to.from, "The file's format")->required()->transform(oneOf(importFormatNames()));
    command.add_option("SOURCE", to.source, "The file to read")->required();
    CLI::Option* output = command.add_option("-o,--output", to.output, "The new mod: a folder, or a .yaml file");
    CLI::Option* into =
        command.add_option("--into", to.into, "A mod to update from a sheet, in place of -o")->excludes(output);
    command.add_flag("--delete-missing", to.deleteMissing, "Delete that mod's skills that the sheet lacks")
        ->needs(into);
    command.add_option("--column", to.columns, "Read a sheet's column as that field; may be repeated")
        ->type_name("FIELD=HEADING")
        ->allow_extra_args(false);
    command.add_option("--encoding", to.encoding, "Such as windows-1252 (default: UTF-8)");
}

void declareLayout(CLI::App& command, LayoutArguments& to)
{
    addMods(command, to.mods);
    addEffort(command, to.effort);
    addJson(command, to);
}

void declareNew(CLI::App& command, NewArguments& to)
{
    command.add_option("FOLDER", to.folder, "A new folder, or one with no YAML files")->required();
    command.add_option_function<std::string>("--name", storeIn(to.name),
                                             "The mod's name, from which its id is made; by default the folder's");
    command.add_option("--depends", to.depends, "The ids of the mods that it extends")->allow_extra_args(false);
}

void declarePatches(CLI::App& command, PatchesArguments& to)
{
    command.add_option("MOD", to.mod, "The add-on: a folder or a YAML file")->required();
    command.add_flag("--record", to.record, "Record what new patches replace, so that a change to it is reported");
    command.add_option("--keep", to.keep, "Keep a patch although its base has changed: ID or ID/FIELD, as listed")
        ->allow_extra_args(false);
    command.add_flag("--keep-all", to.keepAll, "Keep every patch that is not dropped");
    command.add_option("--drop", to.drop, "Take a patch out of the mod: ID or ID/FIELD, as listed")
        ->allow_extra_args(false);
    command.add_flag("--json", to.json, "Print JSON");
}

void declareRename(CLI::App& command, RenameArguments& to)
{
    addEntry(command, to);
    command.add_option("NEW", to.newId, "The new id")->required();
    command.add_flag("--no-alias", to.noAlias, "Forget the old id, which other mods and saved games may use");
}

void declareRender(CLI::App& command, RenderArguments& to)
{
    addMods(command, to.mods);
    command.add_option_function<std::string>("--discipline", storeIn(to.discipline), "Draw only this discipline");
    command.add_flag("--dark", to.dark, "Draw on a dark ground");
    command.add_option("-o,--output", to.output, "The image to write: a .svg or .png file")->required();
}

void declareSet(CLI::App& command, SetArguments& to)
{
    addEntry(command, to);
    command.add_option("FIELD", to.field, "Such as cost or data.speed")->required();
    command.add_option_function<std::string>("VALUE", storeIn(to.value),
                                             "Text, a list such as a,b, or YAML; empty for the default");
    command.add_flag("--reset", to.reset,
                     "Take away what MOD says of the field, so that a patched or inherited value is back");
}

void declareTidy(CLI::App& command, TidyArguments& to)
{
    addEditedMod(command, to.mod);
    addEffort(command, to.effort);
}

void declareUnlock(CLI::App& command, UnlockArguments& to)
{
    addMods(command, to.mods);
    addPlayer(command, to.player);
    command
        .add_option_function<std::string>("--respec", storeIn(to.player.respec),
                                          "Refund all that can go, or only in these disciplines, at the very end")
        ->expected(0, 1);
    command.add_option("--grant", to.player.grant, "Skills to give for free, before any is taken");
    command.add_option("--swap", to.player.swap, "Options to change to, as in stance/focus, after all are taken");
    command.add_option("--refund", to.player.refund, "Skills to give a rank back of, after all are taken");
    addJson(command, to);
}

/// Parsing runs the chosen command, which leaves its result in `status`.
void addCommands(CLI::App& app, Status& status)
{
    const auto add = [&]<typename Arguments>(const char* name, void (*declare)(CLI::App&, Arguments&),
                                             Status (*run)(const Arguments&), const char* help) {
        const auto arguments = std::make_shared<Arguments>();
        CLI::App* command = app.add_subcommand(name, help);
        declare(*command, *arguments);
        command->callback([&status, run, arguments] { status = run(*arguments); });
        for (CLI::Option* option : command->get_options()) {
            option->transform(withoutBracketGuard);
            if (option->get_positional())
                option->type_name("");
        }
    };
    add("bars", declareBars, runBars, "List every reachable bar with its shortest keys, its spell and its stats");
    add("best", declareBest, runBest, "Find the build that makes a stat greatest");
    add("cast", declareCast, runCast, "Press elements on the instant bar, with nothing locked, and tell what is cast");
    add("check", declareCheck, runCheck, "Report every mistake in a stack of mods");
    add("diff", declareDiff, runDiff, "Tell what differs between two versions, and how the builds' stats moved");
    add("export", declareExport, runExport, "Write a pack for a game, or another tool's format");
    add("import", declareImport, runImport, "Make a new mod from another tool's file");
    add("layout", declareLayout, runLayout, "Print where each skill and arrow stands");
    add("new", declareNew, runNew, "Start a mod in a new folder");
    add("patches", declarePatches, runPatches,
        "List an add-on's patches beside the values that they replace, and keep or drop them");
    add("rename", declareRename, runRename, "Change an id and every reference to it, and keep the old one as an alias");
    add("render", declareRender, runRender, "Draw the skill trees as an SVG or a PNG");
    add("schema", addJson, runSchema, "Print a JSON Schema of mod files, for completion in a text editor");
    add("set", declareSet, runSet, "Change one field of an entry; another mod's entry gets a patch");
    add("show", declareReport, runShow, "Print the merged content, with defaults filled in and ids in full");
    add("spells", declareReport, runSpells, "List the shortest key sequence of each spell");
    add("tidy", declareTidy, runTidy, "Lay out afresh and save the arrangement");
    add("unlock", declareUnlock, runUnlock,
        "Take skills as a player would, and tell what was refused and what is open next");
}

std::string explainFailure(const CLI::App* app, const CLI::Error& error)
{
    const auto chosen = app->get_subcommands();
    if (!chosen.empty())
        return "espalier: error: " + std::string(error.what()) + "\nSee `espalier " + chosen.front()->get_name() +
               " --help`.\n";
    const auto extra = app->remaining();
    return (extra.empty() ? "" : "espalier: error: there is no command " + extra.front() + "\n\n") + app->help();
}

} // namespace

Status runCommandLine(std::vector<std::string> words)
{
    Status status = Status::Fine;
    CLI::App app("Checks, edits, draws and exports skill trees and spell rules.", "espalier");
    app.set_version_flag("--version", "espalier " ESPALIER_VERSION);
    app.require_subcommand(1);
    // On Windows too, what starts with a slash is a path.
    app.allow_windows_style_options(false);
    app.failure_message(explainFailure);
    app.option_defaults()->disable_flag_override();
    addCommands(app, status);

    for (std::string& word : words) {
        if (word.starts_with('[') && word.ends_with(']'))
            word += bracketGuard;
    }
    std::ranges::reverse(words);
    try {
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        std::ostringstream text;
        const bool isHelp = app.exit(error, text, text) == 0;
        isHelp ? print(text.str()) : tell(text.str());
        return isHelp ? Status::Fine : Status::WrongUsage;
    }
    return status;
}

} // namespace espalier::cli
