#include "model/bridges/csv/sheet_report.h"

#include <fmt/format.h>

namespace espalier::bridges {
namespace {

constexpr std::size_t mostTold = 50;

} // namespace

void SheetReport::addFault(int line, std::string message)
{
    if (faults.size() < mostTold)
        faults.push_back({line, std::move(message)});
    else if (faults.size() == mostTold)
        faults.push_back({line, "and more, from here on"});
}

std::string abridgedList(std::span<const std::string> items)
{
    if (items.size() <= mostTold)
        return fmt::format("{}", fmt::join(items, ", "));
    return fmt::format("{}, and {} more", fmt::join(items.first(mostTold), ", "), items.size() - mostTold);
}

} // namespace espalier::bridges
