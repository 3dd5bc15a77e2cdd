#pragma once

#include "model/spell/bar.h"

#include <cstdint>
#include <vector>

namespace espalier::spell {

/// The distinct bars of a search, in the order found. Each is packed into as few words as the table allows.
class BarQueue {
public:
    BarQueue(int slots, int elements);

    int size() const { return m_size; }
    Bar at(int index) const;
    /// False if the bar was there already.
    bool add(const Bar& bar);

    int wordsPerBar() const { return m_words; }

private:
    std::uint64_t* findCell(const std::uint64_t* packed);
    void grow();

    int m_bits;
    int m_perWord;
    int m_words;
    int m_size = 0;
    std::vector<std::uint64_t> m_bars;
    // An open-addressed set. It holds the bars themselves, so that a look-up misses the cache only once.
    std::vector<std::uint64_t> m_cells;
    std::size_t m_cellCount = 0;
};

} // namespace espalier::spell
