#pragma once

#include "editor/canvas/changes/comparison.h"
#include "editor/panels/panel.h"

class QTreeView;

namespace espalier::editor {

class ChangesModel;

/// The list of a comparison's changes.
class ChangesPanel : public Panel {
    Q_OBJECT

public:
    explicit ChangesPanel(QAction& stop);

    /// Not null.
    void setComparison(const ComparisonPointer& comparison);

Q_SIGNALS:
    void entryRequested(const espalier::content::Target& target);

protected:
    void changeEvent(QEvent* event) override;

private:
    void goTo(const QModelIndex& index);

    ChangesModel* m_model;
    QTreeView* m_view;
    QLabel* m_caveat;
    QString m_emptyNote;
};

} // namespace espalier::editor
