#include "model/bridges/puffish/reading/text_components.h"

#include "model/content/text.h"

#include <algorithm>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

/// Arguments that repeat could otherwise make a text of any size.
constexpr std::size_t longestText = 1 << 14;
constexpr int mostTranslations = 64;

/// Fills `%s`, `%2$s` and `%%`.
std::string withArguments(std::string_view pattern, std::span<const std::string> arguments)
{
    std::string text;
    std::size_t next = 0;
    while (!pattern.empty() && (text.size() < longestText || content::continuesCharacter(pattern.front()))) {
        const bool isNumbered = pattern.size() > 3 && pattern[0] == '%' && pattern.substr(2, 2) == "$s";
        if (isNumbered || pattern.starts_with("%s")) {
            const std::size_t index = isNumbered ? static_cast<std::size_t>(pattern[1] - '1') : next++;
            text += index < arguments.size() ? arguments[index] : std::string();
            pattern.remove_prefix(isNumbered ? 4 : 2);
        } else {
            text += pattern.front();
            pattern.remove_prefix(pattern.starts_with("%%") ? 2 : 1);
        }
    }
    return text;
}

std::string flattened(const Value& component, const Texts& texts, int& translationsLeft)
{
    std::string text = component.isMap() ? component["text"].text() : component.isBlank() ? "" : component.text();
    if (const Value& key = component["translate"]; key.isScalar() && translationsLeft > 0) {
        --translationsLeft;
        std::vector<std::string> arguments;
        for (const Value& argument : component["with"].items())
            arguments.push_back(flattened(argument, texts, translationsLeft));
        // Minecraft shows an unknown key as it is, and some packs write their words there.
        const bool isWords = key.text().find(' ') != std::string::npos && component["fallback"].isNothing();
        const auto found = texts.find(key.text());
        text = withArguments(found != texts.end() ? found->second : (isWords ? key : component["fallback"]).text(),
                             arguments);
    }
    for (const Value& part : (component.isList() ? component : component["extra"]).items())
        text += flattened(part, texts, translationsLeft);
    return text;
}

/// A formatting code is `§` and one more character. Custom fonts use U+E000 to U+F8FF.
std::string withoutFormatting(std::string_view text)
{
    const auto takeCharacter = [&text] {
        const auto end =
            std::find_if_not(text.begin() + (text.empty() ? 0 : 1), text.end(), content::continuesCharacter);
        const std::string_view character(text.begin(), end);
        text.remove_prefix(character.size());
        return character;
    };
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = takeCharacter();
        if (character == "\xC2\xA7")
            takeCharacter();
        else if (character == "\n" || (character >= " " && (character < "\xEE" || character >= "\xEF\xA4")))
            plain += character;
    }
    const std::size_t first = std::min(plain.find_first_not_of(" \n"), plain.size());
    return plain.substr(first, plain.find_last_not_of(" \n") + 1 - first);
}

} // namespace

std::string wordsOf(const Value& component, const Texts& texts)
{
    int translationsLeft = mostTranslations;
    return withoutFormatting(flattened(component, texts, translationsLeft));
}

std::string titleOf(const Value& component, const Texts& texts, std::string_view id)
{
    std::string title = wordsOf(component, texts);
    std::ranges::replace(title, '\n', ' ');
    return title.empty() ? wordsOfId(id) : title;
}

std::string wordsOfId(std::string_view id)
{
    std::string words(id);
    std::ranges::replace_if(words, [](char letter) { return letter == '_' || letter == '\n'; }, ' ');
    words = withoutFormatting(words);
    if (words.empty())
        return "Unnamed";
    if (words.front() >= 'a' && words.front() <= 'z')
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return words;
}

void addTranslationKeys(const Value& value, std::vector<std::string>& keys)
{
    for (const content::Member& member : value.members()) {
        if (member.key == "translate")
            keys.push_back(member.value.text());
        addTranslationKeys(member.value, keys);
    }
    for (const Value& item : value.isList() ? value.items() : std::span<const Value>())
        addTranslationKeys(item, keys);
}

} // namespace espalier::bridges::puffish
