#pragma once

#include "editor/document/document.h"
#include "model/bridges/csv/sheet_import.h"

#include <QImage>

#include <stop_token>

namespace espalier::painting {
struct Theme;
}

namespace espalier::editor {

enum class SheetTarget : std::uint8_t {
    NewMod,
    OpenMod,
    Likeliest, ///< the open mod if it has most of the sheet's skills
};

/// All that the import of a sheet depends on.
struct SheetRequest {
    QString path;
    QString encoding; ///< empty for UTF-8, or what a byte order mark says
    std::vector<bridges::ColumnChoice> columns;
    SheetTarget target = SheetTarget::NewMod;
    edit::MissingSkills missing = edit::MissingSkills::Keep;
    std::optional<edit::Snapshot> openMod;
    DrawnContent openPicture;
};

struct SheetPreview {
    bridges::SheetImport imported;
    bool isUpdate = false;
    std::vector<content::Diagnostic> problems; ///< of a new mod
    QImage trees;                              ///< null if there are faults
};

/// Reads the file afresh, imports it and paints the result. Safe to call on any thread.
SheetPreview previewOf(const SheetRequest& request, const painting::Theme& theme, const std::stop_token& stop);

} // namespace espalier::editor
