#include "model/content/slug.h"

#include "model/content/limits.h"
#include "model/content/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>

namespace espalier::content {
namespace {

/// Calls `visit` with each code point of a name, in folded case and taken apart: `É` gives `e` and an accent, and `ﬁ`
/// gives `f` and `i`. A byte that is not UTF-8 counts as a private-use character.
template <typename Visit>
void forEachCodePoint(std::string_view name, Visit visit)
{
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE);
    constexpr utf8proc_int32_t firstPrivateUse = 0xE000;
    const std::string text = folded(trimmed(name));
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    for (utf8proc_ssize_t at = 0; at < std::ssize(text);) {
        utf8proc_int32_t codePoint = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(bytes + at, std::ssize(text) - at, &codePoint);
        std::array<utf8proc_int32_t, 32> parts{};
        const utf8proc_ssize_t count = utf8proc_decompose_char(length > 0 ? codePoint : firstPrivateUse + bytes[at],
                                                               parts.data(), std::ssize(parts), options, nullptr);
        std::for_each_n(parts.begin(), std::clamp<utf8proc_ssize_t>(count, 0, std::ssize(parts)), std::ref(visit));
        at += std::max<utf8proc_ssize_t>(length, 1);
    }
}

/// What a code point adds to a slug: letters, `_` between words, or nothing. None if ASCII has nothing like it.
std::optional<std::string> asciiFor(utf8proc_int32_t codePoint)
{
    // Unicode does not take these apart.
    using Spelling = std::pair<utf8proc_int32_t, std::string_view>;
    static constexpr auto spellings = std::to_array<Spelling>({{U'æ', "ae"},
                                                               {U'ð', "d"},
                                                               {U'ø', "o"},
                                                               {U'þ', "th"},
                                                               {U'đ', "d"},
                                                               {U'ħ', "h"},
                                                               {U'ı', "i"},
                                                               {U'ł', "l"},
                                                               {U'ŋ', "ng"},
                                                               {U'œ', "oe"},
                                                               {U'ŧ', "t"},
                                                               {U'ə', "e"},
                                                               {U'\'', ""},
                                                               {U'’', ""},
                                                               {U'ʼ', ""},
                                                               {U'ʻ', ""}});
    if (const auto found = std::ranges::find(spellings, codePoint, &Spelling::first); found != spellings.end())
        return std::string(found->second);
    const std::string_view category = utf8proc_category_string(codePoint);
    if (codePoint < 0x80)
        return std::string(1, category.starts_with('L') || category == "Nd" ? static_cast<char>(codePoint) : '_');
    if (category.starts_with('M'))
        return "";
    const bool separatesWords =
        category.starts_with('P') || category.starts_with('Z') || (category.starts_with('S') && category != "So");
    return separatesWords ? std::optional<std::string>("_") : std::nullopt;
}

} // namespace

Slug slugOf(std::string_view name)
{
    Slug slug;
    forEachCodePoint(name, [&slug](utf8proc_int32_t codePoint) {
        const std::optional<std::string> ascii = asciiFor(codePoint);
        slug.isWhole = slug.isWhole && ascii;
        const std::string letters = ascii.value_or("_");
        if (letters != "_" || (!slug.words.empty() && !slug.words.ends_with('_')))
            slug.words += letters;
    });
    slug.words.resize(std::min(slug.words.size(), limits::idBytes / 2));
    if (slug.words.ends_with('_'))
        slug.words.pop_back();
    return slug;
}

std::string fingerprintOf(std::string_view name)
{
    std::uint64_t hash = 0xCBF29CE484222325U; // FNV-1a
    forEachCodePoint(name, [&hash](utf8proc_int32_t codePoint) {
        hash = (hash ^ static_cast<std::uint64_t>(codePoint)) * 0x100000001B3U;
    });
    // With no vowel it spells no word, and with no digit it is never taken for a number.
    constexpr std::string_view consonants = "bcdfghjklmnpqrstvwxz";
    std::string letters(8, ' ');
    for (char& letter : letters) {
        letter = consonants[hash % consonants.size()];
        hash /= consonants.size();
    }
    return letters;
}

std::string idFromName(std::string_view name)
{
    const Slug slug = slugOf(name);
    return slug.isWhole ? slug.words : (slug.words.empty() ? "id" : slug.words) + '_' + fingerprintOf(name);
}

} // namespace espalier::content
