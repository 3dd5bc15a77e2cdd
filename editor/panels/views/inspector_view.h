#pragma once

#include "editor/models/base/document_model.h"
#include "editor/panels/views/editing_view.h"

#include <QTreeView>

namespace espalier::editor {

class InspectorModel;

/// The inspector's rows. Wherever in a row one clicks or types, it is the value that is edited.
class InspectorView : public EditingView<QTreeView> {
    Q_OBJECT

public:
    InspectorView(InspectorModel& fields, QWidget* parent);

Q_SIGNALS:
    void sourceRequested(const espalier::editor::SourceLocation& location);

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    void openHeadings(int first, int last);
    void followClick(const QModelIndex& index);
    void offerDependents(const QModelIndex& index);
    void closeOpenEditor();
    QModelIndex editedCell(const QModelIndex& index) const;

    InspectorModel& m_fields;
};

} // namespace espalier::editor
