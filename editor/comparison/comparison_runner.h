#pragma once

#include "editor/canvas/changes/comparison.h"
#include "editor/document/worker.h"

#include <QTimer>

namespace espalier::editor {

class OtherVersion;
class Session;

/// Keeps a comparison up to date with the edits. All reading and comparing happens on a worker, once the edits pause.
class ComparisonRunner : public QObject {
    Q_OBJECT

public:
    explicit ComparisonRunner(Session& session);

    /// With a folder, a YAML file or a pack as it is now; if `path` is empty, with whatever was saved last.
    void start(const QString& path);
    void stop();

    /// It may be an edit behind.
    const ComparisonPointer& comparison() const { return m_comparison; }

Q_SIGNALS:
    void changed();
    /// The other version cannot be read, and comparing has stopped.
    void failed(const QString& reason);

private:
    void outdate();
    void compare();
    void publish(ComparisonPointer comparison);
    QString title() const;

    Session& m_session;
    QString m_path;
    std::shared_ptr<OtherVersion> m_other; ///< used by the worker alone
    ComparisonPointer m_comparison;
    int m_generation = 0; ///< a result of an earlier one is dropped
    QTimer m_pause;
    Worker m_worker;
};

} // namespace espalier::editor
