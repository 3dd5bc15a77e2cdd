#pragma once

#include <QColor>
#include <QString>
#include <QVariant>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace espalier::editor {

/// How a cell looks. It is a value, so that a model can tell whether an edit changed it.
struct Cell {
    enum class Tone : std::uint8_t { Normal, Muted, Borrowed, Strong, Link };
    enum class Badge : std::uint8_t { None, Initials, Error, Warning, Revert, More };
    /// The role of `tag`.
    static constexpr int tagRole = Qt::AccessibleDescriptionRole;
    /// Gives the cell itself, as a `const Cell*` that lasts until its model changes.
    static constexpr int selfRole = Qt::UserRole + 100;
    static constexpr int iconSide = 18;

    QString text;
    QString tag; ///< a word in the margin, such as "patched"
    Tone tone = Tone::Normal;
    std::optional<double> number; ///< what to sort by, if not by the text
    std::optional<Qt::CheckState> check;

    /// The decoration is the first of these that is set.
    std::shared_ptr<const std::string> image;
    QColor swatch;
    Badge badge = Badge::None;

    bool isDecorated() const { return image || swatch.isValid() || badge != Badge::None; }
    QVariant data(int role) const;
    bool operator==(const Cell&) const = default;
};

} // namespace espalier::editor
