#include "model/layout/board.h"

#include <utility>

namespace espalier::layout {
namespace {

Span channelsOf(Span passed)
{
    return {passed.first - 1, passed.last};
}

} // namespace

Board::Board(const Structure& structure, Plan plan, Frame frame, Homes homes)
    : m_structure(structure), m_plan(std::move(plan)), m_slots(frame.slots), m_rows(frame.rows),
      m_homes(std::move(homes)), m_channels(m_rows, m_slots), m_keptPlaces(m_plan.places),
      m_isMoved(m_plan.places.size()), m_notes(m_plan.bundles.size())
{
    for (int skill = 0; skill < structure.skillCount(); ++skill) {
        m_channels.skillAt(m_plan.places[skill]) = skill;
        if (!m_homes.places.empty() && m_homes.places[skill].isKnown())
            m_strays += m_plan.places[skill].slot != m_homes.places[skill].slot;
    }
    m_summaries.reserve(m_plan.bundles.size());
    for (int bundle = 0; bundle < sizeOf(m_plan.bundles); ++bundle) {
        const Span passed = m_summaries.emplace_back(summarise(m_plan.bundles[bundle])).passed;
        m_score.bends += m_summaries.back().score.bends;
        if (m_plan.bundles[bundle].isEmpty()) {
            m_spares.push_back(bundle);
            continue;
        }
        m_newBars.clear();
        m_channels.maker().addBars(m_plan, bundle, passed, channelsOf(passed), m_newBars);
        for (int at = 0; at < sizeOf(m_newBars); ++at) {
            const Bar& bar = m_newBars[at];
            m_channels.add(bar);
            for (int channel = bar.channel + 1; at + 1 < sizeOf(m_newBars) && channel < m_newBars[at + 1].channel;
                 ++channel)
                m_channels.add(channel, {bar.trunk[Lower], bundle});
        }
        m_channels.keep();
    }
}

std::int64_t Board::setupWork(const Plan& plan, int slots)
{
    const int rows = plan.rowCount();
    std::vector<std::int64_t> starting(rows + 1);
    std::vector<std::int64_t> ends(rows + 1);
    for (const Bundle& bundle : plan.bundles) {
        if (bundle.isEmpty())
            continue;
        const Span channels = channelsOf(plan.rowsPassedBy(bundle));
        ++starting[channels.first];
        --starting[channels.last + 1];
        for (const Side side : bothSides) {
            for (const int skill : bundle.ends[side])
                ++ends[plan.places[skill].row - side];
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

Score Board::scoreOf(int bundle)
{
    const Summary& summary = m_summaries[bundle];
    Score score = summary.score;
    for (int channel = summary.passed.first - 1; channel <= summary.passed.last; ++channel) {
        if (const Bar* bar = m_channels.findBar(channel, bundle))
            score += {.crossings = m_channels.crossingsOf(*bar) + bar->crossroads, .looks = looksOf(*bar)};
        else
            score.crossings += m_channels.crossingsOf(channel, {m_plan.bundles[bundle].xAt(channel), bundle});
    }
    return score;
}

void Board::scoreAll()
{
    m_score = {};
    m_isScored = true;
    for (int bundle = 0; bundle < sizeOf(m_plan.bundles); ++bundle)
        m_score += scoreOf(bundle);
    m_score.crossings /= 2;
    for (int skill = 0; skill < m_structure.skillCount(); ++skill)
        m_score.looks += looksOfSlot(skill, m_plan.places[skill].slot);
}

int Board::looksOfSlot(int skill, int slot) const
{
    return std::abs(slot - m_slots / 2) * price::slotFromMiddle +
           (slot % 2 == 1 && m_structure.isNearlyCrowded(skill)) * price::oddSlot;
}

Board::Summary Board::summarise(const Bundle& bundle)
{
    Summary summary{m_plan.rowsPassedBy(bundle)};
    for (const int from : bundle.ends[Upper]) {
        const Place parent = m_plan.places[from];
        const int firstRun = bundle.runAt(parent.row + 1);
        const int leaving = bundle.trunk[firstRun].x != centreOf(parent.slot);
        for (const int to : bundle.ends[Lower]) {
            const Place child = m_plan.places[to];
            const int lastRun = bundle.runAt(child.row - 1);
            const int steps = leaving + lastRun - firstRun + (bundle.trunk[lastRun].x != centreOf(child.slot));
            summary.score.bends += 2 * (child.row == parent.row + 1 ? child.slot != parent.slot : steps);
            summary.score.length += child.row - parent.row;
        }
    }
    summary.score.looks = std::max(0, summary.passed.size()) * price::rowOfTrunk;
    m_channels.addWork(40 + 8 * bundle.linkCount());
    return summary;
}

void Board::touch(int bundle, Span channels)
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

void Board::lift(int skill)
{
    if (int& cell = m_channels.skillAt(m_plan.places[skill]); cell == skill)
        cell = none;
    if (!m_isMoved[skill])
        m_moved.push_back(skill);
    m_isMoved[skill] = true;
}

void Board::put(int skill, Place place)
{
    m_plan.places[skill] = place;
    m_channels.skillAt(place) = skill;
    const auto [top, bottom] = std::minmax(place.row, m_keptPlaces[skill].row);
    for (const Side side : bothSides) {
        for (const int link : m_structure.linksAt[side][skill])
            touch(m_plan.bundleOf[link], {top - side, bottom - side});
    }
}

Bundle& Board::edit(int bundle, Span channels)
{
    touch(bundle, channels);
    if (!std::exchange(m_notes[bundle].isSaved, true)) {
        if (m_savedCount == sizeOf(m_savedBundles))
            m_savedBundles.emplace_back();
        auto& [index, saved] = m_savedBundles[m_savedCount++];
        index = bundle;
        saved = m_plan.bundles[bundle];
    }
    return m_plan.bundles[bundle];
}

void Board::reassign(int link, int bundle)
{
    m_formerBundles.emplace_back(link, std::exchange(m_plan.bundleOf[link], bundle));
}

int Board::spareBundle()
{
    while (!m_spares.empty() && !m_plan.bundles[m_spares.back()].isEmpty())
        m_spares.pop_back();
    if (m_spares.empty()) {
        m_spares.push_back(sizeOf(m_plan.bundles));
        m_plan.bundles.emplace_back();
        m_summaries.emplace_back();
        m_notes.emplace_back();
    }
    return m_spares.back();
}

Score Board::rescoreSkills(int& strays) const
{
    Score delta;
    for (const int skill : m_moved) {
        const Place before = m_keptPlaces[skill];
        const Place after = m_plan.places[skill];
        if (m_homes.places.empty()) {
            delta.looks += looksOfSlot(skill, after.slot) - looksOfSlot(skill, before.slot);
        } else if (const Place home = m_homes.places[skill]; home.isKnown()) {
            const int fromSlot = (after.slot != home.slot) - (before.slot != home.slot);
            strays += fromSlot;
            delta.looks +=
                fromSlot * m_homes.prices[skill] + ((after.row != home.row) - (before.row != home.row)) * price::stray;
        }
    }
    return delta;
}

/// Takes a bundle's old ink out of the changed channels, and notes its new ink.
Score Board::removeInk(const Change& change, Span passed)
{
    const auto [bundle, channels] = change;
    const Span before = channelsOf(m_summaries[bundle].passed);
    int next = sizeOf(m_newBars);
    m_channels.maker().addBars(m_plan, bundle, passed, channels, m_newBars);

    Score delta;
    for (int channel = channels.first; channel <= channels.last; ++channel) {
        const bool hasBar = next < sizeOf(m_newBars) && m_newBars[next].channel == channel;
        next += hasBar;
        const int x = hasBar || !channelsOf(passed).holds(channel) ? none : m_plan.bundles[bundle].xAt(channel);
        if (!before.holds(channel)) {
            // There is nothing to take out.
        } else if (const Bar* bar = m_channels.findBar(channel, bundle)) {
            delta -= {.crossings = m_channels.crossingsOf(*bar), .looks = looksOf(*bar)};
            m_channels.remove(bar);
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
bool Board::addInk(Score& delta, const Prices& prices, std::int64_t allowance)
{
    for (const Bar& bar : m_newBars)
        delta.looks += looksOf(bar);
    for (const Bar& bar : m_newBars) {
        if (prices.of(delta) > allowance || !m_channels.add(bar))
            return false;
        delta.crossings += m_channels.crossingsOf(bar);
    }
    for (const auto& [channel, pass] : m_newPasses) {
        if (prices.of(delta) > allowance || !m_channels.add(channel, pass))
            return false;
        delta.crossings += m_channels.crossingsOf(channel, pass);
    }
    return prices.of(delta) <= allowance;
}

bool Board::decide(const Prices& prices, std::int64_t allowance)
{
    int strays = m_strays;
    Score delta = rescoreSkills(strays);
    m_newSummaries.clear();
    m_newBars.clear();
    m_newPasses.clear();
    for (const Change& change : m_changes) {
        const Summary& before = m_summaries[change.bundle];
        const Summary& after = m_newSummaries.emplace_back(summarise(m_plan.bundles[change.bundle]));
        delta += after.score;
        delta -= before.score;
        delta += removeInk(change, after.passed);
    }
    const auto isOnTrunk = [&](int skill) { return m_channels.trunkAt(m_plan.places[skill]) != none; };
    if (strays > std::max(m_strays, m_homes.mostStrays) || std::ranges::any_of(m_moved, isOnTrunk) ||
        !addInk(delta, prices, allowance)) {
        undo();
        return false;
    }

    m_score += delta;
    m_strays = strays;
    for (const int skill : m_moved)
        m_keptPlaces[skill] = m_plan.places[skill];
    for (int at = 0; at < sizeOf(m_changes); ++at) {
        const int bundle = m_changes[at].bundle;
        m_summaries[bundle] = m_newSummaries[at];
        trim(m_plan.bundles[bundle].trunk, m_summaries[bundle].passed);
        if (m_plan.bundles[bundle].isEmpty())
            m_spares.push_back(bundle);
    }
    m_channels.keep();
    endMove();
    return true;
}

void Board::undo()
{
    for (const int skill : m_moved)
        lift(skill);
    for (const int skill : m_moved)
        m_channels.skillAt(m_plan.places[skill] = m_keptPlaces[skill]) = skill;
    for (int at = 0; at < m_savedCount; ++at)
        std::swap(m_plan.bundles[m_savedBundles[at].first], m_savedBundles[at].second);
    for (const auto& [link, bundle] : m_formerBundles)
        m_plan.bundleOf[link] = bundle;
    m_channels.undo();
    endMove();
}

void Board::endMove()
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
