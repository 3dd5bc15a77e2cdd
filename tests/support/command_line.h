#pragma once

#include <QJsonObject>
#include <QStringList>

namespace espalier::test {

struct Run {
    int status = -1; ///< -1 if the program crashed or did not end
    QByteArray out;
    QByteArray err;

    QJsonObject json() const;
};

/// Runs the built `espalier` in a folder, with no display.
Run runEspalier(const QString& folder, const QStringList& arguments, const QByteArray& input = {});

} // namespace espalier::test
