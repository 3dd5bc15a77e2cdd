#include <model/progress/progress.h>
#include <model/runtime/game.h>

#include <fstream>
#include <iterator>

int main(int count, char** arguments)
{
    if (count != 2)
        return 2;
    std::ifstream file(arguments[1], std::ios::binary);
    const auto game = espalier::runtime::Game::load({{arguments[1], {std::istreambuf_iterator<char>(file), {}}}});
    return game && espalier::progress::Progress(game->content()).grant(0).empty() ? 0 : 1;
}
