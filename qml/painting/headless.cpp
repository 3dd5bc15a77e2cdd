#include "qml/painting/headless.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <array>
#include <string>

namespace espalier::painting {

std::unique_ptr<QCoreApplication> startHeadless()
{
    if (QCoreApplication::instance())
        return nullptr;
    // The application keeps pointing at its arguments.
    static std::array<std::string, 3> words{"espalier", "-platform", "offscreen"};
    static std::array<char*, 4> arguments;
    static int count = 0;
    arguments = {words[0].data(), words[1].data(), words[2].data(), nullptr};
    count = static_cast<int>(words.size());
    // A desktop's theme plug-in would look for its display.
    QGuiApplication::setDesktopSettingsAware(false);
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt's remarks on the desktop and on oddities in icons are not the program's messages.
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

} // namespace espalier::painting
