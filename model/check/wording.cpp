#include "model/check/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::check {

std::string listSkills(const content::Content& content, std::span<const int> skills)
{
    constexpr std::size_t handful = 6;
    std::string text;
    for (std::size_t index = 0; index < std::min(skills.size(), handful); ++index) {
        if (index > 0)
            text += index + 1 == skills.size() ? " and " : ", ";
        text += content.skills[skills[index]].id;
    }
    return skills.size() > handful ? fmt::format("{} and {} more", text, skills.size() - handful) : text;
}

std::string countOf(std::int64_t number, std::string_view noun)
{
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

} // namespace espalier::check
