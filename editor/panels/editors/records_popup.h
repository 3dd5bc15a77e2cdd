#pragma once

#include "editor/models/fields/field_model.h"
#include "editor/panels/editors/editor_popup.h"
#include "editor/panels/editors/record_inputs.h"

class QGridLayout;
class QLabel;
class QScrollArea;

namespace espalier::editor {

/// A form for a field with structure, such as prerequisites, effects or a pin. It has a row for each item, and a blank
/// one in which to add the next.
class RecordsPopup : public EditorPopup {
    Q_OBJECT

public:
    /// Takes a value in place of the one that it took before, or says why not.
    using Taker = std::function<Result<void>(const content::Value& value)>;

    static bool canEdit(const FieldContext& context);

    RecordsPopup(const FieldContext& context, Taker take, QWidget* parent);

    content::Value value() const;
    /// Offers the value to the taker. On a refusal it shows why, and offers the value again with the faulty cells put
    /// back. Returns whether the whole value was taken.
    bool offerValidPart();

Q_SIGNALS:
    /// After it has closed with its value taken: that item is to get an icon that the mod does not hold yet. With no
    /// choice, the user wants to pick a file.
    void newIconWanted(int item, const std::optional<espalier::editor::IconChoice>& choice);

protected:
    void accept() override;

private:
    struct Record {
        content::Value now;
        content::Value atFirst;
    };

    struct Row {
        std::vector<RecordInput> inputs;
        content::Value given; ///< also has the keys for which there is no column
        content::Value atFirst;
    };

    content::Value recordIn(const Row& row) const;
    std::vector<Record> records() const;
    void offerCellByCell();
    /// Empty for none.
    void showProblem(const QString& problem);
    void fill(const std::vector<Record>& records, int focusedRow);
    void appendRow(const Record& record);
    void addRowButtons(int row);
    void passOnIcon(const QWidget* button, const std::optional<IconChoice>& choice);
    void noteChange();
    void fitRows();

    FieldContext m_context;
    Taker m_take;
    RecordShape m_shape;
    RecordInputs* m_inputs;
    QScrollArea* m_scroll;
    QLabel* m_problem;
    QGridLayout* m_grid = nullptr;
    std::vector<Row> m_rows;
    QPointer<QWidget> m_atFault;
    bool m_changed = false;
};

} // namespace espalier::editor
