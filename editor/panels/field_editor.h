#pragma once

#include "editor/models/field_model.h"

#include <QObject>

class QWidget;

namespace espalier::editor {

/// What the delegate needs of any editing widget, whose child it is. The widget lies in the cell, or is a popup.
class FieldEditor : public QObject {
    Q_OBJECT

public:
    /// Where the user goes on from the cell.
    enum class Move : std::uint8_t { None, Down, Up, Next, Previous };

    /// The editor that suits the cell: that of its field, or else a plain line.
    static FieldEditor* create(const QModelIndex& index, std::unique_ptr<CellTyping> typing, QWidget* viewport);
    /// Null for any other widget.
    static FieldEditor* of(const QObject* widget);

    FieldEditor(QWidget* widget, std::function<QVariant()> read);

    QWidget* widget() const;

    /// Notes that the user changed something. Until then nothing is written: mixed and inherited values stay so.
    void touch();
    void finish(Move move = Move::None);
    void cancel();
    /// Its view has let go of it, so it writes and signals no more.
    void abandon();

    /// Passes on what is typed so far, in silence if it is refused.
    void draft();
    /// Passes it on as meant. Of a refused list the valid part is kept, and any other refused value gives
    /// way to the last one taken in.
    void takeIn();
    /// The last `takeIn`.
    void commit();
    bool isRefused() const { return m_refused; }

Q_SIGNALS:
    void touched();
    /// One of these two comes, once.
    void finished(espalier::editor::FieldEditor::Move move);
    void cancelled();

private:
    void giveWay();

    std::function<QVariant()> m_read;
    QPersistentModelIndex m_cell;
    std::unique_ptr<CellTyping> m_typing;
    std::optional<QString> m_former; ///< the cell's text at first, unless it was mixed
    std::optional<QString> m_taken;  ///< the last text that was taken in, as for a save
    bool m_touched = false;
    bool m_refused = false;
    bool m_ended = false;
};

} // namespace espalier::editor
