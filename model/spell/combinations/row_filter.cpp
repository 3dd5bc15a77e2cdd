#include "model/spell/combinations/row_filter.h"

#include "model/content/formula/formula.h"
#include "model/content/text.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>

namespace espalier::spell {
namespace {

constexpr std::string_view comparisonSigns = "<>=!";

/// Split at spaces, but for those beside a comparison.
std::vector<std::string> filterWords(std::string_view text)
{
    const auto isSign = [](char c) { return comparisonSigns.find(c) != std::string_view::npos; };
    std::vector<std::string> words;
    for (text = content::trimmed(text); !text.empty();) {
        const std::string_view word = text.substr(0, text.find(' '));
        if (words.empty() || !(isSign(word.front()) || isSign(words.back().back())))
            words.emplace_back();
        words.back() += word;
        text = content::trimmed(text.substr(word.size()));
    }
    return words;
}

/// None unless the word compares stats that exist.
std::optional<content::Formula> comparisonIn(const content::Content& content, const std::string& word)
{
    if (word.find_first_of(comparisonSigns) == std::string::npos)
        return std::nullopt;
    auto formula = content::Formula::parse(word);
    if (!formula)
        return std::nullopt;
    for (std::size_t name = 0; name < formula->names().size(); ++name) {
        const Result<int> stat = content.lookUp(content::Kind::Stat, formula->names()[name].id);
        if (!stat)
            return std::nullopt;
        formula->bind(name, *stat);
    }
    return std::move(*formula);
}

void keepWhereTrue(const Combinations& combinations, const content::Formula& formula, std::vector<int>& rows)
{
    std::vector<double> values(combinations.content().stats.size());
    std::vector<bool> holds(combinations.outcomeCount());
    for (int outcome = 0; outcome < combinations.outcomeCount(); ++outcome) {
        for (const content::Formula::Name& name : formula.names())
            values[name.stat] = combinations.statAt(combinations.firstRowOf(outcome), name.stat);
        holds[outcome] = content::finiteOrZero(formula.evaluate(1, values)) != 0;
    }
    std::erase_if(rows, [&](int row) { return !holds[combinations.outcomeAt(row)]; });
}

template <typename Entries>
std::vector<bool> whichAreCalled(const Entries& entries, const std::string& word)
{
    std::vector<bool> called;
    called.reserve(entries.size());
    for (const content::Entry& entry : entries) {
        called.push_back(content::folded(entry.name).find(word) != std::string::npos ||
                         content::folded(content::localPart(entry.id)).find(word) != std::string::npos);
    }
    return called;
}

void keepWhereNamed(const Combinations& combinations, const std::string& word, std::vector<int>& rows)
{
    const std::vector<bool> elements = whichAreCalled(combinations.content().elements, word);
    const std::vector<bool> spells = whichAreCalled(combinations.content().spells, word);
    std::erase_if(rows, [&](int row) {
        const int spell = combinations.spellAt(row);
        return (spell < 0 || !spells[spell]) &&
               std::ranges::none_of(combinations.barAt(row), [&](int element) { return elements[element]; });
    });
}

} // namespace

std::vector<int> rowsMatching(const Combinations& combinations, std::string_view filter)
{
    std::vector<int> rows(combinations.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (const std::string& word : filterWords(filter)) {
        if (const std::optional<content::Formula> formula = comparisonIn(combinations.content(), word))
            keepWhereTrue(combinations, *formula, rows);
        else
            keepWhereNamed(combinations, content::folded(word), rows);
    }
    return rows;
}

} // namespace espalier::spell
