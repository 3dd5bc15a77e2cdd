#include "editor/shell/feedback/base_change_alert.h"

#include "editor/document/document.h"
#include "editor/models/fields/entry_names.h"
#include "editor/shell/feedback/banner.h"
#include "editor/shell/feedback/feedback.h"
#include "model/edit/patches/patch_review.h"

namespace espalier::editor {

BaseChangeAlert::BaseChangeAlert(Document& document, Feedback& feedback, QObject* parent)
    : QObject(parent), m_document(document), m_banner(feedback.makeBanner())
{
    connect(&document, &Document::problemsChanged, this, &BaseChangeAlert::followProblems);
    followProblems();
}

BaseChangeAlert::~BaseChangeAlert() = default;

void BaseChangeAlert::followProblems()
{
    const edit::Snapshot& snapshot = m_document.snapshot();
    const content::Diagnostic* first = nullptr;
    qsizetype count = 0;
    bool isNews = false;
    for (const content::Diagnostic& problem : m_document.problems()) {
        if (!edit::isOwnBaseChange(snapshot, problem))
            continue;
        first = first ? first : &problem;
        count += std::ssize(problem.ids);
        isNews = m_told.insert(problem.message).second || isNews;
    }
    if (!first || (!isNews && m_banner->isHidden()))
        return m_banner->hide();

    const auto review = [this] {
        m_banner->hide();
        Q_EMIT reviewRequested();
    };
    m_banner->present({"baseChanged",
                       count == 1 ? tr("The base game has changed a value that this mod patches")
                                  : tr("The base game has changed %1 values that this mod patches").arg(count),
                       count == 1
                           ? EntryNames(snapshot.content(), snapshot.editedMod()).messageOf(*first).simplified()
                           : tr("The patches still apply, but may no longer do what you meant. Keep or drop each one."),
                       {{tr("Review Patches"), QMessageBox::AcceptRole, review},
                        {tr("Later"), QMessageBox::RejectRole, [this] { m_banner->hide(); }}}});
}

} // namespace espalier::editor
