#pragma once

#include "model/progress/search/fillers.h"

namespace espalier::progress {

/// What a search came to.
struct Route {
    std::optional<Outlay> outlay; ///< none if no way was found
    std::vector<Reach::Step> purchases;
    bool isProved = false; ///< that there is no way, or no better one for the aim
    DeadEnd why;           ///< the first that it ran into
    std::int64_t work = 0;
};

/// Finds a way to a skill's next rank or to an open gate, under every rule. That is NP-hard, so it is a branch and
/// bound. It plans backwards, choosing what each skill is bought by way of, and then buys forwards, choosing what else
/// to buy where the plan is held up. It does not recurse, so a route may be of any length.
class RouteSearch {
public:
    enum class Aim : std::uint8_t { AnyWay, Cheapest };

    RouteSearch(const Outset& outset, const Floors& floors);

    Route find(int node, Aim aim, std::int64_t workAllowed);
    /// For a skill known to be out of reach.
    void ruleOut(int skill) { m_play.ruleOut(skill); }
    /// If the last search took long, rules out all that is cut off by now, so that later ones need not find that again.
    void ruleOutWhatIsCutOff();

private:
    enum class Step : std::uint8_t { Advanced, Stuck, Done };

    /// A planned rank on a chain towards the target. All that follows it there is bought after it.
    struct Stage {
        int skill = content::none;
        int next = content::none;
        Outlay onward;               ///< its own price and that of all later stages
        std::int64_t onwardHere = 0; ///< of that, the points until the chain leaves its discipline
    };

    /// A rank to plan for the sake of a stage.
    struct Want {
        int skill = 0;
        int rank = 1;
        int stage = content::none;
    };

    /// A planned node's ways in, or one of its counts by tag, among which some must be picked.
    struct Question {
        content::Clause clause;
        int node = 0;
        int stage = content::none;
        int tag = content::none;
    };

    struct Answer {
        std::span<const content::Link> links;
        Outlay promise; ///< lower is tried sooner
        int position = 0;
    };

    /// How far the planning has come.
    struct Cursor {
        std::size_t nextQuestion = 0;
        std::size_t nextAnswer = 0; ///< the rest of m_answers belongs to the question before that one
        int lacking = 0;
        Outlay least;           ///< that any solution from here takes
        bool isExplicit = true; ///< no answer was taken for granted, so a plan that goes round in a circle is void
    };

    /// A point to backtrack to.
    struct Choice {
        enum class Type : std::uint8_t { Answer, FirstStart, Filler };

        Type type = Type::Answer;
        int skill = content::none;
        std::int64_t timesInTheWay = 0;
        Cursor cursor;
        std::size_t mark = 0;
        std::size_t stages = 0;
        std::size_t questions = 0;
        std::size_t answers = 0;
    };

    Step begin();
    Step advance();
    bool backtrack();
    void remember(Choice::Type type, int skill, const Cursor& cursor);
    bool canImprove(Outlay least) const { return !m_route.outlay || least < *m_route.outlay; }
    bool note(DeadEnd deadEnd);

    // In route_planning.cpp
    void ask(int node, int stage);
    content::Clause clauseOf(const content::TagCount& asked);
    bool planWanted();
    bool planOne(const Want& want);
    std::int64_t leastHereWith(int skill, int rank) const;
    bool openQuestion();
    bool fitsTagLimits(const Question& question);
    DeadEnd deadEndOf(const Question& question) const;
    void listAnswers(const Question& question);
    std::optional<Answer> answerBy(const Question& question, std::span<const content::Link> links);
    bool isLaterThan(int skill, int stage);
    bool pickAnswer();

    bool capToProspects();
    bool hasViableStarts();
    bool isPlanWithin(const Reach& reach) const;
    Step buyNext();
    bool makeShoppingList();
    Outlay leastOutlay();
    bool buyFiller(std::span<const int> waiting);
    void noteHoldUp(int skill, std::span<const int> waiting);

    const Outset& m_outset;
    const Floors& m_floors;
    const Rulebook& m_rules;
    Playthrough m_play;
    Fillers m_fillers;
    std::vector<std::vector<content::Link>> m_tagLinks; ///< by tag, made when first needed

    int m_target = 0;
    Aim m_aim = Aim::AnyWay;
    std::int64_t m_workLimit = 0;
    bool m_isThrashing = false;
    Route m_route;
    std::optional<DeadEnd> m_deadEnd;

    Cursor m_cursor;
    std::vector<Want> m_wanted;
    std::vector<Stage> m_stages;
    std::vector<Question> m_questions;
    std::vector<Answer> m_answers;
    std::vector<Choice> m_choices;
    std::vector<int> m_shoppingList;                          ///< the finished plan, in the order of buying
    std::vector<std::pair<int, std::int64_t>> m_leastByGroup; ///< the points that it takes, with fillers

    // These are set through Playthrough::change, so that a rewind restores them.
    std::int64_t m_bought = content::none; ///< of the shopping list; none while planning
    std::vector<std::int64_t> m_isGateAsked;
};

} // namespace espalier::progress
