#include "app/cli/artist/artist.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace espalier::cli {

Result<const Artist*> loadArtist()
{
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    QPluginLoader loader(QCoreApplication::applicationDirPath() + "/" ESPALIER_ARTIST_PATH);
    if (const auto* artist = qobject_cast<Artist*>(loader.instance()))
        return artist;
    return fail("the drawing plug-in " ESPALIER_ARTIST_PATH " cannot be loaded from beside the program: " +
                loader.errorString().toStdString());
}

} // namespace espalier::cli
