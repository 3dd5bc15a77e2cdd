// Uses each header that docs/packs.md names.
#include <model/content/value_json.h>
#include <model/progress/cheapest_path.h>
#include <model/progress/description.h>
#include <model/progress/progress.h>
#include <model/progress/saved_progress.h>
#include <model/runtime/game.h>
#include <model/spell/from_content.h>
#include <model/spell/spellbar.h>
#include <model/stats/build_code.h>
#include <model/stats/cast_stats.h>
#include <model/stats/replay.h>
#include <model/stats/sheet.h>
#include <model/stats/stat_text.h>

#include <fstream>
#include <iostream>
#include <iterator>

#if __has_include(<model/content/fields/reader.h>)
#error "a header that no game needs is installed"
#endif

using namespace espalier;

int main(int count, char** arguments)
{
    if (count != 2)
        return 2;
    std::ifstream file(arguments[1], std::ios::binary);
    const auto game = runtime::Game::load({{arguments[1], {std::istreambuf_iterator<char>(file), {}}}});
    if (!game)
        return 1;
    const content::Content& content = *game->content();

    progress::Progress player(game->content());
    const bool granted = player.grant(0).empty();
    std::cout << progress::descriptionAt(content.skills.front(), 1) << '\n'
              << content::toJsonText(progress::save(player)) << '\n';

    for (const int skill : progress::cheapestPath(player, 1).takes)
        std::cout << stats::take(player, {skill}) << '\n';
    stats::CastStats castStats{stats::Sheet(player)};
    std::cout << stats::valueText(content.stats.front(), castStats.of({}, content::none).front()) << '\n'
              << stats::buildCodeOf(player) << '\n';

    spell::Spellbar spellbar(spell::tableOf(content), spell::timingOf(content.spellbar));
    spellbar.unlockAll();
    return granted && spellbar.press(0) && game->picture().tree(0)->width > 0 ? 0 : 1;
}
