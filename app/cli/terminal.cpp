#include "app/cli/terminal.h"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace espalier::cli {

void writeText(std::FILE* stream, std::string_view text)
{
#ifdef Q_OS_WIN
    // A console has a code page of its own, which the program must not change for the shell that shares it.
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD mode = 0; GetConsoleMode(handle, &mode)) {
        const QString wide = QString::fromUtf8(QByteArrayView(text)).replace(u'\n', QStringLiteral("\r\n"));
        WriteConsoleW(handle, wide.utf16(), static_cast<DWORD>(wide.size()), nullptr, nullptr);
        return;
    }
    _setmode(_fileno(stream), _O_BINARY);
#endif
    std::fwrite(text.data(), 1, text.size(), stream);
    // Windows buffers even this stream, when it is a pipe.
    if (stream == stderr)
        std::fflush(stream);
}

} // namespace espalier::cli
