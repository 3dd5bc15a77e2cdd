#pragma once

#include "model/content/kind.h"

#include <QString>

namespace espalier::editor {

class Document;

/// To be called when an entry has been named. If its id is still among `Document::provisionalIds`, it gets one made
/// from the name, in the undo step with that merge key, and stays selected. Returns the entry as it is now called.
content::Target letIdFollowName(Document& document, const content::Target& target, const QString& mergeKey);

} // namespace espalier::editor
