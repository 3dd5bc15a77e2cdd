#pragma once

#include "model/layout/arrangement.h"

#include <string>

/// An arrangement in a few bytes a skill. The bytes never leave the process.
namespace espalier::picture {

struct Unpacked {
    layout::Arrangement arrangement;
    bool awaitsSearch = false;
};

std::string packArrangement(const layout::Arrangement& arrangement, bool awaitsSearch);
Unpacked unpackArrangement(std::string_view bytes);

} // namespace espalier::picture
