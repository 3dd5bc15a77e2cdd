#pragma once

#include "model/bridges/puffish/reading/text_components.h"
#include "model/content/content.h"
#include "model/pack/files.h"

#include <set>

namespace espalier::bridges::puffish {

inline constexpr int latestVersion = 3;

/// One later than the latest that is known counts as that.
int versionIn(const content::Value& config);

/// Where the mod looks within a data pack.
std::string packRootOf(std::string_view space);

struct OriginalCategory {
    std::string folder; ///< among the files; empty, or with a slash at its end
    std::string space;  ///< Minecraft's namespace
    std::string id;
    int version = latestVersion; ///< of its configuration
    std::string discipline;      ///< the bare id that the import gave it
    int scale = 1;               ///< pixels to a unit of the web
    /// By the pack's id, the bare id of each skill that could not keep that.
    std::map<std::string, std::string> otherIds;

    /// The folder of its `config.json`; none if the category was imported without it.
    std::optional<std::string> root() const;
    const std::string& skillIdOf(const std::string& node) const;
};

/// A pack as it was imported. An export is these files, changed where the mod has come to differ from them.
///
/// It stands in an `x-puffish` section, which merging passes over, so that no panel shows it and no game gets it.
struct Original {
    pack::Files files;
    std::set<std::string> binary; ///< those of the files that are no UTF-8
    std::vector<OriginalCategory> categories;
    /// For folders of the files, where they belong in a data pack. The longest that fits counts.
    std::map<std::string, std::string> places;
    Texts texts;
};

std::string yamlOf(const Original& original);

bool isImported(const content::Mod& mod);
Result<Original> originalOf(const content::Mod& mod);

} // namespace espalier::bridges::puffish
