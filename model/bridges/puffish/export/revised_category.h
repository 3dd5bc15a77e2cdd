#pragma once

#include "model/bridges/puffish/export/revised_definition.h"
#include "model/bridges/puffish/original.h"

namespace espalier::bridges::puffish {

/// What a category's four files are to say. Nothing stands for a file that is not written.
struct CategoryJson {
    content::Value general;
    content::Value definitions;
    content::Value skills;
    content::Value connections;
};

using DefinitionsById = std::map<std::string, content::Value, std::less<>>;

/// `elsewhere` has the definitions of the pack's categories, for skills that were moved or copied from one.
CategoryJson revisedCategory(const Revising& revising, const OriginalCategory& category, int discipline,
                             const picture::Tree& tree, const DefinitionsById& elsewhere);

} // namespace espalier::bridges::puffish
