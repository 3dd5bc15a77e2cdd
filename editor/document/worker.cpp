#include "editor/document/worker.h"

#include <QCoreApplication>
#include <QEvent>

namespace espalier::editor {

Worker::~Worker()
{
    m_stop.request_stop();
}

void Worker::requestStop()
{
    std::exchange(m_stop, {}).request_stop();
}

void Worker::customEvent(QEvent* /*event*/)
{
    // Taking the lock orders this thread after all that the job wrote.
    {
        const std::scoped_lock lock(m_mutex);
    }
    const std::function<void()> receive = std::move(m_receivers.front());
    m_receivers.pop_front();
    receive();
}

void Worker::enqueue(std::function<void(const std::stop_token&)> work, std::function<void()> done)
{
    m_receivers.push_back(std::move(done));
    {
        const std::scoped_lock lock(m_mutex);
        m_jobs.emplace_back([work = std::move(work), stop = m_stop.get_token()] { work(stop); });
    }
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& quit) { serve(quit); });
    m_wake.notify_one();
}

void Worker::serve(const std::stop_token& quit)
{
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, quit, [this] { return !m_jobs.empty(); })) {
        std::function<void()> job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }
}

} // namespace espalier::editor
