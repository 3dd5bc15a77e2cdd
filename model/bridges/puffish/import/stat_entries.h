#pragma once

#include "model/bridges/puffish/reading/rewards.h"
#include "model/bridges/puffish/unique_ids.h"

namespace espalier::bridges::puffish {

/// A bare id that is close to a pack's own, which may be any text.
std::string idLike(std::string_view text);

/// Makes a stat of each attribute that a reward changes.
class StatEntries {
public:
    /// A skill's `effects`; nothing if it has none.
    content::Value effectsOf(const Rewards& rewards);

    std::vector<content::Value> entries() const;
    int guessedBases() const;

private:
    struct Attribute {
        std::string id;
        bool isMultiplied = false;
    };

    std::map<std::string, Attribute> m_attributes;
    UniqueIds m_ids;
};

} // namespace espalier::bridges::puffish
