#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace espalier::editor {

class CanvasView;

/// A row above the view. What is typed in it dims all but the matching skills, and Enter steps through those.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    SearchBar(CanvasView& view, QWidget* parent);

    void open();
    void dismiss();
    /// Selects the match after the current skill, or with -1 the one before, and goes to it.
    void step(int way);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showCount();

    CanvasView& m_view;
    QLineEdit* m_field;
    QLabel* m_count;
};

} // namespace espalier::editor
