#include "model/content/formula/power.h"

#include <cmath>
#include <numbers>

// Only the four basic operations are used, since those alone round alike everywhere.
namespace espalier::content {
namespace {

/// A number and its rounding error, which together have twice the digits: Dekker's arithmetic.
struct DoubleDouble {
    double high = 0;
    double low = 0;
};

constexpr DoubleDouble logOfTwo{std::numbers::ln2, 2.3190468138462996e-17};

DoubleDouble exactSum(double a, double b)
{
    const double sum = a + b;
    const double fromB = sum - a;
    return {sum, (a - (sum - fromB)) + (b - fromB)};
}

DoubleDouble exactProduct(double a, double b)
{
    const auto halves = [](double x) {
        const double scaled = x * (0x1p27 + 1);
        const double high = scaled - (scaled - x);
        return DoubleDouble{high, x - high};
    };
    const DoubleDouble x = halves(a);
    const DoubleDouble y = halves(b);
    return {a * b, x.high * y.high - a * b + x.high * y.low + x.low * y.high + x.low * y.low};
}

DoubleDouble operator+(DoubleDouble a, DoubleDouble b)
{
    const DoubleDouble sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + a.low + b.low);
}

DoubleDouble operator*(DoubleDouble a, DoubleDouble b)
{
    const DoubleDouble product = exactProduct(a.high, b.high);
    return exactSum(product.high, product.low + a.high * b.low + a.low * b.high);
}

DoubleDouble operator/(DoubleDouble a, DoubleDouble b)
{
    const double quotient = a.high / b.high;
    return exactSum(quotient, (a + b * DoubleDouble{-quotient}).high / b.high);
}

/// By the series 2 (s + s^3 / 3 + s^5 / 5 + ...), where s = (x - 1) / (x + 1).
DoubleDouble logarithmOf(double x)
{
    int twos = 0;
    double mantissa = std::frexp(x, &twos);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --twos;
    }
    const DoubleDouble s = DoubleDouble{mantissa - 1} / exactSum(mantissa, 1);
    const DoubleDouble square = s * s;
    double tail = 0;
    for (int divisor = 27; divisor > 3; divisor -= 2)
        tail = (tail + 1.0 / divisor) * square.high;
    const DoubleDouble series = DoubleDouble{1} + square * (DoubleDouble{1} / DoubleDouble{3} + DoubleDouble{tail});
    return logOfTwo * DoubleDouble{static_cast<double>(twos)} + DoubleDouble{2} * s * series;
}

/// By Taylor's series, in Horner's form.
double exponentialOf(DoubleDouble x)
{
    const double twos = std::round(x.high / logOfTwo.high);
    const DoubleDouble rest = x + logOfTwo * DoubleDouble{-twos};
    double tail = 0;
    for (int divisor = 17; divisor > 3; --divisor)
        tail = (1 + tail) * rest.high / divisor;
    DoubleDouble series = exactSum(1, tail);
    for (int divisor = 3; divisor > 0; --divisor)
        series = DoubleDouble{1} + series * rest / DoubleDouble{static_cast<double>(divisor)};
    return std::ldexp(series.high, static_cast<int>(twos));
}

double multipliedOut(double base, double exponent)
{
    double result = 1;
    for (auto bits = static_cast<unsigned>(std::abs(exponent)); bits != 0; bits >>= 1U, base *= base) {
        if ((bits & 1U) != 0)
            result *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

} // namespace

double power(double base, double exponent)
{
    constexpr double mostMultiplied = 16384;
    constexpr double pastAllDoubles = 800; // as a logarithm
    if (std::trunc(exponent) == exponent && std::abs(exponent) <= mostMultiplied)
        return multipliedOut(base, exponent);
    if (base != 0 && std::isfinite(base)) {
        const DoubleDouble logarithm = logarithmOf(std::abs(base)) * DoubleDouble{exponent};
        if (std::abs(logarithm.high) < pastAllDoubles)
            return (base < 0 ? std::pow(-1.0, exponent) : 1) * exponentialOf(logarithm);
    }
    // What is left is 0, 1, infinite or no number, on which all systems agree.
    return std::pow(base, exponent);
}

} // namespace espalier::content
