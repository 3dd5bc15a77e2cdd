#pragma once

#include "model/base/stop_token.h"
#include "model/content/content.h"

namespace espalier::check {

/// Replays the builds that each mod defines or patches, on that mod and its dependencies alone. It also reports a stat
/// that is no finite number for a build, though it is one for a new player.
std::vector<content::Diagnostic> brokenBuilds(const content::Content& content, const StopToken& stop);

} // namespace espalier::check
