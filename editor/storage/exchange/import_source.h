#pragma once

#include "model/bridges/format.h"

#include <QString>

namespace espalier::storage {

struct ImportOptions {
    QString modName; ///< by default, the file's
    bool oneFile = false;
    QString encoding; ///< a name that QStringDecoder knows; by default UTF-8, or what a byte order mark says
};

/// What a format reads, from the disk. Safe to call on any thread.
Result<bridges::ImportSource> readImportSource(const bridges::Format& format, const QString& path,
                                               const ImportOptions& options);

} // namespace espalier::storage
