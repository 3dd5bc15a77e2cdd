#pragma once

#include "model/pack/writing/write.h"

#include <unordered_map>

namespace espalier::pack {

/// The images of the last export, so that the next draws only the icons that have changed. For one export at a time.
class ImageMemory {
public:
    /// Starts an export. The result must not outlive this.
    Rasteriser around(Rasteriser draw);

private:
    /// By the bytes of the icon.
    using Images = std::unordered_map<std::string, std::string>;

    Images m_earlier;
    Images m_latest;
};

} // namespace espalier::pack
