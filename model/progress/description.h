#pragma once

#include "model/content/content.h"

namespace espalier::progress {

/// The entry's description with each `{key}` or `{key.inner}` replaced from its `data`, or else from its effect on the
/// stat of that name. A list holds a value for each rank, counted from 1, and its last serves the ranks beyond. An
/// effect gives the first that it has of `add`, `percent` and `times`, unless one is named, as in `{damage.percent}`.
/// Braces that name no such value stay as they are. The effects of elements and spells may read `stats`.
std::string descriptionAt(const content::Content& content, content::Kind kind, int index, int rank,
                          std::string_view language = {}, std::span<const double> stats = {});
/// The same for an option of a skill. A key that the option lacks comes from the skill.
std::string optionDescriptionAt(const content::Content& content, int skill, int option, int rank,
                                std::string_view language = {});
/// From `data` alone, since an effect does not know its stat's name.
std::string descriptionAt(const content::Entry& entry, int rank, std::string_view language = {});

/// The number that `{key}` stands for at a rank, unrounded. Only a skill has an `option`, which may be `none`.
std::optional<double> numberAt(const content::Content& content, content::Kind kind, int index, int option,
                               std::string_view key, int rank, std::span<const double> stats = {});

} // namespace espalier::progress
