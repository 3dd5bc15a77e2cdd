#include "model/bridges/csv/conditions/thresholds.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/bridges/csv/rows/row_ids.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {
namespace {

constexpr std::string_view levelWords = "level lvl lv";

/// `4`, `(4)`, `4th` or `x4`.
std::optional<int> numberIn(std::string_view word)
{
    constexpr std::size_t mostDigits = 9;
    word.remove_prefix(std::min(word.find_first_not_of("(x"), word.size()));
    word = word.substr(0, word.find_last_not_of(')') + 1);
    if (word.size() > 2 && isAmong(word.substr(word.size() - 2), "st nd rd th"))
        word.remove_suffix(2);
    return isAllDigits(word) && word.size() <= mostDigits ? std::optional(std::stoi(std::string(word))) : std::nullopt;
}

/// Without the signs and words that only say "at least", and with a space in `lv4`.
std::string plainFormOf(std::string_view phrase)
{
    std::string text = ' ' + withReplaced(withoutLeadIn(lookUpKey(phrase)), {">=", "\u2265", ":", "=", "+"}, " ") + ' ';
    text = withReplaced(text, {"("}, " (");
    text = withReplaced(text, {"-level "}, " level ");
    text = withReplaced(text, {" lv.", " lvl."}, " lv ");
    text = withReplaced(withoutAtLeast(text), {" required", " minimum", " ranks in", " rank in"}, "");
    for (const std::string_view word : wordsIn(levelWords)) {
        const std::size_t end = word.size() + 1;
        if (text.size() > end && text.compare(1, word.size(), word) == 0 && isAllDigits(text.substr(end, 1)))
            text.insert(end, 1, ' ');
    }
    return text;
}

} // namespace

std::string_view Threshold::skill() const
{
    const std::size_t space = subject.rfind(' ');
    const bool namesRank = space != std::string::npos && isAmong(std::string_view(subject).substr(space + 1),
                                                                 "rank level lvl lv (rank (level (lvl (lv");
    return std::string_view(subject).substr(0, namesRank ? space : subject.size());
}

std::string Threshold::counter() const
{
    if (isAmong(subject, levelWords) || subject == "character level" || subject == "player level")
        return "level";
    constexpr std::size_t mostWords = 4;
    const std::vector<std::string_view> words = wordsIn(subject);
    const auto changesMeaning = [](std::string_view word) {
        return isAmong(word, "not no non without max maximum most less fewer than below under exactly or and any other "
                             "of in with to a an the as per times feats talents perks skills techs spells rank tier");
    };
    if (words.size() > mostWords || std::ranges::any_of(words, changesMeaning) ||
        subject.find_first_of("0123456789<>!%/,;") != std::string::npos ||
        subject.find("\u2264") != std::string::npos ||
        std::ranges::count(subject, '(') != std::ranges::count(subject, ')'))
        return {};
    const auto [slug, isWhole] = content::slugOf(subject);
    return isWhole ? slug : subject;
}

std::string_view withoutLeadIn(std::string_view phrase)
{
    for (const std::string_view lead : {"prerequisite:", "prerequisites:", "requires:", "requires ", "you ", "must ",
                                        "be ", "have ", "reach ", "know ", "the "}) {
        if (content::equalIgnoringCase(phrase.substr(0, lead.size()), lead))
            phrase = content::trimmed(phrase.substr(lead.size()));
    }
    return phrase;
}

std::string withoutAtLeast(std::string_view text)
{
    return withReplaced(text, {" or higher", " or more", " or better", " or above", " or greater", " at least"}, "");
}

std::optional<Threshold> thresholdIn(std::string_view phrase)
{
    const std::string text = plainFormOf(phrase);
    std::vector<std::string_view> words = wordsIn(text);
    if (words.size() > 2 && isAmong(words.back(), "rank ranks"))
        words.pop_back();
    if (words.size() < 2)
        return std::nullopt;
    std::optional<int> least = numberIn(words.back());
    if (least) {
        words.pop_back();
        if (words.size() > 1 && words.back() == "of")
            words.pop_back();
    } else {
        least = numberIn(words.front());
        words.erase(words.begin());
    }
    if (!least)
        return std::nullopt;
    return Threshold{fmt::format("{}", fmt::join(words, " ")), *least};
}

} // namespace espalier::bridges
