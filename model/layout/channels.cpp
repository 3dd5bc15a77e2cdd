#include "model/layout/channels.h"

#include <ranges>

namespace espalier::layout {
namespace {

/// Trunks at one position may be drawn in either order, so the worse is assumed.
bool trunksTie(const Bar& a, const Bar& b)
{
    const auto ties = [&](int x) { return allHold(x != none, !allHold(x != b.trunk[Upper], x != b.trunk[Lower])); };
    return (ties(a.trunk[Upper]) + ties(a.trunk[Lower])) != 0;
}

bool spans(const Bar& bar, int x)
{
    return static_cast<unsigned>(x - bar.left) <= static_cast<unsigned>(bar.right - bar.left);
}

template <typename Item>
void removeUnordered(std::vector<Item>& items, const Item* item)
{
    items[item - items.data()] = items.back();
    items.pop_back();
}

} // namespace

Channels::Channels(int rows, int slots)
    : m_rows(rows), m_slots(slots), m_channels(rows), m_cells(static_cast<std::size_t>(rows) * slots)
{
}

int Channels::crossingsOf(const Bar& bar)
{
    const Channel& channel = m_channels[bar.channel];
    int count = bar.crossroads;
    // Which bars overlap is hard for the processor to predict, so they are gathered without a branch.
    if (m_overlapping.size() < channel.bars.size())
        m_overlapping.resize(channel.bars.size());
    int overlaps = 0;
    for (const Bar& other : channel.bars) {
        m_overlapping[overlaps] = &other;
        overlaps += allHold(other.left <= bar.right, other.right >= bar.left, other.bundle != bar.bundle);
    }
    for (const Bar* other : std::span(m_overlapping).first(overlaps)) {
        count += std::min(m_maker.crossings(bar, *other), m_maker.crossings(*other, bar)) + trunksTie(bar, *other);
        m_work += bar.innerCount() + other->innerCount();
    }
    for (const Pass& pass : channel.passes)
        count += allHold(spans(bar, pass.x), pass.bundle != bar.bundle);
    m_work += 40 + 8 * overlaps + sizeOf(channel.bars) + sizeOf(channel.passes);
    return count;
}

int Channels::crossingsOf(int channel, Pass pass)
{
    int count = 0;
    for (const Bar& bar : m_channels[channel].bars)
        count += allHold(spans(bar, pass.x), bar.bundle != pass.bundle);
    m_work += 16 + sizeOf(m_channels[channel].bars) + sizeOf(m_channels[channel].passes) / 4;
    return count;
}

bool Channels::isOpen(int row, int x, int bundle)
{
    if (!isInLine(x))
        return true;
    // Two trunks that follow each other in one column would share the channel between them.
    const auto admits = [&](const Cell& each) { return each.trunk == none || each.trunk == bundle; };
    const int slot = slotAt(x);
    return cell(row, slot).skill == none && admits(cell(row, slot)) && admits(cell(row - 1, slot)) &&
           admits(cell(row + 1, slot));
}

const Bar* Channels::findBar(int channel, int bundle) const
{
    const auto bar = std::ranges::find(m_channels[channel].bars, bundle, &Bar::bundle);
    return bar == m_channels[channel].bars.end() ? nullptr : &*bar;
}

const Pass* Channels::findPass(int channel, int bundle) const
{
    const auto pass = std::ranges::find(m_channels[channel].passes, bundle, &Pass::bundle);
    return pass == m_channels[channel].passes.end() ? nullptr : &*pass;
}

void Channels::setTrunk(int row, int x, int bundle)
{
    if (!isInLine(x))
        return;
    int& trunk = cell(row, slotAt(x)).trunk;
    m_formerTrunks.emplace_back(&trunk, trunk);
    trunk = bundle;
}

bool Channels::claim(int row, int x, int bundle)
{
    if (!isOpen(row, x, bundle))
        return false;
    setTrunk(row, x, bundle);
    return true;
}

void Channels::remove(const Bar* bar)
{
    setTrunk(bar->channel + 1, bar->trunk[Lower], none);
    m_removedBars.push_back(*bar);
    removeUnordered(m_channels[bar->channel].bars, bar);
}

void Channels::remove(int channel, const Pass* pass)
{
    setTrunk(channel + 1, pass->x, none);
    m_removedPasses.emplace_back(channel, *pass);
    removeUnordered(m_channels[channel].passes, pass);
}

bool Channels::add(const Bar& bar)
{
    m_channels[bar.channel].bars.push_back(bar);
    m_addedBars.push_back(bar.channel);
    return claim(bar.channel + 1, bar.trunk[Lower], bar.bundle);
}

bool Channels::add(int channel, Pass pass)
{
    m_channels[channel].passes.push_back(pass);
    m_addedPasses.push_back(channel);
    return claim(channel + 1, pass.x, pass.bundle);
}

void Channels::keep()
{
    m_removedBars.clear();
    m_removedPasses.clear();
    m_addedBars.clear();
    m_addedPasses.clear();
    m_formerTrunks.clear();
    if (m_maker.poolSize() > m_poolLimit) {
        BarMaker compacted;
        for (Channel& channel : m_channels) {
            for (Bar& bar : channel.bars)
                compacted.adopt(bar, m_maker);
        }
        m_maker = std::move(compacted);
        m_poolLimit = 4 * m_maker.poolSize() + 64 * m_rows + 4096;
    }
    m_keptPool = m_maker.poolSize();
}

void Channels::undo()
{
    for (const int channel : m_addedBars)
        m_channels[channel].bars.pop_back();
    for (const int channel : m_addedPasses)
        m_channels[channel].passes.pop_back();
    for (const Bar& bar : m_removedBars)
        m_channels[bar.channel].bars.push_back(bar);
    for (const auto& [channel, pass] : m_removedPasses)
        m_channels[channel].passes.push_back(pass);
    for (const auto& [trunk, former] : std::views::reverse(m_formerTrunks))
        *trunk = former;
    m_maker.shrinkPool(m_keptPool);
    keep();
}

} // namespace espalier::layout
