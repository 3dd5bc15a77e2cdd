#pragma once

#include "editor/storage/exchange/export_stamp.h"

#include <QString>

#include <optional>

namespace espalier::bridges {
struct Format;
}

namespace espalier::editor {

struct ExportJob {
    const bridges::Format* format = nullptr; ///< null for a picture
    bool addOnAlone = false;
    QString path;
    bool asSvg = false;
    bool toFolder = false; ///< whether to ask for one
};

/// The export that Ctrl+E repeats. It is kept in the user's settings, since a mod from a stranger must not choose
/// which file is written.
struct LastExport {
    ExportJob job;
    storage::ExportStamp stamp;
    bool followsSaves = false;
};

std::optional<LastExport> lastExportOf(const QString& modPath);
void rememberLastExport(const QString& modPath, const LastExport& last);

} // namespace espalier::editor
