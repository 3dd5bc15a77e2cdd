#include "editor/comparison/comparison_runner.h"

#include "editor/comparison/other_version.h"
#include "editor/document/session/session.h"
#include "model/diff/compare.h"

#include <QDir>

#include <utility>

namespace espalier::editor {

ComparisonRunner::ComparisonRunner(Session& session) : m_session(session)
{
    using namespace std::chrono_literals;
    m_pause.setSingleShot(true);
    m_pause.setInterval(120ms);
    connect(&m_pause, &QTimer::timeout, this, &ComparisonRunner::compare);
    const auto compareSoon = [this] {
        if (m_other) {
            outdate();
            m_pause.start();
        }
    };
    connect(&session.document(), &Document::contentChanged, this, compareSoon);
    connect(&session, &Session::saved, this, compareSoon);
    // The same edits may reach the disk from outside, or the mod may vanish from it.
    connect(&session, &Session::modifiedChanged, this, compareSoon);
}

void ComparisonRunner::start(const QString& path)
{
    outdate();
    m_path = path.isEmpty() ? path : modPathMeantBy(path);
    m_worker.run([unwanted = std::exchange(m_other, std::make_shared<OtherVersion>(m_path))] {});
    publish(std::make_shared<const Comparison>(Comparison{.title = title()}));
    compare();
}

void ComparisonRunner::stop()
{
    outdate();
    m_worker.run([unwanted = std::exchange(m_other, {})] {});
    publish({});
}

void ComparisonRunner::outdate()
{
    ++m_generation;
    m_pause.stop();
    m_worker.requestStop();
}

void ComparisonRunner::compare()
{
    OtherVersion::Present present{m_session.document().snapshot(), m_session.savedFiles()};
    for (const ModChoice& mod : m_session.mods()) {
        if (mod.state == ModChoice::State::Off)
            present.switchedOff.insert(mod.id);
    }
    m_worker.run(
        [other = m_other, present = std::move(present), since = title()](const std::stop_token& stop) {
            return other->contentFor(present, stop).map([&](const content::ContentPointer& before) {
                const content::Content& after = present.snapshot.content();
                return std::make_shared<const Comparison>(
                    Comparison{since, diff::compare(*before, after, stop), true, before->whole && after.whole});
            });
        },
        [this, generation = m_generation](Result<ComparisonPointer> result) {
            if (generation != m_generation)
                return;
            if (result)
                return publish(std::move(*result));
            stop();
            Q_EMIT failed(QString::fromStdString(result.error().message));
        });
}

void ComparisonRunner::publish(ComparisonPointer comparison)
{
    std::swap(m_comparison, comparison);
    Q_EMIT changed();
    // Freeing thousands of changes would take a good part of a frame.
    m_worker.run([outdated = std::move(comparison)] {});
}

QString ComparisonRunner::title() const
{
    if (m_path.isEmpty())
        return m_session.path().isEmpty() ? tr("it was opened") : tr("the last save");
    // An old copy often has the name of the mod itself.
    const bool hasSameName = m_path.section(u'/', -1) == m_session.path().section(u'/', -1);
    return tr("“%1”").arg(QDir::toNativeSeparators(m_path.section(u'/', hasSameName ? -2 : -1)));
}

} // namespace espalier::editor
