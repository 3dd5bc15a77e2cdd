#pragma once

#include "editor/models/fields/field_model.h"

#include <QObject>

class QWidget;

namespace espalier::editor {

/// What the delegate needs of any editing widget, whose child it is. The widget lies in the cell, or is a popup.
class FieldEditor : public QObject {
    Q_OBJECT

public:
    /// Where the user goes on from the cell.
    enum class Move : std::uint8_t { None, Down, Up, Next, Previous };

    /// A cost is typed in a line, unless it names pools or its form is asked for.
    enum class Style : std::uint8_t { Usual, Form };

    /// The editor that suits the cell: that of its field, or else a plain line.
    static FieldEditor* create(const QModelIndex& index, std::unique_ptr<CellTyping> typing, QWidget* viewport,
                               Style style);
    /// Null for any other widget.
    static FieldEditor* of(const QObject* widget);

    FieldEditor(QWidget* widget, std::function<QVariant()> read);

    QWidget* widget() const;

    /// Notes that the user changed something. Until then nothing is written: mixed and inherited values stay so.
    void touch();
    void finish(Move move = Move::None);
    void cancel();
    /// For when the view destroys it: it writes nothing more, and emits nothing.
    void abandon();

    /// Passes on what is typed so far. A refusal is not reported.
    void update();
    /// Passes it on as final, and stays open. If it is refused, a list keeps its valid items, and any other field goes
    /// back to the last value taken in.
    void takeIn();
    /// Takes in what is typed, and ends the typing.
    void commit();
    bool isRefused() const { return m_refused; }

Q_SIGNALS:
    void touched();
    /// Exactly one of these two is emitted.
    void finished(espalier::editor::FieldEditor::Move move);
    void cancelled();
    /// After `finished`: the cell is to be opened again, as a form.
    void formRequested();

private:
    void giveWay();

    std::function<QVariant()> m_read;
    QPersistentModelIndex m_cell;
    std::unique_ptr<CellTyping> m_typing;
    std::optional<QString> m_taken; ///< the last text that was taken in, as for a save
    bool m_touched = false;
    bool m_refused = false;
    bool m_ended = false;
};

} // namespace espalier::editor
