#pragma once

#include "editor/balancelab/search/lab_report.h"

#include <QWidget>

namespace espalier::editor {

/// The best value of a stat against the points spent, with its jumps named by skill. Points are indices into the
/// report's curve.
class PowerChart : public QWidget {
    Q_OBJECT

public:
    struct Label {
        int point = 0;
        QString text;
        QRectF box;
    };

    explicit PowerChart(QWidget* parent = nullptr);

    /// The curve of `previous` is drawn faintly. Either may be null.
    void setReports(LabReportPointer report, LabReportPointer previous);
    const LabReportPointer& previous() const { return m_previous; }
    /// Rings a point, or none for -1.
    void setMarked(int point);

    /// Of a point that has a value.
    QPointF positionOf(int point) const;
    /// As many of the jumps as there is room to name, the steepest first.
    std::vector<Label> labels() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void picked(int point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool isEmpty() const { return m_points.empty(); }
    QRectF plotArea() const;
    QPointF toView(double spent, double value) const;
    QPolygonF lineOf(const LabReport& report) const;
    /// The nearest along the axis of points; -1 outside the plot.
    int pointAt(QPointF position) const;
    void paintAxes(QPainter& painter) const;
    void paintHeading(QPainter& painter) const;
    void paintPoints(QPainter& painter) const;

    LabReportPointer m_report;
    LabReportPointer m_previous;
    std::vector<int> m_points; // that have a value
    std::vector<double> m_ticks;
    int m_tickWidth = 0;
    double m_leastSpent = 0;
    double m_mostSpent = 1;
    int m_marked = -1;
    int m_hovered = -1;
};

} // namespace espalier::editor
