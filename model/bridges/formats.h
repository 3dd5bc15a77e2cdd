#pragma once

#include "model/bridges/format.h"

namespace espalier::bridges {

/// The command line and the File menu follow this list. Espalier's own pack comes first.
std::span<const Format> formats();
/// In any letter case; null if there is none.
const Format* findFormat(std::string_view name);

struct ExportErrors {
    std::vector<content::Diagnostic> blocking;
    std::vector<content::Diagnostic> old; ///< that the source of an import had already
};

/// The errors among some content's problems, as they bear on an export in that format.
ExportErrors errorsFor(const Format& format, const content::Content& content,
                       std::span<const content::Diagnostic> problems);

/// The picture to export in that format: the best that can be found, or an empty one if it needs none.
picture::Picture pictureFor(const Format& format, const content::Content& content, const StopToken& stop = {});

} // namespace espalier::bridges
