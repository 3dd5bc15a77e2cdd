#pragma once

#include "editor/panels/panel.h"

class QTreeView;

namespace espalier::editor {

class CellFilter;
class PatchesModel;

/// The edited mod's patches beside the values that they replace, to be kept or dropped.
class PatchesPanel : public Panel {
    Q_OBJECT

public:
    explicit PatchesPanel(Document& document, QWidget* parent = nullptr);

private:
    void addCommands();
    void followRows();
    /// In the model.
    QModelIndexList selectedRows() const;
    QModelIndexList selectedChangedRows() const;
    void goTo(const QModelIndex& index);

    PatchesModel* m_model;
    CellFilter* m_filter;
    QTreeView* m_view;
    QAction* m_keep = nullptr;
    QAction* m_keepAll = nullptr;
    QAction* m_drop = nullptr;
};

} // namespace espalier::editor
