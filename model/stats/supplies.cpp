#include "model/stats/supplies.h"

#include "model/progress/rulebook.h"
#include "model/stats/stat_graph.h"

#include <algorithm>

namespace espalier::stats {

bool isAskedFor(const content::Content& content, std::string_view name)
{
    const progress::Rulebook rules(content);
    return rules.findPool(name) != content::none || std::ranges::binary_search(rules.counters(), name) ||
           std::ranges::any_of(content.stats, [&](const content::Stat& stat) { return followsCounter(stat, name); });
}

} // namespace espalier::stats
