#pragma once

#include "editor/models/field_model.h"
#include "editor/panels/editor_popup.h"
#include "editor/panels/record_shape.h"

class QGridLayout;
class QScrollArea;

namespace espalier::editor {

class CandidateModel;

/// A form for a field with structure: prerequisites, tiers, needs, dependencies, a rule's parts or a pin. It has a
/// row for each item, and a blank one in which to add the next.
class RecordsPopup : public EditorPopup {
    Q_OBJECT

public:
    static bool canEdit(const FieldContext& context);

    RecordsPopup(const FieldContext& context, QWidget* parent);

    content::Value value() const;

private:
    struct Input {
        QWidget* widget;
        std::function<content::Value()> read;
    };

    std::vector<content::Value> records() const;
    void fill(const std::vector<content::Value>& records, int focusedRow);
    void appendRow(const content::Value& record);
    void addRowButtons(int row);
    Input makeInput(const RecordColumn& column, const content::Value& value);
    Input makeLine(const RecordColumn& column, const content::Value& value);
    Input makeNeedsButton(const content::Value& value);
    void noteChange();
    void fitRows();

    FieldContext m_context;
    RecordShape m_shape;
    CandidateModel* m_candidates;
    QScrollArea* m_scroll;
    QGridLayout* m_grid = nullptr;
    std::vector<std::vector<Input>> m_rows;
};

} // namespace espalier::editor
