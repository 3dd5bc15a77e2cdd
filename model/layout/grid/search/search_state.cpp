#include "model/layout/grid/search/search_state.h"

#include <utility>

namespace espalier::layout {
namespace {

Span channelsOf(Span passed)
{
    return {passed.first - 1, passed.last};
}

} // namespace

SearchState::SearchState(const Dag& dag, const Solution& solution, GridSize gridSize, Anchors anchors)
    : m_dag(dag), m_start(solution), m_solution(solution), m_slots(gridSize.slots), m_rows(gridSize.rows),
      m_anchors(std::move(anchors)), m_channels(m_rows, m_slots), m_keptPlaces(m_solution.places),
      m_unfilled(m_rows / blockSize + 1), m_isMoved(m_solution.places.size()), m_notes(m_solution.bundles.size())
{
    for (int skill = 0; skill < dag.skillCount(); ++skill) {
        m_channels.skillAt(m_solution.places[skill]) = skill;
        if (!m_anchors.places.empty() && m_anchors.places[skill].isKnown())
            m_displaced += m_solution.places[skill].slot != m_anchors.places[skill].slot;
    }
    m_summaries.reserve(m_solution.bundles.size());
    for (int bundle = 0; bundle < sizeOf(m_solution.bundles); ++bundle) {
        const Span passed = m_summaries.emplace_back(summarise(m_solution.bundles[bundle])).passed;
        m_score.bends += m_summaries.back().score.bends;
        if (m_solution.bundles[bundle].isEmpty()) {
            m_spares.push_back(bundle);
            continue;
        }
        m_channels.placeTrunk(bundle, m_solution.bundles[bundle].trunk, passed);
        for (int block = (passed.first - 1) / blockSize; block <= passed.last / blockSize; ++block)
            m_unfilled[block].push_back(bundle);
    }
}

void SearchState::fill(Span channels)
{
    for (int block = channels.first / blockSize; !channels.isEmpty() && block <= channels.last / blockSize; ++block) {
        if (!m_unfilled[block].empty())
            fillBlock(block);
    }
}

void SearchState::fillBlock(int block)
{
    std::vector<Segment> segments;
    for (const int bundle : std::exchange(m_unfilled[block], {})) {
        const Span passed = m_start.rowsPassedBy(m_start.bundles[bundle]);
        const Span channels{std::max(passed.first - 1, block * blockSize),
                            std::min(passed.last, (block + 1) * blockSize - 1)};
        segments.clear();
        m_channels.maker().addSegments(m_start, bundle, passed, channels, segments);
        auto segment = segments.begin();
        for (int channel = channels.first; channel <= channels.last; ++channel) {
            if (segment != segments.end() && segment->channel == channel)
                m_channels.place(*segment++);
            else
                m_channels.place(channel, {m_start.bundles[bundle].xAt(channel), bundle});
        }
    }
    m_channels.keep();
}

std::int64_t SearchState::setupWork(const Solution& solution, int slots)
{
    const int rows = solution.rowCount();
    std::vector<std::int64_t> starting(rows + 1);
    std::vector<std::int64_t> ends(rows + 1);
    for (const Bundle& bundle : solution.bundles) {
        if (bundle.isEmpty())
            continue;
        const Span channels = channelsOf(solution.rowsPassedBy(bundle));
        ++starting[channels.first];
        --starting[channels.last + 1];
        for (const Side side : bothSides) {
            for (const int skill : bundle.ends[side])
                ++ends[solution.places[skill].row - side];
        }
    }
    std::int64_t work = std::int64_t{16} * rows * slots;
    std::int64_t present = 0;
    for (int channel = 0; channel < rows; ++channel) {
        present += starting[channel];
        work += present * (16 + ends[channel]);
    }
    return work;
}

Score SearchState::scoreOf(int bundle)
{
    const Summary& summary = m_summaries[bundle];
    fill(channelsOf(summary.passed));
    Score score = summary.score;
    for (int channel = summary.passed.first - 1; channel <= summary.passed.last; ++channel) {
        if (const Segment* segment = m_channels.findSegment(channel, bundle))
            score += {.crossings = m_channels.crossingsOf(*segment) + segment->crossroads,
                      .aesthetics = aestheticsOf(*segment)};
        else
            score.crossings += m_channels.crossingsOf(channel, {m_solution.bundles[bundle].xAt(channel), bundle});
    }
    return score;
}

void SearchState::scoreAll()
{
    m_score = {};
    m_isScored = true;
    for (int bundle = 0; bundle < sizeOf(m_solution.bundles); ++bundle)
        m_score += scoreOf(bundle);
    m_score.crossings /= 2;
    for (int skill = 0; skill < m_dag.skillCount(); ++skill)
        m_score.aesthetics += aestheticsOfSlot(skill, m_solution.places[skill].slot);
}

int SearchState::aestheticsOfSlot(int skill, int slot) const
{
    return std::abs(slot - m_slots / 2) * price::slotFromMiddle +
           (slot % 2 == 1 && m_dag.isNearlyCrowded(skill)) * price::oddSlot;
}

SearchState::Summary SearchState::summarise(const Bundle& bundle)
{
    Summary summary{m_solution.rowsPassedBy(bundle)};
    for (const int from : bundle.ends[Upper]) {
        const GridPosition parent = m_solution.places[from];
        const int firstRun = bundle.runAt(parent.row + 1);
        const int leaving = bundle.trunk[firstRun].x != centreOf(parent.slot);
        for (const int to : bundle.ends[Lower]) {
            const GridPosition child = m_solution.places[to];
            const int lastRun = bundle.runAt(child.row - 1);
            const int steps = leaving + lastRun - firstRun + (bundle.trunk[lastRun].x != centreOf(child.slot));
            summary.score.bends += 2 * (child.row == parent.row + 1 ? child.slot != parent.slot : steps);
            summary.score.length += child.row - parent.row;
        }
    }
    if (m_anchors.places.empty() && bundle.linkCount() == 1 &&
        m_dag.isChained(bundle.ends[Upper].front(), bundle.ends[Lower].front()))
        summary.score.kinks = summary.score.bends;
    summary.score.aesthetics = std::max(0, summary.passed.size()) * price::rowOfTrunk;
    m_channels.addWork(40 + 8 * bundle.linkCount());
    return summary;
}

void SearchState::touch(int bundle, Span channels)
{
    channels = {std::max(channels.first, 0), std::min(channels.last, m_rows - 2)};
    int& change = m_notes[bundle].change;
    if (change == none) {
        change = sizeOf(m_changes);
        m_changes.push_back({bundle, channels});
    }
    Span& known = m_changes[change].channels;
    known = {std::min(known.first, channels.first), std::max(known.last, channels.last)};
}

void SearchState::lift(int skill)
{
    if (int& cell = m_channels.skillAt(m_solution.places[skill]); cell == skill)
        cell = none;
    if (!m_isMoved[skill])
        m_moved.push_back(skill);
    m_isMoved[skill] = true;
}

void SearchState::put(int skill, GridPosition place)
{
    m_solution.places[skill] = place;
    m_channels.skillAt(place) = skill;
    const auto [top, bottom] = std::minmax(place.row, m_keptPlaces[skill].row);
    for (const Side side : bothSides) {
        for (const int link : m_dag.linksAt[side][skill])
            touch(m_solution.bundleOf[link], {top - side, bottom - side});
    }
}

Bundle& SearchState::edit(int bundle, Span channels)
{
    touch(bundle, channels);
    if (!std::exchange(m_notes[bundle].isSaved, true)) {
        if (m_savedCount == sizeOf(m_savedBundles))
            m_savedBundles.emplace_back();
        auto& [index, saved] = m_savedBundles[m_savedCount++];
        index = bundle;
        saved = m_solution.bundles[bundle];
    }
    return m_solution.bundles[bundle];
}

void SearchState::reassign(int link, int bundle)
{
    m_formerBundles.emplace_back(link, std::exchange(m_solution.bundleOf[link], bundle));
}

int SearchState::spareBundle()
{
    while (!m_spares.empty() && !m_solution.bundles[m_spares.back()].isEmpty())
        m_spares.pop_back();
    if (m_spares.empty()) {
        m_spares.push_back(sizeOf(m_solution.bundles));
        m_solution.bundles.emplace_back();
        m_summaries.emplace_back();
        m_notes.emplace_back();
    }
    return m_spares.back();
}

Score SearchState::rescoreSkills(int& displaced) const
{
    Score delta;
    for (const int skill : m_moved) {
        const GridPosition before = m_keptPlaces[skill];
        const GridPosition after = m_solution.places[skill];
        if (m_anchors.places.empty()) {
            delta.aesthetics += aestheticsOfSlot(skill, after.slot) - aestheticsOfSlot(skill, before.slot);
        } else if (const GridPosition anchor = m_anchors.places[skill]; anchor.isKnown()) {
            const int fromSlot = (after.slot != anchor.slot) - (before.slot != anchor.slot);
            displaced += fromSlot;
            delta.aesthetics += fromSlot * m_anchors.prices[skill] +
                                ((after.row != anchor.row) - (before.row != anchor.row)) * price::displaced;
        }
    }
    return delta;
}

/// Removes a bundle's old ink from the changed channels, and lists its new ink for addInk.
Score SearchState::removeInk(const Change& change, Span passed)
{
    const auto [bundle, channels] = change;
    const Span before = channelsOf(m_summaries[bundle].passed);
    int next = sizeOf(m_newSegments);
    m_channels.maker().addSegments(m_solution, bundle, passed, channels, m_newSegments);

    Score delta;
    for (int channel = channels.first; channel <= channels.last; ++channel) {
        const bool hasSegment = next < sizeOf(m_newSegments) && m_newSegments[next].channel == channel;
        next += hasSegment;
        const int x = hasSegment || !channelsOf(passed).holds(channel) ? none : m_solution.bundles[bundle].xAt(channel);
        if (!before.holds(channel)) {
            // The bundle was not in this channel before.
        } else if (const Segment* segment = m_channels.findSegment(channel, bundle)) {
            delta -= {.crossings = m_channels.crossingsOf(*segment), .aesthetics = aestheticsOf(*segment)};
            m_channels.remove(segment);
        } else if (const Pass* pass = m_channels.findPass(channel, bundle); pass->x != x) {
            delta.crossings -= m_channels.crossingsOf(channel, *pass);
            m_channels.remove(channel, pass);
        } else {
            m_channels.addWork(20);
            continue;
        }
        if (x != none)
            m_newPasses.emplace_back(channel, Pass{x, bundle});
    }
    return delta;
}

/// Ink only ever adds to the cost, so a hopeless move is given up early.
bool SearchState::addInk(Score& delta, const Prices& prices, std::int64_t allowance)
{
    for (const Segment& segment : m_newSegments)
        delta.aesthetics += aestheticsOf(segment);
    for (const Segment& segment : m_newSegments) {
        if (prices.of(delta) > allowance || !m_channels.add(segment))
            return false;
        delta.crossings += m_channels.crossingsOf(segment);
    }
    for (const auto& [channel, pass] : m_newPasses) {
        if (prices.of(delta) > allowance || !m_channels.add(channel, pass))
            return false;
        delta.crossings += m_channels.crossingsOf(channel, pass);
    }
    return prices.of(delta) <= allowance;
}

bool SearchState::decide(const Prices& prices, std::int64_t allowance)
{
    for (const Change& change : m_changes)
        fill(change.channels);
    int displaced = m_displaced;
    Score delta = rescoreSkills(displaced);
    m_newSummaries.clear();
    m_newSegments.clear();
    m_newPasses.clear();
    for (const Change& change : m_changes) {
        const Summary& before = m_summaries[change.bundle];
        const Summary& after = m_newSummaries.emplace_back(summarise(m_solution.bundles[change.bundle]));
        delta += after.score;
        delta -= before.score;
        delta += removeInk(change, after.passed);
    }
    const auto isOnTrunk = [&](int skill) { return m_channels.trunkAt(m_solution.places[skill]) != none; };
    if (displaced > std::max(m_displaced, m_anchors.mostDisplaced) || std::ranges::any_of(m_moved, isOnTrunk) ||
        !addInk(delta, prices, allowance)) {
        undo();
        return false;
    }

    m_score += delta;
    m_displaced = displaced;
    for (const int skill : m_moved)
        m_keptPlaces[skill] = m_solution.places[skill];
    for (int at = 0; at < sizeOf(m_changes); ++at) {
        const int bundle = m_changes[at].bundle;
        m_summaries[bundle] = m_newSummaries[at];
        trim(m_solution.bundles[bundle].trunk, m_summaries[bundle].passed);
        if (m_solution.bundles[bundle].isEmpty())
            m_spares.push_back(bundle);
    }
    m_channels.keep();
    endMove();
    return true;
}

void SearchState::undo()
{
    for (const int skill : m_moved)
        lift(skill);
    for (const int skill : m_moved)
        m_channels.skillAt(m_solution.places[skill] = m_keptPlaces[skill]) = skill;
    for (int at = 0; at < m_savedCount; ++at)
        std::swap(m_solution.bundles[m_savedBundles[at].first], m_savedBundles[at].second);
    for (const auto& [link, bundle] : m_formerBundles)
        m_solution.bundleOf[link] = bundle;
    m_channels.undo();
    endMove();
}

void SearchState::endMove()
{
    for (const int skill : m_moved)
        m_isMoved[skill] = false;
    for (const Change& change : m_changes)
        m_notes[change.bundle] = {};
    m_moved.clear();
    m_changes.clear();
    m_formerBundles.clear();
    m_savedCount = 0;
    m_channels.addWork(60);
}

} // namespace espalier::layout
