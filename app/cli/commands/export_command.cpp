#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "app/cli/plugins/artist.h"
#include "app/cli/plugins/load_plugin.h"
#include "editor/storage/exchange/exchange.h"
#include "editor/storage/read/load.h"
#include "model/check/check.h"

#include <QFileInfo>

#include <algorithm>

namespace espalier::cli {

namespace {

/// The mods that were named, as opposed to found as dependencies.
std::vector<int> namedMods(const content::Content& content, const std::vector<std::string>& paths)
{
    QList<QFileInfo> named;
    for (const std::string& path : paths)
        named.emplace_back(QString::fromStdString(path));
    std::vector<int> mods;
    for (int mod = 0; mod < std::ssize(content.mods); ++mod) {
        if (named.contains(QFileInfo(storage::pathOf(*content.mods[mod].files))))
            mods.push_back(mod);
    }
    return mods;
}

} // namespace

std::vector<std::string> exportFormatNames()
{
    std::vector<std::string> names;
    for (const bridges::Format& format : bridges::formats()) {
        if (format.write)
            names.emplace_back(format.name);
    }
    return names;
}

Status runExport(const ExportArguments& arguments)
{
    const auto content = loadContent(arguments.mods);
    if (!content)
        return Status::Failed;
    std::vector<content::Diagnostic> errors = check::checkAll(*content);
    std::erase_if(errors, [](const content::Diagnostic& problem) { return !problem.isError(); });
    if (report(errors) != Status::Fine)
        return failWith("mods with errors cannot be exported");

    const bridges::Format& format = *bridges::findFormat(arguments.target);
    const picture::Picture picture = bridges::pictureFor(format, *content);
    pack::Shipment shipment{*content, picture, errors};
    std::shared_ptr<void> started;
    if (format.drawsIcons &&
        std::ranges::any_of(content->mods, [](const content::Mod& mod) { return !mod.files->assets->empty(); })) {
        const auto artist = loadPlugin<Artist>();
        if (!artist)
            return failWith(artist.error().message);
        started = (*artist)->start();
        shipment.rasterise = [artist = *artist](const auto& icon) { return artist->iconAsPng(*icon, pack::iconSide); };
    }
    if (arguments.alone)
        shipment.mods = namedMods(*content, arguments.mods);
    const auto notes = storage::exportToFile(shipment, format, QString::fromStdString(arguments.output));
    if (!notes)
        return failWith(notes.error().message);
    for (const std::string& note : *notes)
        tell("espalier: note: " + note);
    return Status::Fine;
}

} // namespace espalier::cli
