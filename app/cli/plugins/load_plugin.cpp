#include "app/cli/plugins/load_plugin.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace espalier::cli {

Result<QObject*> loadPluginObject(const QString& name)
{
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    const QString path = ESPALIER_PLUGIN_FOLDER "/" + name;
    QPluginLoader loader(QCoreApplication::applicationDirPath() + u'/' + path);
    if (QObject* plugin = loader.instance())
        return plugin;
    return fail("the plug-in " + path.toStdString() +
                " cannot be loaded from beside the program: " + loader.errorString().toStdString());
}

} // namespace espalier::cli
