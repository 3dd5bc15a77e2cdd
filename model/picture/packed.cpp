#include "model/picture/packed.h"

namespace espalier::picture {

// Each number takes as many bytes as it needs at seven bits a byte; the eighth says that more follow.

std::string packArrangement(const layout::Arrangement& arrangement, bool awaitsSearch)
{
    std::string bytes;
    const auto put = [&](std::size_t number) {
        for (; number >= 0x80; number >>= 7)
            bytes += static_cast<char>(number | 0x80);
        bytes += static_cast<char>(number);
    };
    put(awaitsSearch);
    put(arrangement.places.size());
    for (const layout::Place& place : arrangement.places) {
        put(place.row);
        put(place.slot);
    }
    put(arrangement.routes.size());
    for (const layout::Route& route : arrangement.routes) {
        put(route.bundle + 1);
        put(route.runs.size());
        for (const layout::Run& run : route.runs) {
            put(run.row);
            put(run.x);
        }
    }
    bytes.shrink_to_fit();
    return bytes;
}

Unpacked unpackArrangement(std::string_view bytes)
{
    auto next = bytes.begin();
    const auto take = [&] {
        int number = 0;
        for (int shift = 0, byte = 0x80; (byte & 0x80) != 0; shift += 7) {
            byte = static_cast<unsigned char>(*next++);
            number |= (byte & 0x7f) << shift;
        }
        return number;
    };
    Unpacked unpacked{.awaitsSearch = take() != 0};
    unpacked.arrangement.places.resize(take());
    for (layout::Place& place : unpacked.arrangement.places)
        place = {take(), take()};
    unpacked.arrangement.routes.resize(take());
    for (layout::Route& route : unpacked.arrangement.routes) {
        route.bundle = take() - 1;
        route.runs.resize(take());
        for (layout::Run& run : route.runs)
            run = {take(), take()};
    }
    return unpacked;
}

} // namespace espalier::picture
