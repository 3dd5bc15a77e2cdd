#include "model/pack/archive.h"
#include "model/progress/progress.h"
#include "model/runtime/game.h"
#include "tests/fuzz/listed_files.h"

using namespace espalier;

namespace {

/// Random changes to a zip die at its checksums. So an input lists files, each after a line `--- name`, which are
/// zipped here. The file `!` is not zipped: every three of its bytes change one of the zip's, counted from the end.
std::string zipOf(std::string_view input)
{
    pack::Files files = test::listedFiles(input);
    const std::string changes = files["!"];
    files.erase("!");

    std::string zip = pack::zipFiles(files).value_or(std::string(input));
    for (std::size_t at = 0; at + 2 < changes.size() && !zip.empty(); at += 3) {
        const std::size_t back =
            static_cast<unsigned char>(changes[at]) << 8 | static_cast<unsigned char>(changes[at + 1]);
        zip[zip.size() - 1 - back % zip.size()] = changes[at + 2];
    }
    return zip;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const auto game = runtime::Game::load({{"fuzz.espack", zipOf({data, size})}});
    if (!game)
        return 0;
    progress::Progress player(game->content());
    for (int skill = 0; skill < std::ssize(game->content()->skills); ++skill) {
        player.unlock(skill);
        game->imageOf(game->content()->skills[skill].icon);
    }
    return 0;
}
