#pragma once

#include <QWidget>

#include <vector>

class QLabel;

namespace espalier::editor {

class CanvasView;

/// A row above the view during a comparison: with what, a legend that counts the changes, and the way out.
class ComparisonBar : public QWidget {
    Q_OBJECT

public:
    ComparisonBar(CanvasView& view, QWidget* parent);

Q_SIGNALS:
    void stopRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    CanvasView& m_view;
    QLabel* m_title;
    std::vector<QLabel*> m_counts; ///< by diff::Change
    QLabel* m_verdict;
};

} // namespace espalier::editor
