#pragma once

#include "model/bridges/puffish/export/category.h"

namespace espalier::bridges::puffish {

/// What a revision needs beside the thing revised.
struct Revising {
    const content::Content& content;
    const Texts& texts;
    const CategoryFiles& files;
    Losses& losses;
};

/// A pack's definition, with only those keys changed in which the node differs from what an import makes of it.
content::Value revisedDefinition(const Revising& revising, const content::Value& json, std::string_view id,
                                 const BuiltNode& node, int requiredSkills);

/// The same for `category.json`.
content::Value revisedGeneral(const Revising& revising, const content::Discipline& discipline, std::string_view id);

} // namespace espalier::bridges::puffish
