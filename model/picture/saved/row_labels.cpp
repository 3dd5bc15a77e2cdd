#include "model/picture/saved/row_labels.h"

#include "model/picture/saved/syntax.h"

#include <fmt/core.h>

namespace espalier::picture {
namespace {

constexpr RowLabel wholeRow = 1000;

RowLabel labelOf(std::string_view numeral)
{
    std::string thousandths(numeral.substr(std::min(numeral.find('.'), numeral.size() - 1) + 1));
    thousandths.resize(3, '0');
    return numberOf(numeral) * wholeRow + std::max(numberOf(thousandths), 0);
}

std::string spellingOfLabel(RowLabel label)
{
    std::string spelling = fmt::format("{}.{:03}", label / wholeRow, label % wholeRow);
    spelling.erase(spelling.find_last_not_of('0') + 1);
    if (spelling.ends_with('.'))
        spelling.pop_back();
    return spelling;
}

std::vector<std::string_view> rowNumeralsIn(std::string_view line)
{
    const std::string_view kind = takeWord(line);
    takeWord(line);
    std::vector<std::string_view> numerals;
    if (kind == "skill") {
        numerals.push_back(takeNumeral(line));
    } else if (kind == "link") {
        takeWord(line);
        takeNumeral(line);
        for (; !line.empty(); takeNumeral(line))
            numerals.push_back(takeNumeral(line));
    }
    std::erase_if(numerals, [](std::string_view numeral) { return numberOf(numeral) == layout::none; });
    return numerals;
}

} // namespace

std::vector<RowLabel> rowLabelsIn(std::string_view line)
{
    std::vector<RowLabel> labels;
    std::ranges::transform(rowNumeralsIn(line), std::back_inserter(labels), labelOf);
    return labels;
}

bool namesRowBetween(std::string_view line)
{
    return line.find('.') != std::string_view::npos &&
           std::ranges::any_of(rowLabelsIn(line), [](RowLabel label) { return label % wholeRow != 0; });
}

std::string relabelled(std::string_view line, const Relabelling& labels)
{
    std::string text;
    for (const std::string_view numeral : rowNumeralsIn(line)) {
        const auto label = labels.find(labelOf(numeral));
        if (label == labels.end())
            continue;
        const auto before = static_cast<std::size_t>(numeral.data() - line.data());
        text.append(line.substr(0, before)).append(spellingOfLabel(label->second));
        line.remove_prefix(before + numeral.size());
    }
    return text.append(line);
}

Relabelling toWholeRows(const std::set<RowLabel>& labels)
{
    Relabelling rows;
    RowLabel inserted = 0;
    for (const RowLabel label : labels) {
        inserted += label % wholeRow != 0;
        rows.emplace(label, (label / wholeRow + inserted) * wholeRow);
    }
    return rows;
}

Relabelling labelsAround(const Relabelling& kept, const std::set<RowLabel>& rows)
{
    Relabelling labels;
    std::set<RowLabel> used;
    RowLabel previous = -wholeRow;
    RowLabel previousRow = -wholeRow;
    for (const RowLabel row : rows) {
        const auto next = kept.lower_bound(row);
        RowLabel label = previous - previous % wholeRow + (row - previousRow);
        if (next != kept.end() && next->first == row)
            label = next->second;
        else if (next != kept.end() && label >= next->second)
            label = (previous + next->second) / 2;
        if (label <= previous || label < 0)
            return {};
        labels.emplace(row, label);
        used.insert(label);
        previous = label;
        previousRow = row;
    }
    const Relabelling readBack = toWholeRows(used);
    return std::ranges::equal(readBack, rows, {}, &Relabelling::value_type::second) ? labels : Relabelling();
}

} // namespace espalier::picture
