#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "app/cli/plugins/artist.h"
#include "app/cli/plugins/load_plugin.h"
#include "editor/storage/write/save.h"

#include <numeric>

namespace espalier::cli {
namespace {

Result<std::vector<int>> disciplinesToRender(const content::Content& content, const RenderArguments& arguments)
{
    if (arguments.discipline) {
        return content.lookUp(content::Kind::Discipline, *arguments.discipline).map([](int discipline) {
            return std::vector{discipline};
        });
    }
    if (content.disciplines.empty())
        return fail("there is no discipline to draw");
    std::vector<int> all(content.disciplines.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

} // namespace

Status runRender(const RenderArguments& arguments)
{
    const QString path = QString::fromStdString(arguments.output);
    const bool asSvg = path.endsWith(u".svg", Qt::CaseInsensitive);
    if (!asSvg && !path.endsWith(u".png", Qt::CaseInsensitive))
        return failWith("the output's name must end in .svg or .png", Status::WrongUsage);
    auto loaded = loadContent(arguments.mods);
    if (!loaded)
        return Status::Failed;
    const auto content = std::make_shared<const content::Content>(std::move(*loaded));
    const Status status = reportErrors(*content);
    const auto disciplines = disciplinesToRender(*content, arguments);
    if (!disciplines)
        return failWith(disciplines.error().message);

    const auto artist = loadPlugin<Artist>();
    if (!artist)
        return failWith(artist.error().message);
    std::vector<content::ModPointer> sources;
    for (const content::Mod& mod : content->mods)
        sources.push_back(mod.files);

    const auto started = (*artist)->start();
    const auto poster =
        (*artist)->draw({content, picture::open(*content, picture::Effort::Best), *disciplines, arguments.dark, asSvg});
    const auto written = poster.and_then([&](const QByteArray& bytes) {
        return storage::writeOutput(path, std::string_view(bytes.data(), bytes.size()), sources);
    });
    return written ? status : failWith(written.error().message);
}

} // namespace espalier::cli
