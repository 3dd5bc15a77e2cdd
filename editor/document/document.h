#pragma once

#include "editor/document/selection.h"
#include "model/edit/snapshot.h"
#include "model/picture/picture.h"

#include <QObject>

class QUndoStack;

namespace espalier::editor {

/// A picture with the content that it shows, which may be an edit behind the document's.
struct Drawn {
    content::ContentPointer content;
    picture::Picture picture;
};

/// The mod being edited: its current snapshot, the undo history, and the picture and problems that a background
/// worker derives from it. It knows nothing of files; see Session.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(edit::Snapshot snapshot, QObject* parent = nullptr);
    ~Document() override;

    const edit::Snapshot& snapshot() const;
    const content::Content& content() const { return snapshot().content(); }
    /// Its content is null until the first picture is ready.
    const Drawn& drawn() const;
    const std::vector<content::Diagnostic>& problems() const;

    QUndoStack& undoStack();
    Selection& selection();

    /// The one way to change anything: makes an edit's result an undo step, or emits `editRefused` and returns false.
    /// Steps that follow one another with the same `mergeKey` become one, as while typing or dragging a slider.
    bool apply(const QString& title, Result<edit::Snapshot> edited, const QString& mergeKey = {});

    /// Replaces the mods beside the edited one. This is no edit, and no undo step.
    void setOtherMods(std::vector<content::ModPointer> mods);

    /// Lays out afresh in the background; the result is an undo step.
    void tidy();
    /// Whether the full layout search is running, for a new tree or for `tidy`.
    bool isSearching() const;
    void cancelSearch();

    /// Whether the picture and the problems are those of the current snapshot, and nothing is running.
    bool isSettled() const;

Q_SIGNALS:
    /// At once, on an edit, an undo or a change of the other mods.
    void contentChanged();
    /// After every change of content, even one that moved nothing, and when a search ends.
    void drawnChanged();
    void problemsChanged();
    void searchingChanged(bool searching);
    void settled();
    void editRefused(const QString& reason);
};

} // namespace espalier::editor
