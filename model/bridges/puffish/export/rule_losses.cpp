#include "model/bridges/puffish/export/rule_losses.h"

#include "model/bridges/puffish/export/passed_data.h"
#include "model/bridges/puffish/reading/category_files.h"
#include "model/content/text.h"

#include <fmt/core.h>

namespace espalier::bridges::puffish {

using content::Discipline;
using content::Kind;

void addRuleLosses(const content::Content& content, Losses& losses)
{
    losses.addAllButSkillTrees();
    losses.addFieldsBut(Kind::Skill, {"id",      "discipline", "name",         "description", "icon",     "cost",
                                      "ranks",   "requires",   "requires_any", "any_count",   "excludes", "min_spent",
                                      "tier",    "pin",        "data",         "neighbours",  "start",    "tags",
                                      "effects", "frame",      "size",         "aliases"});
    losses.addFieldsBut(Kind::Discipline,
                        {"id", "name", "icon", "slots", "rows", "pool", "budget", "tiers", "data", "shape", "direction",
                         "lines", "one_start", "link_rank", "description", "aliases"});
    for (const content::Tag& tag : content.tags) {
        if (tag.max)
            losses.add("'max' of tags is left out", tag.id);
        else if (!tag.data["puffish"].isMap() && content::localPart(tag.id) != noWayInTag)
            losses.add("tags are left out", tag.id);
    }
    for (const content::Stat& stat : content.stats) {
        if (attributeOf(stat).empty())
            losses.add("stats are left out until data.puffish.attribute is set", stat.id);
    }
    losses.addOtherPoolsAndTagCounts(noWayInTag);
    std::map<std::string_view, int> poolUsers;
    for (const Discipline& discipline : content.disciplines)
        ++poolUsers[discipline.pool];
    for (const Discipline& discipline : content.disciplines) {
        if (poolUsers[discipline.pool] > 1)
            losses.add("a 'pool' cannot be shared, so each category has points of its own", discipline.id);
        for (const content::Tier& tier : discipline.tiers) {
            losses.add("'tiers' lose their labels", discipline.id);
            if (!tier.needs.empty())
                losses.add("'needs' of tiers is left out", fmt::format("{} ({})", discipline.id, tier.id));
        }
    }
}

} // namespace espalier::bridges::puffish
