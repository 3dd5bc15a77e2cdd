#include "model/bridges/web/page_pack.h"

#include "model/pack/archive.h"
#include "model/pack/names.h"
#include "model/pack/read.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace espalier::bridges {

Result<std::string> packForPage(std::string_view wholePack)
{
    using nlohmann::json;
    const auto archive = pack::Archive::open(wholePack);
    if (!archive)
        return fail(archive.error().message);

    pack::Files files;
    const auto keep = [&](const json& listed) {
        const auto name = listed.get<std::string>();
        files[name] = archive->read(name).value_or("");
    };
    json manifest = json::parse(archive->read(pack::manifestName).value_or("{}"));
    for (const char* forOtherEngines : {"content", "layout", "translations"})
        manifest.erase(forOtherEngines);
    for (json& mod : manifest["mods"]) {
        for (const json& part : mod["entries"])
            keep(part);
        keep(mod["arrangement"]);
        json drawn = json::array();
        for (json& icon : mod["icons"]) {
            if (!icon.contains("image"))
                continue;
            icon["file"] = icon["image"];
            keep(icon["image"]);
            drawn.push_back(std::move(icon));
        }
        mod["icons"] = std::move(drawn);
    }
    files[pack::manifestName] = manifest.dump();

    Result<std::string> bytes = pack::zipFiles(files);
    if (!bytes)
        return bytes;
    // A smaller zip is allowed fewer values.
    if (const content::ModPointer first = pack::read(*bytes, "pack").front(); !first->problems.empty())
        return fail(fmt::format("these mods do not fit in one page: {}", first->problems.front().message));
    return bytes;
}

} // namespace espalier::bridges
