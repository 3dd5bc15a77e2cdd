#pragma once

#include "model/content/result.h"

#include <QObject>

/// A command that needs a large library has it in a plug-in, so that the other commands start without it.
namespace espalier::cli {

/// By its name without a suffix. It is never unloaded.
Result<QObject*> loadPluginObject(const QString& name);

template <typename Interface>
Result<const Interface*> loadPlugin()
{
    return loadPluginObject(QLatin1String(Interface::pluginName))
        .and_then([](QObject* plugin) -> Result<const Interface*> {
            if (const auto* wanted = qobject_cast<Interface*>(plugin))
                return wanted;
            return fail(std::string("the plug-in ") + Interface::pluginName + " is of another version");
        });
}

} // namespace espalier::cli
