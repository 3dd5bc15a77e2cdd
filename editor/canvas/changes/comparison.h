#pragma once

#include "model/diff/difference.h"

#include <QString>

namespace espalier::editor {

/// How the document differs from another version of it.
struct Comparison {
    QString title; ///< plain text that names the other version: `the last save`
    diff::Difference difference;
    bool isReady = false; ///< false until the first result
    bool isWhole = true;  ///< false if part of either version could not be read, and so seems to be missing
};

/// Null while nothing is being compared.
using ComparisonPointer = std::shared_ptr<const Comparison>;

} // namespace espalier::editor
