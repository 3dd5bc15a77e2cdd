#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

/// A saved arrangement names rows by labels, so that a row that comes between 2 and 3, as 2.5, renumbers no other.
namespace espalier::picture {

/// In thousandths of a row.
using RowLabel = std::int64_t;
using Relabelling = std::map<RowLabel, RowLabel>;

/// The row of a `skill` line, or the rows of a `link` line's runs.
std::vector<RowLabel> rowLabelsIn(std::string_view line);
/// Whether one of those is no whole number.
bool namesRowBetween(std::string_view line);
/// Labels that are not listed stay.
std::string relabelled(std::string_view line, const Relabelling& labels);

/// To 0, 1, 2 and so on: each label between two whole ones pushes the later rows down by one.
Relabelling toWholeRows(const std::set<RowLabel>& labels);

/// A label for each of `rows`, where those in `kept` keep theirs, which must ascend. Empty if the rows must be numbered
/// afresh, because one has gone or there is no label left for a new one.
Relabelling labelsAround(const Relabelling& kept, const std::set<RowLabel>& rows);

} // namespace espalier::picture
