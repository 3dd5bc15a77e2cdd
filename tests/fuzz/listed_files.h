#pragma once

#include "model/pack/files.h"

namespace espalier::test {

/// The files of a fuzzer's input, each of which follows a line `--- name`.
inline pack::Files listedFiles(std::string_view input)
{
    constexpr std::string_view marker = "\n--- ";
    pack::Files files;
    for (std::size_t at = input.find(marker); at != std::string_view::npos;) {
        const std::size_t start = at + marker.size();
        at = input.find(marker, start);
        const std::string_view part = input.substr(start, at - start);
        if (const std::size_t nameEnd = part.find('\n'); nameEnd != std::string_view::npos)
            files[std::string(part.substr(0, nameEnd))] = part.substr(nameEnd + 1);
    }
    return files;
}

} // namespace espalier::test
