#pragma once

#include "model/edit/snapshot.h"

#include <QObject>

#include <functional>

class QUndoCommand;

namespace espalier::editor {

class Document;

/// What the text of a cell does to a mod. It names no row, so it holds however the rows change.
struct CellEdit {
    /// Half an id or half a key means nothing, so those two are not drafted.
    enum class Part : std::uint8_t { Value, Name, Id, Key };
    /// Gives the same snapshot if the text changes nothing.
    using Apply =
        std::function<Result<edit::Snapshot>(const edit::Snapshot&, std::span<const content::Target>, const QString&)>;

    QString title;
    std::vector<content::Target> targets;
    /// The field of theirs that the cell shows, if it shows one.
    std::string path;
    Apply apply;
    Part part = Part::Value;
    /// Whether the model is to stand still meanwhile, lest the row be moved or taken away.
    bool holdsRows = true;
    /// The merge key of an undo step that the text joins, if that is the last one.
    QString joins;
    std::function<void(const QString& text)> committed;
};

/// The typing in one cell, from the opening of its editor to the closing. What is typed reaches the document as
/// drafts, so that saving and recovery have it. All the drafts and the text that ends them are one undo step.
class CellTyping : public QObject {
    Q_OBJECT

public:
    CellTyping(Document& document, CellEdit edit);

    /// Applies the text in place of the last draft. A refusal leaves that one, and is not shown.
    Result<void> draft(const QString& text);
    /// The same for a text that is meant as it stands, which may change an id. A refusal is shown.
    bool settle(const QString& text);
    /// Undoes the drafts. Where another change has come between, it writes the cell's `former` text again.
    void takeBack(const std::optional<QString>& former = {});
    void end();

    /// True from the first draft until the end, or until something else changes the content or the selection.
    bool holdsRows() const { return m_holding; }

Q_SIGNALS:
    void rowsReleased();
    /// Something else changed this very field, so that going on would overwrite it unseen.
    void overtaken();

private:
    struct Drafts {
        edit::Snapshot before;
        const QUndoCommand* stepBefore = nullptr;
        QString mergeKey;
        std::optional<QString> text;
    };

    Result<void> write(const QString& text, const QString& joins = {});
    bool followIds();
    void followContent();
    void forgetDrafts();
    void releaseRows();

    Document& m_document;
    CellEdit m_edit;
    content::ContentPointer m_seen;
    std::optional<Drafts> m_drafts;
    bool m_hasForgottenDrafts = false;
    std::optional<QString> m_settled;
    bool m_writing = false;
    bool m_holding = false;
};

} // namespace espalier::editor
