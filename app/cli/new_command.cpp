#include "app/cli/command.h"
#include "app/cli/output.h"
#include "editor/storage/save.h"
#include "model/content/text.h"
#include "model/edit/snapshot.h"

#include <QDir>

namespace espalier::cli {
namespace {

Status runNew(const Arguments& arguments)
{
    const QString path = QString::fromStdString(arguments.value("FOLDER"));
    if (path.isEmpty())
        return failWith("the folder's name is empty", Status::WrongUsage);
    const std::vector<std::string> dependencies = arguments.list("--depends");
    for (const std::string& id : dependencies) {
        if (!content::isId(id))
            return failWith("--depends takes the ids of mods, and " + content::inQuotes(id) + " is none",
                            Status::WrongUsage);
    }
    const QDir folder(QDir(path).absolutePath());
    const auto mod = edit::newMod(arguments.value("--name", folder.dirName().toStdString()), dependencies);
    if (const auto saved = storage::saveNewMod(mod, path); !saved)
        return failWith(saved.error().message);
    folder.mkdir("icons");
    print("Made the mod " + content::headerOf(mod).id + " in " + path.toStdString());
    return Status::Fine;
}

const bool newAdded = addCommand({
    .name = "new",
    .help = "Start a mod in a new folder",
    .options = {{.names = "FOLDER", .help = "A new folder, or one with no YAML files", .required = true},
                {"--name", "The mod's name, from which its id is made; by default the folder's"},
                {"--depends", "The ids of the mods that it extends", Option::Takes::Many}},
    .run = runNew,
});

} // namespace
} // namespace espalier::cli
