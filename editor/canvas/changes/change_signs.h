#pragma once

#include "model/diff/difference.h"
#include "qml/shared/theme.h"

#include <QPointF>

namespace espalier::painting {
class Surface;
}

/// What stands for each kind of change: a word, a colour, and a sign with a shape of its own.
namespace espalier::editor {

/// `Added`
QString changeLabel(diff::Change change);
QColor changeColor(diff::Change change, const painting::Theme& theme);
void paintChangeSign(painting::Surface& surface, QPointF at, qreal radius, diff::Change change,
                     const painting::Theme& theme);

/// The former id and each field's old and new values, a line each, as plain text.
QStringList detailsOf(const diff::EntryChange& entry);

} // namespace espalier::editor
