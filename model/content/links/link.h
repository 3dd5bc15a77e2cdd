#pragma once

#include "model/base/link_kind.h"

namespace espalier::content {

using espalier::LinkKind;

/// An edge of the LinkGraph. It runs as an arrow does: `to` requires `from`. A link that holds both ways is there
/// twice, once in each direction.
struct Link {
    int from = 0;
    int to = 0;
    int rank = 1;        ///< of `from`, at which the link takes effect
    int position = -1;   ///< in the field of `to` that makes it; -1 for a two-way link that only `from` writes
    int clause = -1;     ///< the Clause that it counts towards; -1 for an exclusion
    int alternative = 0; ///< in that clause. Links that share one stand together, and count only if all are met.
    LinkKind kind = LinkKind::Requires;
    bool isArrow = false; ///< drawn as a line: its ends share a discipline, and it is no badge

    bool operator==(const Link&) const = default;
};

} // namespace espalier::content
