#include "model/base/file_names.h"

#include "model/base/case_folding.h"

#include <algorithm>
#include <array>

namespace espalier {
namespace {

std::string_view beforeFirstDot(std::string_view name)
{
    return name.substr(0, name.find('.'));
}

/// With any extension, as in `NUL.txt`.
bool isDeviceName(std::string_view name)
{
    constexpr auto devices = std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
    constexpr auto ports =
        std::to_array<std::string_view>({"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"});
    std::string stem = foldAlphabets(beforeFirstDot(name));
    stem.erase(stem.find_last_not_of(' ') + 1);
    if (stem.starts_with("com") || stem.starts_with("lpt"))
        return std::ranges::count(ports, std::string_view(stem).substr(3)) > 0;
    return std::ranges::count(devices, stem) > 0;
}

} // namespace

bool isPortableName(std::string_view name)
{
    const auto isForbidden = [](char c) {
        return static_cast<unsigned char>(c) < ' ' ||
               std::string_view(R"(<>:"/\|?*)").find(c) != std::string_view::npos;
    };
    return !name.empty() && !name.ends_with('.') && !name.ends_with(' ') && std::ranges::none_of(name, isForbidden) &&
           !isDeviceName(name);
}

std::string portableStem(std::string_view id)
{
    std::string stem(id);
    return isDeviceName(id) ? stem.insert(beforeFirstDot(id).size(), "_") : stem;
}

std::string speltLike(std::string_view path, std::span<const std::string> present)
{
    if (std::ranges::count(present, path) > 0)
        return std::string(path);
    // The whole path first, and then ever less of it.
    for (std::size_t length = path.size(); length != 0 && length != std::string_view::npos;
         length = path.rfind('/', length - 1)) {
        const std::string start = foldAlphabets(path.substr(0, length));
        for (const std::string& other : present) {
            const bool endsThere = other.size() == length || (other.size() > length && other[length] == '/');
            if (endsThere && foldAlphabets(std::string_view(other).substr(0, length)) == start)
                return other.substr(0, length).append(path.substr(length));
        }
    }
    return std::string(path);
}

} // namespace espalier
