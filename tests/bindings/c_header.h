#pragma once

#include <QStringList>

namespace espalier::test {

/// The text of a file of the checkout.
QString sourceText(const QString& path);
/// The first group of each match. In the pattern, `.` also matches a line's end.
QStringList capturesIn(const QString& text, const QString& pattern);

/// What espalier.h declares.
namespace c_header {

QStringList functions();
QStringList structs();
/// The constants of each enum in order, less `ESPALIER_`.
QList<QStringList> enums();

} // namespace c_header
} // namespace espalier::test
