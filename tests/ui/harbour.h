#pragma once

#include <QString>

namespace espalier::test {

class Scratch;

/// Writes a small game, with comments and mixed styles, into a folder. Its id is `harbour`, and its skills are
/// knots, then rigging and splicing, then reefing in `sailing`, and bait in `fishing`. Q and E make Steam.
void writeHarbour(const Scratch& scratch, const QString& folder = QStringLiteral("harbour"));

/// An add-on to it, `smugglers`, with a skill of its own and a patch.
void writeSmugglers(const Scratch& scratch, const QString& folder = QStringLiteral("smugglers"));

} // namespace espalier::test
