#pragma once

#include "editor/models/document_model.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace espalier::editor {

/// A widget for a dock. It does no work while it cannot be seen, and hands the focus to its main view.
class Panel : public QWidget {
    Q_OBJECT

Q_SIGNALS:
    /// See openInTextEditor. The lines are those of the document as it stands, so it should be saved first.
    void sourceRequested(const espalier::editor::SourceLocation& location);

protected:
    explicit Panel(QWidget* parent);

    /// Lays out a row of tools above the main view. `wide` takes the spare width.
    void arrange(QWidget* wide, const QList<QWidget*>& tools, QWidget* view);
    QLineEdit* makeFilterBox(const QString& name);
    QToolButton* makeButton(QAction* action);
};

} // namespace espalier::editor
