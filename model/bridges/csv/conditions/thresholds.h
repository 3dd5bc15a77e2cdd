#pragma once

#include <optional>
#include <string>

namespace espalier::bridges {

/// A least value of something, as in `Level 4`, `Dex 13+`, `3rd level` or `5 ranks in Stealth`.
struct Threshold {
    std::string subject; ///< in lower case
    int least = 0;

    /// The subject without a last word such as `rank`, for a look-up among the skills.
    std::string_view skill() const;
    /// The subject as a key of `needs`; empty if its words are no counter's name.
    std::string counter() const;
};

/// Without first words that only say that something is asked, such as `Requires` or `Must have the`.
std::string_view withoutLeadIn(std::string_view phrase);

/// Text in lower case, without `or higher` and its like.
std::string withoutAtLeast(std::string_view text);

std::optional<Threshold> thresholdIn(std::string_view phrase);

} // namespace espalier::bridges
