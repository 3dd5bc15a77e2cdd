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

/// What a command that has a player starts from.
struct Game {
    content::ContentPointer content;
    progress::Supplies supplies;  ///< of `--have`
    Status status = Status::Fine; ///< of reporting the mods' errors
};

/// Reads `--have` and the mods, and tells their errors with `report`. A failure has been printed.
tl::expected<Game, Status> loadGame(const std::vector<std::string>& mods, const PlayerArguments& arguments,
                                    Status (*report)(const content::Content&));

/// Starts from `--code` or `--build`, and then carries out `--grant`, `--take`, `--swap`, `--refund` and `--respec`.
/// The game's supplies replace those of the build. None, with the reason printed, if the code or the build is of no
/// use.
std::optional<Player> playerOf(const Game& game, const PlayerArguments& arguments);

/// For a command whose result has no place for refusals: tells each, and fails if there is any mistake or refusal.
Status reportRefusals(const Player& player);

/// For a `--mode` that the table lacks.
void warnOfUnknownMode(std::string_view mode);

/// Every stat's value by its id, for JSON.
content::Value statsValue(const content::Content& content, std::span<const double> stats);
/// A line for each, as in `stat: mod:crit = 15%`.
std::string statLines(const content::Content& content, std::span<const double> stats);

} // namespace espalier::cli
