#include "model/bridges/csv/delimited/auto_format.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/content/text.h"

#include <algorithm>
#include <string>

namespace espalier::bridges {

namespace {

// Each word stands between spaces, in folded case.
constexpr std::string_view truthWords =
    " true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar prawda fałsz истина ложь ";
constexpr std::string_view unitWords = " e t z a p am pm h € £ ¥ ￥ ₽ ₩ ₹ r kr zł руб usd eur chf 年 月 日 時 时 分 秒 "
                                       "년 월 일 г de \u00A0 \u00A0€ \u202F ";
/// Abbreviations of three or more letters count too.
constexpr std::string_view dateWords =
    " january february march april may june july august september october november december"
    " monday tuesday wednesday thursday friday saturday sunday"
    " januar februar märz mrz mai juni juli oktober dezember januari februari maart mrt mei augustus"
    " janvier février mars avril juin juillet août septembre octobre novembre décembre"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
    " gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre"
    " janeiro fevereiro março maio junho julho setembro outubro novembro dezembro"
    " январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа сентябрь сентября"
    " октябрь октября ноябрь ноября декабрь декабря ";

bool isPartOfValue(std::string_view word)
{
    constexpr int shortestAbbreviation = 3;
    const auto letters = std::ssize(word) - std::ranges::count_if(word, content::continuesCharacter);
    return isAmong(word, unitWords) ||
           (letters >= shortestAbbreviation && dateWords.find(' ' + std::string(word)) != std::string_view::npos);
}

/// `12`, or `1, 2, 3`.
bool isPlainIntegers(std::string_view text)
{
    constexpr std::size_t mostDigitsShown = 11;
    while (true) {
        const std::string_view number = text.substr(0, text.find(", "));
        if (number.empty() || number.size() > mostDigitsShown || (number.size() > 1 && number[0] == '0') ||
            number.find_first_not_of(asciiDigits) != std::string_view::npos)
            return false;
        if (number.size() == text.size())
            return true;
        text.remove_prefix(number.size() + 2);
    }
}

} // namespace

bool mayBeAutoFormatted(std::string_view text)
{
    constexpr std::string_view digitsAndMarks = "0123456789 .,:/-+%$()'";
    const std::string folded = content::folded(withNarrowForms(content::trimmed(text)));
    if (folded.find_first_of(asciiDigits) == std::string::npos)
        return isAmong(folded, truthWords);
    for (std::size_t start = folded.find_first_not_of(digitsAndMarks); start != std::string::npos;) {
        const std::size_t end = folded.find_first_of(digitsAndMarks, start);
        if (!isPartOfValue(std::string_view(folded).substr(start, end - start)))
            return false;
        start = folded.find_first_not_of(digitsAndMarks, end);
    }
    return !isPlainIntegers(text);
}

} // namespace espalier::bridges
