#include "app/cli/plugins/artist.h"
#include "qml/shared/icons/icons.h"
#include "qml/shared/tree/poster.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <array>

namespace espalier::cli {

class ArtistPlugin : public QObject, public Artist {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ESPALIER_ARTIST_IID)
    Q_INTERFACES(espalier::cli::Artist)

public:
    std::shared_ptr<void> start() const override
    {
#ifndef Q_OS_WIN
        // A desktop's theme plug-in would look for its display. On Windows, Qt 6.4 crashes without its theme.
        QGuiApplication::setDesktopSettingsAware(false);
#endif
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Qt's remarks on the desktop and on oddities in icons are not the program's messages.
        QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
        return std::make_shared<HeadlessApplication>();
    }

    Result<QByteArray> draw(const Poster& poster) const override
    {
        std::vector<painting::TreeScene> scenes;
        scenes.reserve(poster.disciplines.size());
        for (const int discipline : poster.disciplines)
            scenes.emplace_back(poster.content, discipline, poster.picture.tree(discipline));
        const auto& theme = poster.dark ? painting::Theme::dark() : painting::Theme::light();
        return poster.asSvg ? painting::posterAsSvg(scenes, theme) : painting::posterAsPng(scenes, theme);
    }

    std::string iconAsPng(std::string_view icon, int side) const override { return painting::iconAsPng(icon, side); }

private:
#ifdef Q_OS_WIN
    /// There the offscreen platform has no fonts, and the native one needs no display.
    static constexpr const char* platform = "windows";
#else
    static constexpr const char* platform = "offscreen";
#endif

    /// An application keeps pointing at its arguments.
    struct HeadlessApplication {
        std::array<std::string, 3> words{"espalier", "-platform", platform};
        std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
        int count = static_cast<int>(words.size());
        QGuiApplication application{count, arguments.data()};
    };
};

} // namespace espalier::cli

#include "artist_plugin.moc"
