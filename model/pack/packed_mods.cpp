#include "model/pack/packed_mods.h"

#include "model/content/format.h"
#include "model/content/limits.h"
#include "model/content/text.h"
#include "model/pack/entries_json.h"
#include "model/pack/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::pack {

using content::Code;
using content::SourceMod;
using content::Value;

namespace {

class PackReader {
public:
    PackReader(const FileSource& source, std::string path)
        : m_source(source), m_valuesLeft(static_cast<std::int64_t>(limits::aliasedValues + 2 * source.givenBytes())),
          m_path(std::move(path))
    {
    }

    OrRefusal<std::vector<content::ModPointer>> readMods()
    {
        const auto manifest = readManifest();
        if (!manifest)
            return tl::unexpected(manifest.error());

        std::vector<content::ModPointer> mods;
        for (const Value& listing : (*manifest)["mods"].items()) {
            SourceMod mod{.form = SourceMod::Form::Pack, .folder = m_path};
            const auto filled =
                readEntries(listing, mod).and_then([&] { return readArrangement(listing, mod); }).and_then([&] {
                    return readIcons(listing, mod);
                });
            if (!filled)
                return tl::unexpected(filled.error());
            mods.push_back(std::make_shared<const SourceMod>(std::move(mod)));
        }
        if (mods.empty())
            return refuse(Code::BadValue, "the pack lists no mods", manifestName);
        return mods;
    }

private:
    OrRefusal<std::string> readBytes(const std::string& name)
    {
        // A file costs something even when it is empty, because a manifest may name it any number of times.
        constexpr std::size_t valuesPerFile = 32;
        const std::size_t size = std::min(m_source.sizeOf(name), limits::fileBytes);
        m_valuesLeft -= static_cast<std::int64_t>(valuesPerFile + size / limits::bytesPerValue);
        if (m_valuesLeft < 0)
            return refuse(Code::Limit, "the pack unpacks to more values than are allowed for its size");
        return m_source.read(name);
    }

    OrRefusal<Value> readObject(const std::string& name)
    {
        return readBytes(name).and_then([&](const std::string& json) { return readJson(name, json, m_valuesLeft); });
    }

    OrRefusal<Value> readManifest()
    {
        if (m_source.sizeOf(manifestName) == 0)
            return refuse(Code::Syntax, fmt::format("this zip is no Espalier pack: it has no {}", manifestName));
        auto manifest = readObject(manifestName);
        if (!manifest)
            return manifest;
        const std::int64_t written = (*manifest)["format"].toInteger().value_or(0);
        if (written < 1)
            return refuse(Code::BadValue, "this zip is no Espalier pack: its manifest has no 'format'", manifestName);
        if (written > content::currentFormat)
            return refuse(Code::NewerFormat,
                          fmt::format("the pack has format {}, and this version of Espalier reads up to format {}; "
                                      "get a newer version",
                                      written, content::currentFormat),
                          manifestName);
        m_format = written;
        return manifest;
    }

    OrRefusal<void> readEntries(const Value& listing, SourceMod& mod)
    {
        const auto format =
            static_cast<int>(std::clamp<std::int64_t>(listing["format"].toInteger().value_or(m_format), 1, m_format));
        for (const Value& name : listing["entries"].items()) {
            const auto sections = readObject(name.text());
            if (!sections)
                return tl::unexpected(sections.error());
            for (const content::Member& section : sections->members())
                m_entries += std::ssize(section.value.items());
            if (m_entries > limits::entries)
                return refuse(Code::Limit, fmt::format("the pack has more than {} entries", limits::entries));
            mod.files.push_back(
                std::make_shared<const content::SourceFile>(toSourceFile(name.text(), *sections, format)));
        }
        if (mod.files.empty())
            return refuse(Code::BadValue,
                          fmt::format("the mod {} has no 'entries'", content::inQuotes(listing["id"].text())),
                          manifestName);
        return {};
    }

    OrRefusal<void> readArrangement(const Value& listing, SourceMod& mod)
    {
        if (listing["arrangement"].isNothing())
            return {};
        return readBytes(listing["arrangement"].text()).map([&](std::string text) {
            mod.arrangement = std::make_shared<const std::string>(std::move(text));
        });
    }

    OrRefusal<void> readIcons(const Value& listing, SourceMod& mod)
    {
        content::Assets assets;
        for (const Value& icon : listing["icons"].items()) {
            auto bytes = readBytes(icon["file"].text());
            if (!bytes)
                return tl::unexpected(bytes.error());
            assets[icon["path"].text()].bytes = std::make_shared<const std::string>(std::move(*bytes));
        }
        mod.assets = std::make_shared<const content::Assets>(std::move(assets));
        return {};
    }

    const FileSource& m_source;
    std::int64_t m_valuesLeft; ///< a zip can multiply values as YAML's aliases do, so the same limit holds
    std::int64_t m_entries = 0;
    std::int64_t m_format = 1;
    std::string m_path;
};

} // namespace

content::ModPointer refusedMod(const Refusal& refusal, const std::string& path)
{
    SourceMod mod{.form = SourceMod::Form::Pack, .folder = path};
    mod.problems.push_back({.code = refusal.code,
                            .message = refusal.message,
                            .file = refusal.member.empty() ? path : mod.pathOf({.name = refusal.member}),
                            .line = std::max(refusal.line, 1),
                            .column = 1});
    return std::make_shared<const SourceMod>(std::move(mod));
}

std::vector<content::ModPointer> readMods(const FileSource& source, const std::string& path)
{
    auto mods = PackReader(source, path).readMods();
    return mods ? std::move(*mods) : std::vector{refusedMod(mods.error(), path)};
}

} // namespace espalier::pack
