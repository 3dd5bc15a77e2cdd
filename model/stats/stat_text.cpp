#include "model/stats/stat_text.h"

#include <fmt/format.h>

#include <cmath>

namespace espalier::stats {
namespace {

std::string withSign(double number, const std::string& text)
{
    return number < 0 ? text : '+' + text;
}

bool standsClose(std::string_view unit)
{
    return unit.empty() || unit == "x" || unit.starts_with("°") || unit.starts_with("×") ||
           std::string_view("%/ '\"").find(unit.front()) != std::string_view::npos;
}

} // namespace

std::string numberText(double number)
{
    const double size = std::abs(number);
    if (size == 0)
        return "0";
    if (size < 10 || size >= 1e15)
        return fmt::format("{:.4g}", number);
    std::string text = fmt::format("{:.2f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text;
}

std::string valueText(const content::Stat& stat, double value)
{
    return numberText(value) + (standsClose(stat.unit) ? "" : " ") + stat.unit;
}

std::string changeText(const content::Stat& stat, double change)
{
    return withSign(change, valueText(stat, change));
}

std::string amountsText(const content::Stat& stat, const Amounts& amounts)
{
    std::string text;
    const auto append = [&](const std::string& part) { text.append(text.empty() ? "" : ", ").append(part); };
    if (amounts.add != 0)
        append(changeText(stat, amounts.add));
    if (amounts.percent != 0)
        append(withSign(amounts.percent, numberText(amounts.percent)) + '%');
    if (amounts.times != 1)
        append("×" + numberText(amounts.times));
    return text;
}

} // namespace espalier::stats
