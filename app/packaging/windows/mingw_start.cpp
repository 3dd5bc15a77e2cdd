// Part of each program that MinGW builds with Qt.

#include <QByteArray>
#include <QtGlobal>

namespace {

/// MinGW frees a `thread_local` before it destroys it. Qt keeps the stack of its compiled regular
/// expressions in one, so a thread that had matched any would corrupt the heap as it ended.
void interpretRegularExpressions()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
