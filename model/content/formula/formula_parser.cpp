#include "model/content/formula/formula.h"
#include "model/content/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace espalier::content {
namespace {

using Operation = Formula::Operation;

struct Spelling {
    std::string_view text;
    Operation operation;
};

// Longer signs stand before those that they start with. The printed ones come with text pasted from a document.
constexpr auto comparisonSigns = std::to_array<Spelling>({{"<=", Operation::LessOrEqual},
                                                          {">=", Operation::GreaterOrEqual},
                                                          {"==", Operation::Equal},
                                                          {"!=", Operation::NotEqual},
                                                          {"<", Operation::Less},
                                                          {">", Operation::Greater},
                                                          {"=", Operation::Equal},
                                                          {"≤", Operation::LessOrEqual},
                                                          {"≥", Operation::GreaterOrEqual},
                                                          {"≠", Operation::NotEqual}});
constexpr auto sumSigns = std::to_array<Spelling>(
    {{"+", Operation::Add}, {"-", Operation::Subtract}, {"−", Operation::Subtract}, {"–", Operation::Subtract}});
constexpr auto productSigns = std::to_array<Spelling>(
    {{"*", Operation::Multiply}, {"/", Operation::Divide}, {"×", Operation::Multiply}, {"÷", Operation::Divide}});
constexpr auto formulaFunctions = std::to_array<Spelling>({{"min", Operation::Min},
                                                           {"max", Operation::Max},
                                                           {"floor", Operation::Floor},
                                                           {"ceil", Operation::Ceil},
                                                           {"round", Operation::Round},
                                                           {"abs", Operation::Abs},
                                                           {"sqrt", Operation::Sqrt},
                                                           {"if", Operation::If}});

constexpr std::string_view wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

} // namespace

/// Recursive descent. After the first mistake it stands at the end of the text, so that every rule returns.
class FormulaParser {
public:
    explicit FormulaParser(std::string_view text) : m_text(text) { m_formula.m_text = text; }

    tl::expected<Formula, Formula::Mistake> run()
    {
        if (m_text.size() > Formula::mostBytes)
            refuse(Formula::mostBytes, fmt::format("a formula is at most {} bytes long", Formula::mostBytes));
        comparison();
        if (!rest().empty())
            refuse(m_at, rest().front() == ')' ? "this bracket closes nothing" : "an operator is missing here");
        if (m_mistake)
            return tl::unexpected(std::move(*m_mistake));
        return std::move(m_formula);
    }

private:
    void comparison()
    {
        sum();
        if (const auto operation = take(comparisonSigns)) {
            sum();
            emit({*operation});
            if (const std::size_t at = m_at; take(comparisonSigns))
                refuse(at, "comparisons do not chain; multiply two of them, each in brackets");
        }
    }

    void sum()
    {
        product();
        while (const auto operation = take(sumSigns)) {
            product();
            emit({*operation});
        }
    }

    void product()
    {
        signedPower();
        while (const auto operation = take(productSigns)) {
            signedPower();
            emit({*operation});
        }
    }

    // Every recursion passes through here.
    void signedPower()
    {
        if (m_nesting > Formula::mostNesting)
            return refuse(m_at, fmt::format("a formula nests at most {} deep", Formula::mostNesting));
        ++m_nesting;
        if (const auto sign = take(sumSigns)) {
            signedPower();
            if (sign == Operation::Subtract)
                emit({Operation::Negate});
        } else {
            operand();
            if (take("^")) {
                signedPower();
                emit({Operation::Power});
            }
        }
        --m_nesting;
    }

    void operand()
    {
        if (take("(")) {
            comparison();
            return closeBracket();
        }
        const std::size_t start = m_at;
        if (take("["))
            return bracketedName(start);
        if (number())
            return;
        const std::string_view word = m_text.substr(start, endOfName(start) - start);
        if (word.empty())
            return refuse(start, "a number, a name or a bracket is missing here");
        m_at += word.size();
        if (take("("))
            call(word, start);
        else if (equalIgnoringCase(word, "rank"))
            emit({Operation::Rank});
        else
            name(word, start, word.size());
    }

    /// False for what only starts as a number, such as the id `2h_damage`.
    bool number()
    {
        const std::string_view text = rest();
        if (text.find_first_of("0123456789.") != 0)
            return false;
        double value = 0;
        const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
        const auto length = static_cast<std::size_t>(end - text.data());
        if (error != std::errc() || m_at + length < endOfName(m_at))
            return false;
        m_at += length;
        emit({.number = value});
        return true;
    }

    std::size_t endOfName(std::size_t start) const
    {
        const auto endOfWord = [&](std::size_t at) {
            return std::min(m_text.find_first_not_of(wordCharacters, at), m_text.size());
        };
        const std::size_t end = endOfWord(start);
        const bool hasMod = end > start && m_text.substr(end).starts_with(':') && endOfWord(end + 1) > end + 1;
        return hasMod ? endOfWord(end + 1) : end;
    }

    void bracketedName(std::size_t start)
    {
        const std::size_t end = m_text.find(']', m_at);
        if (end == std::string_view::npos)
            return refuse(start, "this square bracket is never closed");
        const std::string_view id = trimmed(m_text.substr(m_at, end - m_at));
        if (id.empty())
            return refuse(start, "a stat's id is missing between these brackets");
        m_at = end + 1;
        name(id, start, m_at - start);
    }

    void name(std::string_view id, std::size_t offset, std::size_t length)
    {
        emit({Operation::Stat, static_cast<int>(m_formula.m_names.size())});
        m_formula.m_names.push_back({std::string(id), offset, length});
    }

    void call(std::string_view word, std::size_t start)
    {
        const auto function = std::ranges::find(formulaFunctions, lowered(word), &Spelling::text);
        if (function == formulaFunctions.end())
            return refuse(start, fmt::format("{} is no function; there are min, max, floor, ceil, round, abs, sqrt "
                                             "and if",
                                             inQuotes(word)));
        const int wanted = Formula::operandCount(function->operation);
        const bool takesMany = function->operation == Operation::Min || function->operation == Operation::Max;
        int count = 0;
        do {
            comparison();
            ++count;
            if (count == wanted || (takesMany && count > wanted))
                emit({function->operation});
        } while (take(","));
        closeBracket();
        if (count < wanted || (count > wanted && !takesMany))
            refuse(start, fmt::format("{} takes {} {}, not {}", function->text, wanted,
                                      takesMany     ? "values or more"
                                      : wanted == 1 ? "value"
                                                    : "values",
                                      count));
    }

    void closeBracket()
    {
        if (!take(")"))
            refuse(m_at, "a closing bracket is missing here");
    }

    std::string_view rest()
    {
        constexpr std::string_view noBreakSpace = "\xC2\xA0";
        for (;; m_at += noBreakSpace.size()) {
            m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
            if (!m_text.substr(m_at).starts_with(noBreakSpace))
                return m_text.substr(m_at);
        }
    }

    bool take(std::string_view sign)
    {
        const bool isNext = rest().starts_with(sign);
        m_at += isNext ? sign.size() : 0;
        return isNext;
    }

    std::optional<Operation> take(std::span<const Spelling> signs)
    {
        const auto found = std::ranges::find_if(signs, [this](const Spelling& sign) { return take(sign.text); });
        return found == signs.end() ? std::nullopt : std::optional(found->operation);
    }

    void emit(const Formula::Step& step)
    {
        m_formula.m_steps.push_back(step);
        m_operands += 1 - Formula::operandCount(step.operation);
        if (m_operands > Formula::mostOperands)
            refuse(m_at, "the formula holds too many values at once");
    }

    void refuse(std::size_t offset, std::string message)
    {
        if (!m_mistake)
            m_mistake = {offset, std::move(message)};
        m_at = m_text.size();
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_nesting = 0;
    int m_operands = 0;
    Formula m_formula;
    std::optional<Formula::Mistake> m_mistake;
};

tl::expected<Formula, Formula::Mistake> Formula::parse(std::string_view text)
{
    return FormulaParser(text).run();
}

} // namespace espalier::content
