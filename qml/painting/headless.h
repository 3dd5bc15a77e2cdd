#pragma once

#include <memory>

class QCoreApplication;

namespace espalier::painting {

/// Lets a command-line program use fonts without a display, for as long as the result lives. Null if the program
/// has an application already.
std::unique_ptr<QCoreApplication> startHeadless();

} // namespace espalier::painting
