#pragma once

#include "model/picture/picture.h"

#include <string>
#include <string_view>

/// Saving changes a stored arrangement as little as possible, so that branches merge in version control. A new skill's
/// line goes beside its parent's, followed by an `amend` line for everything that moved to make room. So each branch
/// adds one block and changes no other line.
namespace espalier::picture {

/// As `arrangementText`, but ignoring the stored text: sorted by id, with whole rows and no amendments. Packs hold this
/// form.
std::string freshArrangementText(const Picture& picture, const content::Content& content, int mod);

/// Whether it has only whole rows and no amendments. This is a quick scan.
bool isFlat(std::string_view stored);

/// The same arrangement, with whole rows and no amendments.
std::string flattened(std::string_view stored);

/// The arrangement of `fresh`, written as the least change to `stored`.
std::string asRevisionOf(std::string_view stored, std::string_view fresh);

} // namespace espalier::picture
