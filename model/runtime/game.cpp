#include "model/runtime/game.h"

#include "model/check/cycles.h"
#include "model/pack/names.h"
#include "model/pack/read.h"
#include "model/pack/write.h"

#include <set>

namespace espalier::runtime {

namespace {

/// A game hands these bytes to its own decoder, so a stranger's pack must not slip in a huge image.
bool isIconPng(std::string_view bytes)
{
    using namespace std::string_view_literals;
    static_assert(pack::iconSide == 0x80);
    return bytes.starts_with("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x80\0\0\0\x80"sv);
}

} // namespace

Result<Game> Game::load(std::vector<PackFile> packs)
{
    if (packs.empty())
        return fail("no pack was given");
    Game game;
    game.m_packs = std::move(packs);

    std::vector<content::ModPointer> mods;
    std::set<std::string> ids;
    for (const PackFile& file : game.m_packs) {
        auto opened = pack::Archive::open(file.bytes);
        const auto archive = opened ? std::make_shared<const pack::Archive>(std::move(*opened)) : nullptr;
        for (content::ModPointer& mod : pack::read(file.bytes, file.name)) {
            if (const std::string id = content::headerOf(*mod).id; id.empty() || ids.insert(id).second) {
                game.m_archives[mod.get()] = archive;
                mods.push_back(std::move(mod));
            }
        }
    }

    game.m_content = std::make_shared<const content::Content>(content::merge(mods));
    std::string errors;
    // Each pack passed every check when it was exported, but two add-ons can close a cycle between them.
    for (const auto& problems :
         {game.m_content->problems, check::findCycles(progress::Rulebook(*game.m_content)).problems}) {
        for (const content::Diagnostic& problem : problems) {
            if (problem.isError())
                errors += (errors.empty() ? "" : "\n") + content::toLine(problem);
        }
    }
    if (!errors.empty())
        return fail(std::move(errors));
    game.m_picture = picture::open(*game.m_content, picture::Effort::Best);
    return game;
}

std::string Game::imageOf(const content::Icon& icon) const
{
    const std::string name = pack::imageName(*m_content, icon);
    if (name.empty())
        return {};
    std::string bytes = m_archives.at(m_content->mods[icon.mod].files.get())->read(name).value_or("");
    return isIconPng(bytes) ? bytes : std::string();
}

} // namespace espalier::runtime
