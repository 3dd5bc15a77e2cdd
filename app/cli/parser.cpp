#include "app/cli/parser.h"

#include <CLI/CLI.hpp>

#include <algorithm>

// CLI11 is slow to compile, so no other file includes it.
namespace espalier::cli {
namespace {

/// CLI11 would take the path `[draft]` for a list, unless something follows its bracket.
constexpr char bracketGuard = '\x1f';

std::string lastNameOf(const Option& option)
{
    return option.names.substr(option.names.rfind(',') + 1);
}

void declare(CLI::App& app, const Option& option)
{
    if (option.takes == Option::Takes::Nothing) {
        app.add_flag(option.names, option.help)->disable_flag_override();
        return;
    }
    const CLI::callback_t accept = [](const CLI::results_t&) { return true; };
    CLI::Option* declared = app.add_option(option.names, accept, option.help)->required(option.required);
    const bool named = option.names.starts_with('-');
    if (option.takes == Option::Takes::Many)
        declared->expected(1, -1)->allow_extra_args(!named)->take_all();
    if (named)
        declared->type_name("TEXT");
    if (!option.choices.empty())
        declared->transform(CLI::IsMember(option.choices, CLI::ignore_case));
}

Arguments argumentsOf(const CLI::App& app, const Command& command)
{
    Arguments::Values values;
    for (const Option& option : command.options) {
        const std::string name = lastNameOf(option);
        for (std::string value : app.get_option(name)->results()) {
            if (value.ends_with(bracketGuard))
                value.pop_back();
            values[name].push_back(std::move(value));
        }
    }
    return Arguments(std::move(values));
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
    CLI::App app("Checks, edits, draws and exports skill trees and spell rules.", "espalier");
    app.set_version_flag("--version", "espalier " ESPALIER_VERSION);
    app.require_subcommand(1);
    app.failure_message(explainFailure);
    for (const auto& [name, command] : commands()) {
        CLI::App* subcommand = app.add_subcommand(name, command.help);
        for (const Option& option : command.options)
            declare(*subcommand, option);
    }
    for (std::string& word : words) {
        if (word.ends_with(']'))
            word += bracketGuard;
    }
    std::ranges::reverse(words);
    try {
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Status::Fine : Status::WrongUsage;
    }
    const CLI::App& chosen = *app.get_subcommands().front();
    const Command& command = commands().at(chosen.get_name());
    return command.run(argumentsOf(chosen, command));
}

} // namespace espalier::cli
