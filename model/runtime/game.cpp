#include "model/runtime/game.h"

#include "model/check/skills/cycles.h"
#include "model/pack/names.h"
#include "model/pack/packed_mods.h"

#ifdef ESPALIER_HAS_LIBZIP
#include "model/pack/archive.h"
#endif

#include <set>

namespace espalier::runtime {

namespace {

pack::OrRefusal<pack::FileSourcePointer> openZip([[maybe_unused]] std::string&& bytes)
{
#ifdef ESPALIER_HAS_LIBZIP
    auto owned = std::make_shared<const std::string>(std::move(bytes));
    return pack::Archive::open(*owned).map([&](pack::Archive archive) {
        // An archive borrows its bytes, so its deleter keeps them alive.
        return pack::FileSourcePointer(new pack::Archive(std::move(archive)),
                                       [owned](const pack::Archive* unused) { delete unused; });
    });
#else
    return pack::refuse(content::Code::Syntax,
                        "this runtime was built without libzip; unzip the pack and load its files");
#endif
}

/// A game hands these bytes to its own decoder, so a stranger's pack must not slip in a huge image.
bool isIconPng(std::string_view bytes)
{
    using namespace std::string_view_literals;
    static_assert(pack::iconSide == 0x80);
    return bytes.starts_with("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x80\0\0\0\x80"sv);
}

/// One on each line.
std::string errorsOf(const content::Content& content)
{
    std::string errors;
    // Each pack passed every check when it was exported, but two add-ons can close a cycle between them.
    for (const auto& problems : {content.problems, check::findCycles(progress::Rulebook(content)).problems}) {
        for (const content::Diagnostic& problem : problems) {
            if (problem.isError())
                errors += (errors.empty() ? "" : "\n") + content::toLine(problem);
        }
    }
    return errors;
}

} // namespace

struct Game::OpenedPack {
    std::string name;
    pack::OrRefusal<pack::FileSourcePointer> source;

    std::vector<content::ModPointer> readMods() const
    {
        return source ? pack::readMods(**source, name) : std::vector{pack::refusedMod(source.error(), name)};
    }
};

Result<Game> Game::loadUnpacked(std::vector<UnpackedPack> packs)
{
    std::vector<OpenedPack> opened;
    opened.reserve(packs.size());
    for (auto& [name, files, zipBytes] : packs)
        opened.push_back({std::move(name), pack::openUnpacked(std::move(files), zipBytes)});
    return merge(opened);
}

Result<Game> Game::load(std::vector<PackFile> packs)
{
    std::vector<OpenedPack> opened;
    opened.reserve(packs.size());
    for (auto& [name, bytes] : packs)
        opened.push_back({std::move(name), openZip(std::move(bytes))});
    return merge(opened);
}

Result<Game> Game::merge(std::span<const OpenedPack> packs)
{
    if (packs.empty())
        return fail("no pack was given");

    Game game;
    std::vector<content::ModPointer> mods;
    std::set<std::string> ids;
    for (const OpenedPack& opened : packs) {
        for (content::ModPointer& mod : opened.readMods()) {
            if (const std::string id = content::headerOf(*mod).id; id.empty() || ids.insert(id).second) {
                game.m_sources[mod.get()] = opened.source.value_or(nullptr);
                mods.push_back(std::move(mod));
            }
        }
    }

    game.m_content = std::make_shared<const content::Content>(content::merge(mods));
    if (std::string errors = errorsOf(*game.m_content); !errors.empty())
        return fail(std::move(errors));
    game.m_picture = picture::open(*game.m_content, picture::Effort::Best);
    return game;
}

std::string Game::imageOf(const content::Icon& icon) const
{
    const std::string name = pack::imageName(*m_content, icon);
    if (name.empty())
        return {};
    std::string bytes = m_sources.at(m_content->mods[icon.mod].files.get())->read(name).value_or("");
    return isIconPng(bytes) ? bytes : std::string();
}

} // namespace espalier::runtime
