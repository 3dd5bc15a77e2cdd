#pragma once

#include <QPointF>
#include <QString>

#include <memory>

class QPainter;

namespace espalier::editor {

class CanvasView;

/// Where the selected skills would come to stand if one of them, dragged by an offset, were let go.
class Landing {
public:
    /// The one for the tree on show.
    static std::unique_ptr<Landing> make(CanvasView& view, int held, QPointF offset);

    Landing() = default;
    virtual ~Landing() = default;
    Q_DISABLE_COPY_MOVE(Landing)

    virtual QString hint() const = 0;
    virtual void paint(QPainter& painter) const = 0;
    virtual void commit() const = 0;
};

} // namespace espalier::editor
