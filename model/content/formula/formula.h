#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace espalier::content {

/// Arithmetic on `rank` and on stats, such as `damage * (1 + crit / 100)`, compiled to postfix steps.
class Formula {
public:
    static constexpr std::size_t mostBytes = 1000;
    static constexpr int mostNesting = 32;
    /// The most values that wait for an operator at once.
    static constexpr int mostOperands = 256;

    enum class Operation : std::uint8_t {
        // These take no operand,
        Number,
        Rank,
        Stat,
        // these one,
        Negate,
        Floor,
        Ceil,
        Round,
        Abs,
        Sqrt,
        // these two,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Min,
        Max,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        // and this three.
        If,
    };

    struct Step {
        Operation operation = Operation::Number;
        int name = 0;      ///< for Stat: an index into names()
        double number = 0; ///< for Number
    };

    /// One mention of a stat.
    struct Name {
        std::string id;         ///< as written, without its square brackets
        std::size_t offset = 0; ///< in text(), with the brackets
        std::size_t length = 0;
        int stat = -1; ///< once it is bound; an unbound name reads as 0
    };

    struct Mistake {
        std::size_t offset = 0;
        std::string message;
    };

    static tl::expected<Formula, Mistake> parse(std::string_view text);

    const std::string& text() const { return m_text; }
    std::span<const Step> steps() const { return m_steps; }
    std::span<const Name> names() const { return m_names; }
    bool readsRank() const;

    void bind(std::size_t name, int stat) { m_names[name].stat = stat; }

    /// The result may be infinite or NaN. `stats` is by index into Content::stats.
    double evaluate(int rank, std::span<const double> stats = {}) const;

    /// The text with each name replaced by the id that `idOf` gives it, in square brackets where that needs them.
    std::string respelt(const std::function<std::string(const Name&)>& idOf) const;

    static constexpr int operandCount(Operation operation)
    {
        using enum Operation;
        return (operation >= Negate) + (operation >= Add) + (operation >= If);
    }
    /// For an operation that takes operands.
    static double apply(Operation operation, std::span<const double> operands);

private:
    friend class FormulaParser;

    std::string m_text;
    std::vector<Step> m_steps;
    std::vector<Name> m_names;
};

using FormulaPointer = std::shared_ptr<const Formula>;

/// A stat's id as a formula must spell it: `damage`, `mod:damage`, `[max-hp]`, `[rank]`.
std::string spellingInFormula(std::string_view id);

/// A result that is no finite number counts as 0.
double finiteOrZero(double number);

} // namespace espalier::content
