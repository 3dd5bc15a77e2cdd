#include "model/layout/search.h"

#include "model/layout/anneal.h"
#include "model/layout/bundling.h"
#include "model/layout/fold.h"

namespace espalier::layout {
namespace {

std::int64_t squareRoot(std::int64_t number)
{
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 30; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= number ? bit : 0;
    return root;
}

/// With room to spare at the sides for the search to use.
int frameFor(const Structure& structure, const Spread& spread)
{
    const std::int64_t wanted = spread.width / slotParts * T(ROOM, 12) / 10 + 9;
    return static_cast<int>(std::min<std::int64_t>(structure.slotLimit(), wanted | 1));
}

} // namespace

std::int64_t workFor(int size, Effort effort)
{
    if (effort == Effort::Quick)
        return std::int64_t{T(QUICK, 10'000)} * size;
    return std::min<std::int64_t>(T(WORK, 12'000) * std::int64_t{size} * squareRoot(size), 6'000'000'000);
}

Arrangement searchTree(const Structure& structure, std::int64_t work, const std::stop_token& stop)
{
    const Plan bundled = bundleAfresh(structure);
    const Pins pins(structure.skillCount());
    const bool isRooted =
        std::ranges::all_of(structure.order, [&](int skill) { return structure.linksTo(skill).size() < 2; });

    std::optional<Board> best;
    std::int64_t spent = 0;
    for (int variant = 0; variant == 0 || (spent < work / T(STARTS, 20) && best->score().crossings > 0); ++variant) {
        const Spread spread = spreadOut(structure, variant);
        const int slots = frameFor(structure, spread);
        Plan plan = fold(spread, bundled, slots, isRooted ? Folding::Snaking : Folding::Interleaved);
        const std::int64_t setup = Board::setupWork(plan, slots);
        if (setup > mostSetupWork && !best)
            return arrangementOf(structure, plan);
        spent += setup + 1000 * (structure.skillCount() + sizeOf(structure.links));
        if (setup > mostSetupWork)
            break;
        Board board(structure, std::move(plan), slots);
        board.scoreAll();
        if (!best || Prices{}.of(board.score()) < Prices{}.of(best->score()))
            best.emplace(std::move(board));
    }
    const Outcome outcome =
        anneal(*best, pins, Focus::all(structure), {work, T(HEAT, 200), static_cast<std::uint64_t>(1 + runSeed)}, stop);
    return arrangementOf(structure, outcome.plan);
}

} // namespace espalier::layout
