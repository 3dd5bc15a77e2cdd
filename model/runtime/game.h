#pragma once

#include "model/pack/archive.h"
#include "model/picture/picture.h"

namespace espalier::runtime {

struct PackFile {
    std::string name; ///< for messages
    std::string bytes;
};

/// A base pack and its add-ons, merged and laid out as the editor shows that stack of mods.
class Game {
public:
    /// A mod that an earlier pack holds too is taken from there. Fails with every error, one on each line.
    static Result<Game> load(std::vector<PackFile> packs);

    Game(Game&&) = default;
    Game& operator=(Game&&) = default;

    const content::ContentPointer& content() const { return m_content; }
    const picture::Picture& picture() const { return m_picture; }

    /// A PNG of pack::iconSide pixels; empty if there is none. Not for two threads at once.
    std::string imageOf(const content::Icon& icon) const;

private:
    Game() = default;

    std::vector<PackFile> m_packs;
    std::map<const content::SourceMod*, std::shared_ptr<const pack::Archive>> m_archives; ///< on those packs' bytes
    content::ContentPointer m_content;
    picture::Picture m_picture;
};

} // namespace espalier::runtime
