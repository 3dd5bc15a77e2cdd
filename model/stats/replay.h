#pragma once

#include "model/progress/progress.h"

/// Playing what a build, a test or a command line says that a player did. Messages give ids unless there is a naming.
namespace espalier::stats {

/// From `skill` or `skill/option`, typed outside any mod.
Result<content::Take> lookUpTake(const content::Content& content, std::string_view typed);
/// `mod:skill` or `mod:skill/option`
std::string textOf(const content::Content& content, const content::Take& take);

/// Buys the skill's next rank. Naming another option of an owned skill swaps to it, which at the top rank is all that
/// happens. Gives the words of a refusal, which are empty if it was carried out.
std::string take(progress::Progress& progress, const content::Take& take, const progress::Naming& naming = {});

struct Refusal {
    int position = 0; ///< in Build::take
    std::string reason;
};

/// Supplies what the build has and takes its skills, on top of what the player owns. It goes on after a refusal.
std::vector<Refusal> replay(progress::Progress& progress, const content::Build& build,
                            const progress::Naming& naming = {});
/// Only the takes.
std::vector<Refusal> takeAll(progress::Progress& progress, std::span<const content::Take> takes,
                             const progress::Naming& naming = {});
/// What the player owns, in an order in which a new one can take it. A build has no grants, so those are takes too.
std::vector<content::Take> takesOf(const progress::Progress& progress);

/// Numbers that differ by less than one part in a thousand million count as equal.
bool meets(double value, const content::Expectation& expectation);
/// For each expectation that fails: `mod:dps is 11.5, but should be at least 12`.
std::vector<std::string> unmetExpectations(const content::Content& content, const content::Build& build,
                                           std::span<const double> stats, const progress::Naming& naming = {});

} // namespace espalier::stats
