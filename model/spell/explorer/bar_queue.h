#pragma once

#include "model/spell/rules/bar.h"

#include <cstdint>
#include <span>
#include <vector>

namespace espalier::spell {

/// The distinct bars of a search, in the order found. Each is packed into as few words as the table allows.
class BarQueue {
public:
    BarQueue(int slots, int elements);

    int size() const { return m_size; }
    Bar at(int index) const;

    /// Stages a bar for `commit`. Bars are added in batches, so that the cache misses of their look-ups overlap.
    void propose(const Bar& bar, int label);
    /// Appends the proposed bars that are new, and returns their labels.
    std::span<const int> commit();
    /// Frees what only `propose` and `commit` need. Neither may be called afterwards.
    void close() { m_cells = std::vector<std::uint64_t>(); }

    int wordsPerBar() const { return m_words; }

private:
    std::uint64_t hashOf(const std::uint64_t* packed) const;
    std::uint64_t* cellAt(std::uint64_t hash) { return &m_cells[(hash & (m_cellCount - 1)) * m_words]; }
    std::uint64_t* findCell(const std::uint64_t* packed, std::uint64_t hash);
    void grow();

    struct Proposal {
        std::uint64_t hash = 0;
        int label = 0;
    };

    int m_bits;
    int m_perWord;
    int m_words;
    int m_size = 0;
    std::vector<std::uint64_t> m_bars;
    // An open-addressed set. It holds the bars themselves, so that a look-up misses the cache only once.
    std::vector<std::uint64_t> m_cells;
    std::size_t m_cellCount = 0;
    std::vector<Proposal> m_proposals;
    std::vector<std::uint64_t> m_proposedBars;
    std::vector<int> m_newLabels;
};

} // namespace espalier::spell
