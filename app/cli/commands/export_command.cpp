#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "app/cli/plugins/artist.h"
#include "app/cli/plugins/load_plugin.h"
#include "app/cli/watch.h"
#include "editor/storage/exchange/exchange.h"
#include "model/check/check.h"
#include "model/pack/writing/image_memory.h"

#include <algorithm>

namespace espalier::cli {

namespace {

/// Qt GUI is slow to load, so it is started only once icons are to be drawn.
class IconPainter {
public:
    Result<void> start()
    {
        if (m_started)
            return {};
        return loadPlugin<Artist>().map([this](const Artist* artist) {
            m_artist = artist;
            m_started = artist->start();
        });
    }

    pack::Rasteriser rasteriser()
    {
        return m_images.around([this](const auto& icon) { return m_artist->iconAsPng(*icon, pack::iconSide); });
    }

private:
    const Artist* m_artist = nullptr;
    std::shared_ptr<void> m_started;
    pack::ImageMemory m_images;
};

Status exportContent(const content::Content& content, const ExportArguments& arguments, IconPainter& painter,
                     storage::ExportStamp* stamp = nullptr)
{
    const bridges::Format& format = *bridges::findFormat(arguments.target);
    const std::vector<content::Diagnostic> problems = check::checkAll(content);
    if (report(bridges::errorsFor(format, content, problems).blocking) != Status::Fine)
        return failWith("mods with errors cannot be exported");

    const picture::Picture picture = bridges::pictureFor(format, content);
    pack::Shipment shipment{content, picture, problems};
    if (format.drawsIcons &&
        std::ranges::any_of(content.mods, [](const content::Mod& mod) { return !mod.files->assets->empty(); })) {
        if (const Result<void> started = painter.start(); !started)
            return failWith(started.error().message);
        shipment.rasterise = painter.rasteriser();
    }
    if (arguments.alone)
        shipment.mods = namedMods(content, arguments.mods);
    const auto notes = storage::exportToFile(shipment, format, QString::fromStdString(arguments.output), {}, stamp);
    if (!notes)
        return failWith(notes.error().message);
    for (const std::string& note : *notes)
        tell("espalier: note: " + note);
    tellOfPatches(content, arguments.mods);
    return Status::Fine;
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
    IconPainter painter;
    if (!arguments.watch) {
        const auto content = loadContent(arguments.mods);
        return content ? exportContent(*content, arguments, painter) : Status::Failed;
    }
    // This also makes the application, whose event loop the watch needs.
    if (const Result<void> started = painter.start(); !started)
        return failWith(started.error().message);
    storage::ExportStamp stamp;
    return watchMods(arguments.mods, [&](const content::Content& content) {
        if (const QString changed = storage::changedSince(stamp); !changed.isEmpty())
            failWith("not exported, because another program has changed " + changed.toStdString() +
                     "; to go on, move or delete that");
        else if (exportContent(content, arguments, painter, &stamp) == Status::Fine)
            tell("espalier: wrote " + arguments.output);
    });
}

} // namespace espalier::cli
