#pragma once

#include "model/bridges/csv/sheet.h"

#include <set>

namespace espalier::bridges {

/// By skill id.
using SheetLines = std::map<std::string, int, std::less<>>;

/// What reading a sheet's rows has to tell.
struct SheetReport {
    std::vector<SheetFault> faults;
    std::set<std::string> notes;
    SheetLines lines;

    /// After some dozens, the rest are dropped.
    void addFault(int line, std::string message);
};

/// With commas between the first few dozens, and then how many more there are.
std::string abridgedList(std::span<const std::string> items);

} // namespace espalier::bridges
