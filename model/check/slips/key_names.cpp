#include "model/check/slips/key_names.h"

#include "model/content/fields/reader.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace espalier::check {
namespace {

// clang-format off
constexpr auto keyNames = std::to_array<std::string_view>({
    "space", "spacebar", "tab", "backtab", "enter", "return", "escape", "esc", "backspace", "back", "delete", "del",
    "insert", "ins", "home", "end", "pageup", "pgup", "pagedown", "pgdown", "pgdn", "up", "down", "left", "right",
    "shift", "control", "ctrl", "alt", "altgr", "option", "meta", "super", "win", "windows", "gui", "command", "cmd",
    "menu", "apps", "application", "capslock", "numlock", "scrolllock", "print", "printscreen", "prtsc", "sysreq",
    "pause", "break", "clear", "help", "plus", "minus", "hyphen", "dash", "equal", "equals", "comma", "period", "dot",
    "slash", "backslash", "semicolon", "colon", "quote", "apostrophe", "backquote", "backtick", "grave", "tilde",
    "bracket", "asterisk", "add", "subtract", "multiply", "divide", "decimal", "zero", "one", "two", "three", "four",
    "five", "six", "seven", "eight", "nine", "volumeup", "volumedown", "volumemute", "mute", "lmb", "mmb", "rmb"});
// clang-format on

/// Words that engines put before or after a key's name, as in `kp5`, `Left Shift` or `BracketLeft`.
constexpr auto keyQualifiers = std::to_array<std::string_view>(
    {"numpad", "keypad", "num", "kp", "key", "digit", "alpha", "arrow", "left", "right"});
constexpr auto modifiers = std::to_array<std::string_view>(
    {"shift", "control", "ctrl", "alt", "option", "meta", "super", "win", "command", "cmd"});
constexpr auto gamepadButtons = std::to_array<std::string_view>(
    {"lb", "rb", "lt", "rt", "ls",    "rs",     "l1",     "l2",       "l3",    "r1",
     "r2", "r3", "zl", "zr", "cross", "circle", "square", "triangle", "start", "select"});
/// Their buttons have too many names to list.
constexpr auto otherDevices = std::to_array<std::string_view>({"mouse", "wheel", "pad", "joy", "button", "media"});

bool isOneCharacter(std::string_view text)
{
    return std::ranges::count_if(text, content::continuesCharacter) + 1 == std::ssize(text);
}

bool isListedKey(std::string_view name)
{
    return std::ranges::find(keyNames, name) != keyNames.end() || std::ranges::count(gamepadButtons, name) > 0;
}

/// `shift-q` as `shift+q`. Any other dash only joins words, as in `page-up`.
std::string withPlusAfterModifiers(std::string name)
{
    for (std::size_t start = 0, dash = 0; (dash = name.find('-', start)) != std::string::npos; start = dash + 1) {
        if (std::ranges::count(modifiers, std::string_view(name).substr(start, dash - start)) > 0)
            name[dash] = '+';
    }
    return name;
}

bool isFunctionKey(std::string_view name)
{
    constexpr int lastFunctionKey = 35;
    const auto number = name.starts_with('f') ? content::Value::ofText(std::string(name.substr(1))).toInteger() : 0;
    return number >= 1 && number <= lastFunctionKey;
}

bool isQualifiedKey(std::string_view name, std::string_view qualifier)
{
    if (name.starts_with(qualifier))
        name.remove_prefix(qualifier.size());
    else if (name.ends_with(qualifier))
        name.remove_suffix(qualifier.size());
    else
        return false;
    return isOneCharacter(name) || isListedKey(name);
}

bool namesKey(std::string name)
{
    if (isOneCharacter(name))
        return true;
    const bool endsInMinus = name.ends_with('-');
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    name += endsInMinus ? "-" : "";
    const bool hasSide = name.starts_with('l') || name.starts_with('r');
    if (isOneCharacter(name) || isListedKey(name) || isFunctionKey(name) || (hasSide && isListedKey(name.substr(1))) ||
        std::ranges::any_of(keyQualifiers, [&](std::string_view word) { return isQualifiedKey(name, word); }))
        return true;
    if (const std::size_t plus = name.find('+', 1); plus != std::string::npos)
        return namesKey(name.substr(0, plus)) && namesKey(name.substr(plus + 1));
    return std::ranges::any_of(otherDevices,
                               [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool isKnownKey(const std::string& key)
{
    return key.empty() || namesKey(content::folded(key)) || namesKey(withPlusAfterModifiers(content::folded(key)));
}

content::Diagnostic unknownKey(const content::Content& content, const Passage& passage, const content::Value& key)
{
    content::Diagnostic problem =
        passage.problem(content, content::Code::UnknownKeyName, key.mark(),
                        fmt::format("no keyboard has the key {}", content::inQuotes(key.text())));
    if (std::string meant(content::nearestSpelling(content::trimmed(key.text()), keyNames)); meant.empty()) {
        problem.message += "; give one character, or a name such as F1 or Space";
    } else {
        meant.front() = static_cast<char>(meant.front() - 'a' + 'A');
        suggest(problem, meant);
    }
    return problem;
}

} // namespace

std::vector<content::Diagnostic> unknownKeyNames(const content::Content& content, const Passages& passages)
{
    constexpr content::Code code = content::Code::UnknownKeyName;
    std::vector<content::Diagnostic> found;
    for (int index = 0; index < std::ssize(content.elements); ++index) {
        if (isKnownKey(content.elements[index].key))
            continue;
        const auto [passage, member] = passages.lastSetting(content::Kind::Element, index, "key");
        if (passage && !passage->allows(code))
            found.push_back(unknownKey(content, *passage, member->value));
    }
    const auto [passage, modes] = passages.lastSetting(content::Kind::Spellbar, 0, "modes");
    if (passage && !passage->allows(code) && !content.spellbar.modes.empty()) {
        for (const content::Value& mode : modes->value.items()) {
            if (!mode["key"].isBlank() && !isKnownKey(std::string(content::trimmed(mode["key"].text()))))
                found.push_back(unknownKey(content, *passage, mode["key"]));
        }
    }
    return found;
}

} // namespace espalier::check
