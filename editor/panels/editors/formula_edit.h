#pragma once

#include "editor/models/fields/formula_help.h"

#include <QLineEdit>

class QCompleter;

namespace espalier::editor {

/// A line for an amount or a formula. It completes stats and functions, and marks the first mistake as one types.
class FormulaEdit : public QLineEdit {
    Q_OBJECT

public:
    FormulaEdit(FieldContext context, QWidget* parent);

    /// Empty if there is none.
    QString mistake() const { return m_mistake ? m_mistake->message : QString(); }
    /// Tells of mistakes in a note beside the line, which lies on the line's parent.
    void explainMistakes();

Q_SIGNALS:
    void mistakeChanged(const QString& message);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void check();
    /// The name that ends at the cursor, with any opening bracket.
    QString wordBeingTyped() const;
    void suggest();
    void complete(const QModelIndex& candidate);

    FieldContext m_context;
    QCompleter* m_completer = nullptr; ///< made when it is first needed, since a form has many lines
    std::optional<FormulaMistake> m_mistake;
};

} // namespace espalier::editor
