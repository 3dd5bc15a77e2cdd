#pragma once

#include "model/balance/objective/interval.h"
#include "model/balance/program/program.h"
#include "model/stats/sheet.h"

namespace espalier::balance {

/// A constant and weighted variables, each variable once.
struct Sum {
    double constant = 0;
    std::vector<Term> terms;

    /// Whether it takes only whole values.
    bool isWhole() const;
};

/// One stat as an expression over a few sums of a program's variables. A plain stat is one sum.
struct Objective {
    struct Node {
        enum class Type : std::uint8_t {
            Number,
            Sum,
            Operation, ///< of a formula
            Exponential,
            AtMost,  ///< a stat's `max`, which also holds an operand that may be anything
            AtLeast, ///< its `min`
        };

        Type type = Type::Number;
        content::Formula::Operation operation = content::Formula::Operation::Number;
        std::vector<int> operands; ///< earlier nodes
        double number = 0;         ///< also the limit of AtMost and AtLeast; NaN for a sum too large to reckon with
        int sum = none;
    };

    std::vector<Sum> sums;
    std::vector<Node> nodes;       ///< the last is the stat
    std::vector<bool> isInfluence; ///< by variable: the stat may depend on it

    bool isLinear() const { return nodes.back().type == Node::Type::Sum; }
    /// The least by which two builds' values can differ; 0 if that is not known.
    double leastStep() const;
};

/// The most stats, with their operations, that one stat may rest on in a search.
inline constexpr std::size_t mostObjectiveNodes = 5000;

/// `sheet` follows the player from whom the program starts.
Result<Objective> objectiveOf(const Program& program, const stats::Sheet& sheet, int stat);

} // namespace espalier::balance
