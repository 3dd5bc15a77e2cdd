#include "model/spell/element_look.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace espalier::spell {
namespace {

constexpr auto usualColors = std::to_array<std::pair<std::string_view, std::uint32_t>>({
    {"air", 0x5fdcb0},   {"arcane", 0xf05ad2},    {"blood", 0xd8324a},  {"cold", 0x86dcff},   {"earth", 0xb98a4e},
    {"fire", 0xff7a33},  {"ice", 0xa9c4ff},       {"lava", 0xff4b3a},   {"life", 0x6fe06a},   {"light", 0xfff0a8},
    {"metal", 0xaab6c2}, {"lightning", 0xffd23e}, {"mud", 0x94703f},    {"nature", 0x4dbb55}, {"poison", 0xaedb2e},
    {"sand", 0xe6c67e},  {"shadow", 0x7d62b8},    {"shield", 0xc58bff}, {"steam", 0xcfd9e8},  {"storm", 0x8a86ff},
    {"water", 0x3a9bff},
});

/// A light colour of a hue from 0 to 359.
std::uint32_t colorOfHue(std::uint32_t hue)
{
    constexpr double lightest = 235;
    constexpr double range = 140;
    std::uint32_t color = 0;
    for (const int offset : {5, 3, 1}) {
        const double sector = std::fmod(offset + hue / 60.0, 6);
        const double level = lightest - range * std::clamp(std::min(sector, 4 - sector), 0.0, 1.0);
        color = color << 8 | static_cast<std::uint32_t>(std::lround(level));
    }
    return color;
}

std::uint32_t colorOfElement(const content::Element& element)
{
    if (!element.color.empty()) {
        std::uint32_t color = 0;
        std::from_chars(element.color.data() + 1, element.color.data() + element.color.size(), color, 16);
        return color;
    }
    const std::string_view id = std::string_view(element.id).substr(element.id.find(':') + 1);
    for (const auto& [usualId, color] : usualColors) {
        if (usualId == id)
            return color;
    }
    // FNV-1a, since std::hash differs between platforms. The stride parts the hues of ids that differ in one letter.
    constexpr std::uint32_t goldenAngle = 137;
    std::uint32_t hash = 2166136261U;
    for (const char byte : id)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return colorOfHue(hash % 360 * goldenAngle % 360);
}

bool partsWords(char byte)
{
    return static_cast<unsigned char>(byte) <= ' ' || byte == '_' || byte == '-';
}

/// Takes the first character off UTF-8 text, after any gap.
std::string_view takeLetter(std::string_view& text)
{
    text.remove_prefix(std::ranges::find_if_not(text, partsWords) - text.begin());
    std::size_t length = text.empty() ? 0 : 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80)
        ++length;
    return std::exchange(text, text.substr(length)).substr(0, length);
}

/// The initials of the first two words, or the start of the only one.
std::string lettersOf(std::string_view name)
{
    std::string letters(takeLetter(name));
    std::string_view nextWord = name.substr(std::ranges::find_if(name, partsWords) - name.begin());
    const std::string_view initial = takeLetter(nextWord);
    letters += initial.empty() ? takeLetter(name) : initial;
    return letters;
}

} // namespace

ElementLook lookOf(const content::Element& element, std::string_view name)
{
    const std::uint32_t color = colorOfElement(element);
    return {.color = color, .ground = color >> 1 & 0x7f7f7f, .letters = lettersOf(name)};
}

std::string svgOfLook(const ElementLook& look)
{
    std::string text;
    for (const char byte : look.letters)
        text += byte == '<' || byte == '&' ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">)"
                       R"(<circle cx="32" cy="32" r="29" fill="#{:06x}" stroke="#{:06x}" stroke-width="3.5"/>)"
                       R"(<text x="32" y="41" text-anchor="middle" font-size="26" font-weight="bold" fill="#fff">)"
                       "{}</text></svg>",
                       look.ground, look.color, text);
}

} // namespace espalier::spell
