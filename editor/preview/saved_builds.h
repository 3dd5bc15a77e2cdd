#pragma once

namespace espalier::qml {
class Preview;
}

namespace espalier::editor {

class Document;

/// Lets the preview save its player into the document's `builds`, and tells it which of those are broken.
void linkSavedBuilds(Document& document, qml::Preview& preview);

} // namespace espalier::editor
