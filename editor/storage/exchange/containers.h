#pragma once

#include "model/bridges/format.h"

#include <QString>

/// Between a format's files in memory and a file, a folder or a zip on disk, under the limits and path rules of packs.
namespace espalier::storage {

/// The files that the format asks for. Hidden ones in a folder or a zip, such as `.git`, are left out.
Result<bridges::FileSet> readContainer(const QString& path, const bridges::Format& format);

/// Reads the files in and below the folder of the file at `path`.
bridges::NeighbourReader neighbourReaderFor(const QString& path);

/// Whether any file below a folder, other than a hidden one, has such a name.
bool holdsFile(const QString& folder, bool (*isWanted)(std::string_view name));

/// Writes all files or none, and never over a file of the `sources`. A folder's other files stay.
Result<void> writeContainer(const QString& path, bridges::Container container, bridges::FileSet files,
                            std::span<const content::ModPointer> sources = {});

} // namespace espalier::storage
