#pragma once

namespace espalier::content {

/// `std::pow`, but the same to the last bit on every system, so that a stat is too.
double power(double base, double exponent);

} // namespace espalier::content
