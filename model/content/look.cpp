#include "model/content/look.h"

#include <ranges>

namespace espalier::content {

Look lookOf(const Content& content, int skill)
{
    const Skill& entry = content.skills[skill];
    const bool isInWeb = entry.discipline != none && content.disciplines[entry.discipline].shape == Shape::Web;
    Look look{isInWeb ? Frame::Circle : Frame::Card};
    const auto overlay = [&look](const StyledEntry& style) {
        look.frame = style.frame.value_or(look.frame);
        look.size = style.size.value_or(look.size);
        if (!style.color.empty())
            look.color = style.color;
    };
    for (const int tag : entry.tags | std::views::reverse)
        overlay(content.tags[tag]);
    overlay(entry);
    return look;
}

} // namespace espalier::content
