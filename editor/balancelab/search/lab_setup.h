#pragma once

#include "model/progress/progress.h"

#include <map>

namespace espalier::editor {

/// What the designer chose, by ids and names, so that it outlasts edits. What is left out or gone takes its default.
struct LabChoices {
    std::string stat;
    std::string build;
    std::string chartedPool;
    /// Nothing for a pool or a counter that sets no limit.
    std::map<std::string, std::optional<int>> amounts;

    bool operator==(const LabChoices&) const = default;
};

/// The question that the lab puts to one content.
struct LabSetup {
    struct Supply {
        std::string name;
        bool isPool = false;
        std::optional<int> amount;
        bool isGuessed = false; ///< neither the designer nor the mod names the amount
    };

    content::ContentPointer content;
    int stat = content::none;
    int build = content::none;    ///< to start from
    std::vector<Supply> supplies; ///< the pools first
    std::string chartedPool;      ///< empty if no pool has a limit

    /// The player from whom every search starts. Fails if the build to start from is refused.
    Result<progress::Progress> player() const;
};

/// The content must have a stat.
LabSetup setUpLab(content::ContentPointer content, const LabChoices& choices);

} // namespace espalier::editor
