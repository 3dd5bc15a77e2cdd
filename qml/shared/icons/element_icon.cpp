#include "qml/shared/icons/element_icon.h"

#include "model/spell/element_look.h"
#include "qml/shared/thread_cache.h"

namespace espalier::painting {

IconBytes iconOfElement(const content::Content& content, int element, std::string_view name)
{
    static ThreadCache<std::pair<std::uint32_t, QByteArray>, IconBytes> caches(4096);

    if (IconBytes own = content.bytesOf(content.elements[element].icon))
        return own;
    auto& drawn = caches.local();
    const spell::ElementLook look = spell::lookOf(content.elements[element], name);
    const std::pair key(look.color, QByteArray::fromStdString(look.letters));
    if (const IconBytes* known = drawn.object(key))
        return *known;
    IconBytes svg = std::make_shared<const std::string>(spell::svgOfLook(look));
    drawn.insert(key, new IconBytes(svg));
    return svg;
}

} // namespace espalier::painting
