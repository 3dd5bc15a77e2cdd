#include "model/pack/writing/image_memory.h"

#include <utility>

namespace espalier::pack {

Rasteriser ImageMemory::around(Rasteriser draw)
{
    // An export that was refused, or needed no images, forgets nothing.
    if (!m_latest.empty())
        m_earlier = std::exchange(m_latest, {});
    return [this, draw = std::move(draw)](const std::shared_ptr<const std::string>& icon) {
        m_latest.insert(m_earlier.extract(*icon));
        const auto known = m_latest.find(*icon);
        return (known != m_latest.end() ? known : m_latest.emplace(*icon, draw(icon)).first)->second;
    };
}

} // namespace espalier::pack
