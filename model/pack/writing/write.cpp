#include "model/pack/writing/write.h"

#include "model/content/format.h"
#include "model/content/value_json.h"
#include "model/pack/archive.h"
#include "model/pack/entries_json.h"
#include "model/pack/read.h"
#include "model/pack/writing/arrangements.h"
#include "model/pack/writing/merged_json.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::pack {

using content::Value;

namespace {

class PackWriter {
public:
    explicit PackWriter(const Shipment& shipment)
        : m_shipment(shipment), m_content(shipment.content), m_format(content::formatUsedBy(shipment.content))
    {
    }

    Files files() &&
    {
        std::vector<Value> mods;
        std::vector<Value> needed;
        std::vector<std::string> arrangements = arrangementsOf(m_shipment);
        for (int mod = 0; mod < std::ssize(m_content.mods); ++mod) {
            if (m_shipment.holds(mod))
                mods.push_back(addMod(m_content.mods[mod], std::move(arrangements[mod])));
            else
                needed.push_back(identityOf(m_content.mods[mod]));
        }
        // The images of a mod that is left out are in its own pack, under the same names.
        const auto hasImage = [this](const content::Icon& icon) {
            return !m_shipment.holds(icon.mod) || m_files.contains(imageName(m_content, icon));
        };
        const Value manifest = Value::ofMap({
            {"format", Value::ofInteger(m_format)},
            {"mods", Value::ofList(std::move(mods))},
            {"built_on", Value::ofList(std::move(needed))},
            {"content", add(contentName, content::toJsonText(contentJson(m_content, hasImage)))},
            {"layout", add(layoutName, content::toJsonText(
                                           layoutJson(picture::describe(m_shipment.picture, m_content), m_format)))},
            {"translations", add(translationsName, content::toJsonText(translationsJson(m_content)))},
        });
        add(manifestName, content::toJsonText(manifest, 2) + '\n');
        return std::move(m_files);
    }

private:
    static Value identityOf(const content::Mod& mod)
    {
        return Value::ofMap({{"id", Value::ofText(mod.id)},
                             {"name", Value::ofText(mod.name)},
                             {"version", Value::ofText(mod.version)}})
            .with("translations", translationsJson(mod));
    }

    Value add(const std::string& name, std::string bytes)
    {
        m_files[name] = std::move(bytes);
        return Value::ofText(name);
    }

    Value addMod(const content::Mod& mod, std::string arrangement)
    {
        std::vector<Value> parts;
        const int format = content::formatUsedBy(mod);
        for (std::string& part : writeEntries(*mod.files, format))
            parts.push_back(add(entriesName(mod.id, static_cast<int>(parts.size()) + 1), std::move(part)));
        return identityOf(mod)
            .with("format", m_format > 1 ? Value::ofInteger(format) : Value())
            .with("entries", Value::ofList(std::move(parts)))
            .with("arrangement", add(arrangementName(mod.id), std::move(arrangement)))
            .with("icons", addIcons(mod));
    }

    Value addIcons(const content::Mod& mod)
    {
        std::vector<Value> icons;
        // The editor keeps the icons that an undo may bring back, so the assets can be more than the mod names.
        for (const std::string& path : content::iconPathsOf(*mod.files)) {
            const auto asset = mod.files->assets->find(path);
            if (asset == mod.files->assets->end() || !asset->second.bytes)
                continue;
            Value icon = Value::ofMap(
                {{"path", Value::ofText(path)}, {"file", add(iconName(mod.id, path), *asset->second.bytes)}});
            if (std::string png = pngOf(asset->second); !png.empty())
                icon = icon.with("image", add(imageName(mod.id, path), std::move(png)));
            icons.push_back(std::move(icon));
        }
        return Value::ofList(std::move(icons));
    }

    std::string pngOf(const content::Asset& icon) const
    {
        const bool draws = m_shipment.rasterise && icon.status == content::Asset::Status::Loaded;
        return draws && !m_shipment.stop.isRequested() ? m_shipment.rasterise(icon.bytes) : "";
    }

    const Shipment& m_shipment;
    const content::Content& m_content;
    int m_format;
    Files m_files;
};

} // namespace

bool Shipment::holds(int mod) const
{
    return mods.empty() || std::ranges::find(mods, mod) != mods.end();
}

Result<void> Shipment::refuseErrors() const
{
    for (const std::span<const content::Diagnostic> found : {problems, std::span(content.problems)}) {
        if (const auto error = std::ranges::find_if(found, &content::Diagnostic::isError); error != found.end())
            return fail(fmt::format("mods with errors cannot be exported; the first is {}", content::toLine(*error)));
    }
    return {};
}

Result<std::string> write(const Shipment& shipment)
{
    auto bytes = shipment.refuseErrors().and_then([&] { return zipFiles(PackWriter(shipment).files()); });
    if (!bytes)
        return bytes;
    // The reader alone knows the limits, and a pack that no game would load must not leave the editor.
    if (const content::ModPointer first = read(*bytes, "pack").front(); !first->problems.empty())
        return fail(fmt::format("these mods do not fit in one pack: {}", first->problems.front().message));
    return bytes;
}

} // namespace espalier::pack
