#include "editor/spelllab/combinations/combination_listing.h"

#include "model/spell/combinations/row_filter.h"
#include "model/stats/replay.h"

#include <algorithm>

namespace espalier::editor {
namespace {

stats::Sheet sheetOfBuild(const content::ContentPointer& content, std::string_view id)
{
    const int build = content->find(content::Kind::Build, id);
    if (build == content::none)
        return stats::Sheet(*content);
    progress::Progress player(content);
    stats::replay(player, content->builds[build]);
    return stats::Sheet(player);
}

std::vector<int> statsWithIds(const content::Content& content, std::span<const std::string> ids)
{
    std::vector<int> found;
    found.reserve(ids.size());
    for (const std::string& id : ids)
        found.push_back(content.find(content::Kind::Stat, id));
    return found;
}

void sortListedRows(CombinationListing& listing)
{
    const CombinationQuery& query = listing.query;
    switch (query.sortColumn) {
    case CombinationColumn::Bar:
        spell::sortByBar(*listing.all, listing.rows, query.order);
        break;
    case CombinationColumn::Keys:
        spell::sortByPresses(*listing.all, listing.rows, query.order);
        break;
    case CombinationColumn::Spell:
        spell::sortBySpell(*listing.all, listing.rows, query.order);
        break;
    case CombinationColumn::Stat:
        if (const int stat = listing.content->find(content::Kind::Stat, query.sortStat); stat != content::none)
            spell::sortByStat(*listing.all, listing.rows, stat, query.order);
        break;
    case CombinationColumn::Beater:
        spell::sortByBeater(listing.dominance->beaters, listing.rows, query.order);
        break;
    }
}

} // namespace

ListingPointer listCombinations(content::ContentPointer content, const CombinationQuery& query,
                                const ListingPointer& earlier, const StopToken& stop)
{
    CombinationListing listing{.content = std::move(content), .query = query};
    const spell::ExploreOptions options{.stop = stop};
    const bool sameCasts = earlier && earlier->content == listing.content && earlier->query.listsSameCasts(query);
    listing.all = sameCasts ? earlier->all
                            : std::make_shared<const spell::Combinations>(sheetOfBuild(listing.content, query.build),
                                                                          query.mode, options);
    listing.dominance = sameCasts && earlier->query.lessIsBetter == query.lessIsBetter
                            ? earlier->dominance
                            : std::make_shared<const spell::Dominance>(spell::findDominance(
                                  *listing.all, statsWithIds(*listing.content, query.lessIsBetter), options));
    if (stop.isRequested())
        return nullptr;

    listing.rows = spell::rowsMatching(*listing.all, query.filter);
    if (query.show == CombinationQuery::Show::Spells)
        std::erase_if(listing.rows, [&](int row) { return listing.all->spellAt(row) < 0; });
    else if (query.show == CombinationQuery::Show::Beaten && listing.hasStats())
        std::erase_if(listing.rows, [&](int row) { return listing.dominance->beaters[row] < 0; });

    if (listing.hasStats()) {
        const std::span<const int> varying = listing.all->varyingStats();
        const int asked = listing.content->find(content::Kind::Stat, query.plottedStat);
        listing.plottedStat = std::ranges::binary_search(varying, asked) ? asked : varying.front();
        listing.spreads = spell::spreadsOf(*listing.all, listing.rows, listing.plottedStat);
    }
    sortListedRows(listing);
    return std::make_shared<const CombinationListing>(std::move(listing));
}

} // namespace espalier::editor
