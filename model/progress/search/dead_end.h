#pragma once

#include "model/content/kind.h"
#include "model/content/source.h"

#include <cstdint>

namespace espalier::progress {

/// Something that a search ran into.
struct DeadEnd {
    enum class Type : std::uint8_t {
        Prerequisite, ///< `skill`, or what it needs, is out of reach
        Exclusion,    ///< it takes both `skill` and `rival`
        Budget,       ///< it takes `amount` points in the discipline of `skill`
        Pool,         ///< a pool cannot pay for `skill`
        MinSpent,     ///< no way was found to spend what `skill` asks for at `rank`
        Circle,       ///< `skill` waits for what it leads to, which may be the discipline of `rival`
        OneStart,     ///< it takes the start `skill` and another, perhaps `rival`
        TagCount,     ///< `skill`, which may be a gate, asks for `amount` skills with the `tag`
        TagMax,       ///< `skill` would be one too many with the `tag`
    };

    Type type = Type::Prerequisite;
    int skill = content::none;
    int rival = content::none;
    std::int64_t amount = 0;
    int tag = content::none;
    int rank = 1;
    bool oneOfSeveral = false; ///< other ways were tried too
};

} // namespace espalier::progress
