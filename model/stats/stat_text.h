#pragma once

#include "model/stats/amounts.h"

/// Stats' numbers as players read them, the same in every view.
namespace espalier::stats {

/// To two decimals or four digits, whichever tells more, without trailing zeros: `12`, `123.45`, `1.025`.
std::string numberText(double number);
/// With the stat's unit: `15%`, `2.5 m/s`.
std::string valueText(const content::Stat& stat, double value);
/// Likewise with a sign: `+15%`.
std::string changeText(const content::Stat& stat, double change);
/// The parts that do something: `+4 m/s, +20%, ×1.2`.
std::string amountsText(const content::Stat& stat, const Amounts& amounts);

} // namespace espalier::stats
