#pragma once

#include "qml/shared/text/label.h"
#include "qml/shared/tree/detail.h"

#include <QRectF>

#include <optional>
#include <unordered_map>

namespace espalier::painting {

class TreeScene;

/// A skill's name, beside its frame.
struct Caption {
    Label label;
    QPointF offset; ///< of its middle from the frame's

    /// From the frame's middle.
    QRectF bounds() const;
};

/// Whether a card may grow wider for a larger name. Elsewhere links meet its sides.
bool widensCards(const TreeScene& scene);

/// Finds room for the names of a scene, as they are asked for. In a web each takes the side of its frame that is
/// clearest of links, skills and other names. It looks only at what is near, so a name stays put as the view moves.
class Captions {
public:
    /// Null if the name is inside the frame, or has no room. Valid until another detail is asked for.
    const Caption* of(const TreeScene& scene, int index, Detail detail);

private:
    /// A name's places, with no regard to other names.
    struct Wish {
        Label label;
        std::vector<QPointF> offsets; ///< the best first
    };

    const Wish& wishOf(const TreeScene& scene, int index);
    std::optional<Caption> place(const TreeScene& scene, int index);

    Detail m_detail = Detail::Everything;
    std::unordered_map<int, Wish> m_wishes;
    std::unordered_map<int, std::optional<Caption>> m_placed;
};

} // namespace espalier::painting
