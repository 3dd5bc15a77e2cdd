#pragma once

#include "editor/panels/editors/record_shape.h"

#include <QObject>

class QLineEdit;

namespace espalier::editor {

class CandidateModel;

struct RecordInput {
    QWidget* widget;
    std::function<content::Value()> read;
};

/// Makes the cells of a RecordsPopup, and tells what happens in them.
class RecordInputs : public QObject {
    Q_OBJECT

public:
    /// Forms within the form belong to `popup`.
    RecordInputs(FieldContext context, QWidget& popup);

    RecordInput make(const RecordColumn& column, const content::Value& value);

Q_SIGNALS:
    void changed();
    /// In the formula that is being typed; empty once it is mended.
    void mistakeChanged(const QString& message);
    /// The image has yet to be copied into the mod. With none, the user wants to pick a file.
    void newIconWanted(QWidget* button, const std::optional<espalier::editor::IconChoice>& choice);

private:
    RecordInput makeNumber(const RecordColumn& column, const content::Value& value);
    RecordInput makeIds(const RecordColumn& column, const content::Value& value);
    RecordInput makeAmount(const RecordColumn& column, const content::Value& value);
    RecordInput makeTyped(const RecordColumn& column, const content::Value& value);
    RecordInput makeIconButton(const content::Value& value);
    RecordInput makeFormButton(const RecordColumn& column, const content::Value& value);
    /// While the line holds `text`, it reads as `value`, which the text may not tell in full.
    RecordInput lineInput(QLineEdit* line, const RecordColumn& column, const content::Value& value, const QString& text,
                          std::function<content::Value(const QString&)> parse);

    FieldContext m_context;
    EntryNames m_names;
    QWidget& m_popup;
    CandidateModel* m_candidates;
};

} // namespace espalier::editor
