#pragma once

namespace espalier::editor {

/// Makes what is being typed into a cell or a name box part of the document, as leaving the box would. Saving,
/// exporting and closing start with this, so that they include what the user sees.
void commitTyping();

} // namespace espalier::editor
