#include "model/progress/description.h"

#include "model/content/text.h"

#include <algorithm>

namespace espalier::progress {

std::string descriptionAt(const content::Entry& entry, int rank, std::string_view language)
{
    // Many braces that each name a long value could otherwise fill the memory.
    constexpr std::size_t longestFilled = 1 << 16;

    std::string_view rest = entry.descriptionIn(language);
    std::string text;
    for (std::size_t close = 0; text.size() < longestFilled && (close = rest.find('}')) != std::string_view::npos;) {
        const std::size_t open = rest.rfind('{', close);
        const std::span<const content::Value> byRank =
            open == std::string_view::npos
                ? std::span<const content::Value>()
                : entry.data.at(content::trimmed(rest.substr(open + 1, close - open - 1))).items();
        const content::Value value =
            byRank.empty() ? content::Value() : byRank[std::clamp(rank, 1, static_cast<int>(byRank.size())) - 1];
        if (value.isScalar())
            text.append(rest.substr(0, open)).append(value.text());
        else
            text.append(rest.substr(0, close + 1));
        rest.remove_prefix(close + 1);
    }
    return text.append(rest);
}

} // namespace espalier::progress
