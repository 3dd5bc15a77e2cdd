#pragma once

#include "model/pack/files.h"
#include "model/picture/picture.h"

namespace espalier::pack {
class FileSource;
}

namespace espalier::runtime {

/// A pack as it was exported: a zip.
struct PackFile {
    std::string name; ///< for messages
    std::string bytes;
};

/// A pack that the game has unzipped itself.
struct UnpackedPack {
    std::string name; ///< for messages
    pack::Files files;
    /// The zip's size, if it is known. It then bounds the pack's values, as it does when the runtime unzips.
    std::size_t zipBytes = 0;
};

/// A base pack and its add-ons, merged and laid out as the editor shows that stack of mods.
class Game {
public:
    /// A mod that an earlier pack holds too is taken from there. Fails with every error, one on each line.
    static Result<Game> loadUnpacked(std::vector<UnpackedPack> packs);
    /// The same for zips. Always fails in a runtime that was built without libzip.
    static Result<Game> load(std::vector<PackFile> packs);

    Game(Game&&) = default;
    Game& operator=(Game&&) = default;

    const content::ContentPointer& content() const { return m_content; }
    const picture::Picture& picture() const { return m_picture; }

    /// A PNG of 128 by 128 pixels; empty if there is none. Not for two threads at once.
    std::string imageOf(const content::Icon& icon) const;

private:
    struct OpenedPack;

    Game() = default;
    static Result<Game> merge(std::span<const OpenedPack> packs);

    std::map<const content::SourceMod*, std::shared_ptr<const pack::FileSource>> m_sources;
    content::ContentPointer m_content;
    picture::Picture m_picture;
};

} // namespace espalier::runtime
