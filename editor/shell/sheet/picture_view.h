#pragma once

#include <QGraphicsView>

namespace espalier::editor {

/// An image that fits the view until the user zooms with the wheel or with + and -. Dragging pans it.
class PictureView : public QGraphicsView {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    void showImage(const QImage& image);
    void showMessage(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qreal fittingScale() const;
    void zoomTo(qreal scale);

    QGraphicsPixmapItem* m_item;
    QString m_message;
    bool m_fits = true;
};

} // namespace espalier::editor
