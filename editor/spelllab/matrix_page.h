#pragma once

#include "editor/panels/panel.h"

class QMenu;
class QTableView;

namespace espalier::editor {

class MatrixModel;
struct PairRule;

/// The element matrix. A click on a cell offers what that pair could do.
class MatrixPage : public Panel {
    Q_OBJECT

public:
    explicit MatrixPage(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    void ruleRequested(const QString& id);

private:
    void offerRules(const QModelIndex& index);
    void offerProducts(QMenu& menu, const PairRule& pair);
    void setRule(const PairRule& rule);
    void combineIntoNew(const PairRule& pair, const QString& name);

    Document& m_document;
    MatrixModel* m_model;
    QTableView* m_view;
};

} // namespace espalier::editor
