#pragma once

#include <QCache>
#include <QThreadStorage>

namespace espalier::painting {

/// A QCache for each thread. `thread_local` will not do: MinGW frees such a variable before it destroys it.
template <typename Key, typename Value>
class ThreadCache {
public:
    explicit ThreadCache(qsizetype maxCost) : m_maxCost(maxCost) {}

    QCache<Key, Value>& local()
    {
        QCache<Key, Value>*& cache = m_caches.localData();
        if (!cache)
            cache = new QCache<Key, Value>(m_maxCost);
        return *cache;
    }

private:
    qsizetype m_maxCost;
    QThreadStorage<QCache<Key, Value>*> m_caches;
};

} // namespace espalier::painting
