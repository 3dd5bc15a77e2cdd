#pragma once

#include "editor/models/field_model.h"

#include <QObject>

class QWidget;

namespace espalier::editor {

/// What the delegate needs of any editing widget, whose child it is. The widget lies in the cell, or is a popup.
class FieldEditor : public QObject {
    Q_OBJECT

public:
    /// Gives the cell a value, even after the editor has closed, as it does for a dialog.
    using Setter = std::function<void(const QVariant& value)>;

    /// The editor that suits the field.
    static FieldEditor* create(const FieldContext& context, QWidget* viewport, const Setter& setLater);
    /// Null for any other widget.
    static FieldEditor* of(const QObject* widget);

    FieldEditor(QWidget* widget, std::function<QVariant()> read);

    QWidget* widget() const;
    QVariant value() const { return m_read(); }
    /// Whether the user changed anything. If not, nothing is written: mixed and inherited values stay so.
    bool isTouched() const { return m_touched; }

    void touch();
    void finish();
    void cancel();

Q_SIGNALS:
    void touched();
    /// Once, from `finish` or `cancel`.
    void ended(bool accepted);

private:
    std::function<QVariant()> m_read;
    bool m_touched = false;
    bool m_ended = false;
};

} // namespace espalier::editor
