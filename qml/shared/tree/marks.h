#pragma once

#include "model/content/problems/diagnostic.h"
#include "qml/shared/icons/icons.h"
#include "qml/shared/theme.h"

namespace espalier::painting {

class Surface;

/// A few words or numerals on a rounded plate.
struct Pill {
    QString text;
    QColor color;        ///< of its lettering and its edge
    bool hasGem = false; ///< before the text, as on a cost
    qreal scale = 1;

    QSizeF size() const;
};

/// The small signs on skills and links. Each is put with its middle `at` a point.
class Marks {
public:
    /// What a badge tells of the skill whose icon it bears.
    enum class Badge : std::uint8_t { Prerequisite, Neighbour, Rival };

    static constexpr qreal badgeRadius = 11;
    /// What a badge grows by, to the right, to tell of more skills.
    static constexpr qreal badgeTail = 16;

    Marks(Surface& surface, const Theme& theme) : m_surface(surface), m_theme(theme) {}

    void icon(QPointF at, qreal side, const IconBytes& bytes, const QString& name);
    /// In place of an icon, where a frame gives the ground.
    void initials(QPointF at, qreal side, const QString& name);
    /// A linked skill to which no line runs, and how many more of them there are.
    void badge(QPointF at, Badge kind, const IconBytes& bytes, const QString& name, int more);
    void pill(QPointF at, const Pill& pill);
    void cost(QPointF at, const QString& amount, qreal scale = 1);
    void numerals(QPointF at, const QString& text, const QColor& color, qreal scale = 1);
    void exclusion(QPointF at, qreal scale = 1);
    void pin(QPointF at);
    void problem(QPointF at, qreal radius, content::Severity severity);
    /// Filled for the mod that a skill came from, hollow for one that patched it.
    void modTab(QPointF at, int mod, const QString& name, bool hollow);

private:
    Surface& m_surface;
    const Theme& m_theme;
};

} // namespace espalier::painting
