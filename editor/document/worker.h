#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace espalier::editor {

/// Runs jobs one after another on a thread of its own, and hands each result to the thread that owns the worker.
/// Destroying it asks the jobs to stop, waits for them and drops their results.
class Worker : public QObject {
public:
    Worker() = default;
    ~Worker() override;

    /// `work(stop_token)` runs on the worker's thread, and `done(result)` later on the owner's.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, std::stop_token>>>();
        enqueue([work = std::move(work), result](const std::stop_token& stop) { result->emplace(work(stop)); },
                [done = std::move(done), result] { done(std::move(**result)); });
    }

    /// Asks the jobs given so far to stop. Their results still arrive.
    void requestStop();
    /// Whether some result has not arrived yet.
    bool isBusy() const { return !m_receivers.empty(); }

protected:
    void customEvent(QEvent* event) override;

private:
    void enqueue(std::function<void(const std::stop_token&)> work, std::function<void()> done);
    void serve(const std::stop_token& quit);

    std::deque<std::function<void()>> m_receivers;
    std::stop_source m_stop;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<std::function<void()>> m_jobs;
    std::jthread m_thread;
};

} // namespace espalier::editor
