#pragma once

#include "editor/storage/exchange/export_stamp.h"
#include "model/bridges/formats.h"

#include <QString>

#include <stop_token>

/// Exports and imports on disk, for the command line and the File menu alike. Safe to call on any thread.
namespace espalier::storage {

/// Writes all or nothing, and gives the notes to show. Refuses content with errors, and a path that is, or would
/// become, one of the mods' own files. A stopped export fails and writes nothing. A format that can
/// write a folder does so if the path is one, or is new and has no extension. `stamp` is set on success, and is
/// empty unless the format is one that people edit, which is one that can be imported.
Result<std::vector<std::string>> exportToFile(pack::Shipment shipment, const bridges::Format& format,
                                              const QString& path, const std::stop_token& stop = {},
                                              ExportStamp* stamp = nullptr);

/// The format that imports a file of this name; null if there is none.
const bridges::Format* importFormatOf(const QString& fileName);

/// The format that imports a folder, unless that is a mod. It looks through the whole folder.
const bridges::Format* importFormatOfFolder(const QString& folder);

/// Reads a new mod, which the caller opens or saves. With no name, the mod is named after the file.
Result<bridges::Imported> importFromFile(const bridges::Format& format, const QString& path,
                                         const QString& modName = {}, bool oneFile = false);

} // namespace espalier::storage
