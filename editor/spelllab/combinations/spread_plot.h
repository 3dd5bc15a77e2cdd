#pragma once

#include "editor/spelllab/combinations/combination_listing.h"

#include <QWidget>

namespace espalier::editor {

/// A box plot of a listing's stat for each number of presses, with the outliers as dots.
class SpreadPlot : public QWidget {
    Q_OBJECT

public:
    explicit SpreadPlot(QWidget* parent = nullptr);

    void setListing(ListingPointer listing);
    /// Rings a row of spell::Combinations, or none for -1.
    void setMarked(int combination);
    /// Where such a row is drawn.
    QPointF positionOf(int combination) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void picked(int combination);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool isEmpty() const { return !m_listing || m_listing->spreads.empty(); }
    QRectF plotArea() const;
    double columnWidth() const;
    double xOf(int presses) const;
    double yOf(double value) const;
    QString valueText(double value) const;
    /// Null if none is near.
    const spell::Spread::Point* pointAt(QPointF position) const;
    QString toolTipOf(const spell::Spread::Point& point) const;
    void paintAxes(QPainter& painter) const;
    void paintSpread(QPainter& painter, const spell::Spread& spread) const;

    ListingPointer m_listing;
    std::vector<double> m_ticks; // of the stat's axis, from its bottom to its top
    int m_marked = -1;
};

} // namespace espalier::editor
