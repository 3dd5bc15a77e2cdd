#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace espalier::bridges {

/// Finds the name of which some words are most likely a misspelling.
class NearNames {
public:
    /// The name must outlive this.
    void add(std::string_view name);
    /// As it was added; empty if none is near.
    std::string_view nearestTo(std::string_view written);

private:
    std::string_view search(const std::string& key, std::string_view written);

    std::unordered_map<std::string, std::string_view> m_names; ///< by spellingKey
    /// A slip seldom changes both ends of a name, so only those that share one are compared.
    std::array<std::vector<std::string_view>, 256> m_byFirstByte;
    std::array<std::vector<std::string_view>, 256> m_byLastByte;
    std::unordered_map<std::string, std::string_view> m_answers;
    /// Bounds the work on a huge sheet in which every row has another unknown condition.
    std::int64_t m_comparisonsLeft = 10'000'000;
};

} // namespace espalier::bridges
