#pragma once

#include <map>
#include <string>

namespace espalier::bridges::puffish {

/// Hands out each id once.
class UniqueIds {
public:
    bool claim(const std::string& id) { return m_lastNumbers.emplace(id, 1).second; }

    /// That id, or else one like `id_2`.
    std::string make(const std::string& wanted)
    {
        std::string id = wanted;
        while (!claim(id))
            id = wanted + '_' + std::to_string(++m_lastNumbers[wanted]);
        return id;
    }

private:
    std::map<std::string, int> m_lastNumbers;
};

} // namespace espalier::bridges::puffish
