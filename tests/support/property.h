#pragma once

#include <rapidcheck.h>

#include <cstdint>
#include <random>

namespace espalier::test {

/// Seeded choices for a property's inputs. RC_PARAMS sets the seed and the number of trials.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    /// To be called inside rc::check.
    static Dice forProperty()
    {
        return Dice(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
    }

    int below(std::size_t bound) { return static_cast<int>(m_engine() % bound); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(int percent) { return below(100) < percent; }

    template <typename Range>
    auto pick(const Range& choices)
    {
        return *std::next(std::begin(choices), below(std::size(choices)));
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace espalier::test
