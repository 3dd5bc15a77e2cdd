#pragma once

#include "model/base/stop_token.h"
#include "model/progress/progress.h"

#include <limits>

/// Finds the builds that make a stat greatest.
namespace espalier::balance {

/// A proof rules out every build that is better by more than this share of the value.
inline constexpr double relativeTolerance = 1e-7;

struct BestBuild {
    /// Nothing if no build was found that meets the question.
    std::optional<double> value;
    /// No build is better; without a value, there is none at all.
    bool isProved = false;
    std::optional<double> bound; ///< that no build exceeds, if one is known
    /// What the player takes further, in an order that the rules accept.
    std::vector<content::Take> takes;
};

/// By default, the best build of all.
struct Question {
    int withSkill = content::none;
    int withoutSkill = content::none;
    /// One of Rulebook::pools that the player is supplied with, and the most to take from it further.
    int pool = content::none;
    std::int64_t mostSpent = 0;

    /// A build to start from.
    std::vector<content::Take> hint;
    /// The search gives up after so many of its nodes.
    std::int64_t effort = std::numeric_limits<std::int64_t>::max();
};

/// Answers questions about one player and one stat, under every rule of unlocking and with any formula. What the
/// player owns stays, options included. Later questions are quicker than the first. For one thread at a time.
class BuildFinder {
public:
    /// Fails if the content is past the limits of a search.
    static Result<BuildFinder> create(const progress::Progress& player, int stat);
    ~BuildFinder();
    BuildFinder(BuildFinder&& other) noexcept;
    BuildFinder& operator=(BuildFinder&& other) noexcept;

    const progress::Progress& player() const;
    int stat() const;

    /// A stopped search gives its best build so far.
    BestBuild find(const Question& question = {}, const StopToken& stop = {});

private:
    struct State;

    explicit BuildFinder(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace espalier::balance
