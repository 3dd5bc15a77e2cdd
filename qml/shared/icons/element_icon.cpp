#include "qml/shared/icons/element_icon.h"

#include "model/spell/element_look.h"

#include <QThreadStorage>

#include <map>

namespace espalier::painting {

IconBytes iconOfElement(const content::Content& content, int element, std::string_view name)
{
    constexpr std::size_t mostKept = 4096;
    static QThreadStorage<std::map<std::pair<std::uint32_t, std::string>, IconBytes>> drawnByThread;

    if (IconBytes own = content.bytesOf(content.elements[element].icon))
        return own;
    auto& drawn = drawnByThread.localData();
    if (drawn.size() >= mostKept)
        drawn.clear();
    const spell::ElementLook look = spell::lookOf(content.elements[element], name);
    IconBytes& svg = drawn[{look.color, look.letters}];
    if (!svg)
        svg = std::make_shared<const std::string>(spell::svgOfLook(look));
    return svg;
}

} // namespace espalier::painting
