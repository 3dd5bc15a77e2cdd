#pragma once

#include <cstdint>
#include <string_view>

namespace espalier::bridges {

/// What the words of a heading suggest, such as `Tech_ID`, `depends_on` or `RequiredTalent`.
struct HeadingHint {
    enum class Strength : std::uint8_t {
        Faint,  ///< `Required Strength`, `Building_ID`: a word in it may give it another meaning
        Likely, ///< `Previous`, `Key`
        Sure,   ///< `Requirements`
    };

    std::string_view path; ///< empty if they suggest nothing
    Strength strength = Strength::Likely;
};

HeadingHint hintOf(std::string_view heading);

} // namespace espalier::bridges
