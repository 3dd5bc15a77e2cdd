#pragma once

#include "app/cli/commands/commands.h"
#include "model/progress/progress.h"

namespace espalier::cli {

/// The player that a command's arguments describe.
struct Player {
    struct Refusal {
        std::string id;
        std::string reason;
    };

    progress::Progress progress;
    std::vector<Refusal> refused;
    /// False if an argument named something that is not there, which has been told.
    bool understood = true;
};

/// The pools and counters of `--have`. A failure is wrong usage, and is not printed yet.
Result<progress::Supplies> readSupplies(const PlayerArguments& arguments);

/// Starts from `--code` or `--build`, and then carries out `--grant`, `--take`, `--swap`, `--refund` and `--respec`.
/// `supplies` replace those of the build. None, with the reason printed, if the code or the build is of no use.
std::optional<Player> playerOf(const content::ContentPointer& content, const PlayerArguments& arguments,
                               const progress::Supplies& supplies);

/// For a command whose result has no place for refusals: tells each, and fails if there is any mistake or refusal.
Status reportRefusals(const Player& player);

/// Every stat's value by its id, for JSON.
content::Value statsValue(const content::Content& content, std::span<const double> stats);
/// A line for each, as in `stat: mod:crit = 15%`.
std::string statLines(const content::Content& content, std::span<const double> stats);

} // namespace espalier::cli
