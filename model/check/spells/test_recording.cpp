#include "model/check/spells/test_recording.h"

#include "model/check/builds/recording.h"
#include "model/stats/cast_stats.h"

#include <algorithm>

namespace espalier::check {

content::Value withCastStats(const content::Value& test, int mod, const progress::Progress& player,
                             std::span<const int> bar, int spell)
{
    const Recording recording(player, mod);
    stats::CastStats cast{stats::Sheet(recording.buyer())};
    std::vector<int> seenBar(bar.size());
    std::ranges::transform(bar, seenBar.begin(),
                           [&](int element) { return recording.indexOf(content::Kind::Element, element); });
    std::erase(seenBar, content::none);
    const content::Value expected =
        recording.expect(cast.varying(), cast.of(seenBar, recording.indexOf(content::Kind::Spell, spell)));
    return expected.isNothing()
               ? test
               : test.with("take", recording.take()).with("have", recording.have()).with("expect", expected);
}

} // namespace espalier::check
