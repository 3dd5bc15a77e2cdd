#include "model/bridges/csv/sheet_numbers.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/content/text.h"
#include "model/content/value.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {

using content::inQuotes;

namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t groupSize = 3;

/// `-1.234,5e3` as `-`, the groups `1`, `234` and `5`, the marks `.,` and `e3`.
struct Numeral {
    std::string sign;
    std::vector<std::string> groups{""};
    std::string marks;
    std::string exponent;

    /// In YAML's spelling, if it is well formed with that decimal mark.
    std::optional<std::string> readWith(char decimalMark) const
    {
        const bool hasFraction = marks.ends_with(decimalMark);
        const std::size_t wholeGroups = groups.size() - (hasFraction ? 1 : 0);
        if (wholeGroups > 1 && (groups[0].size() > groupSize || groups[0][0] == '0' || marks[0] == decimalMark))
            return std::nullopt;
        std::string number = sign + groups[0];
        for (std::size_t at = 1; at < wholeGroups; ++at) {
            if (groups[at].size() != groupSize || marks[at - 1] != marks[0])
                return std::nullopt;
            number += groups[at];
        }
        return number + (hasFraction ? '.' + groups.back() : "") + exponent;
    }

    bool areAllMarks(char mark) const { return !marks.empty() && marks.find_first_not_of(mark) == nowhere; }

    /// Whether each group could be a number of its own, as in `1,2,3` but not in `1,000,000`.
    bool groupsStandAlone() const
    {
        return std::ranges::none_of(groups,
                                    [](const std::string& group) { return group.size() > 1 && group[0] == '0'; });
    }

    bool isCommaList() const { return marks.size() > 1 && areAllMarks(',') && groupsStandAlone(); }

    /// `2,3`, which may be a decimal or two numbers.
    bool isCommaPair() const { return marks == "," && groupsStandAlone() && !readWith('.'); }

    /// `50,100,150` and `100 200` are well-formed numbers, but may as well be lists.
    bool looksLikeList() const
    {
        const bool isEven = groups[0].size() == groupSize && groupsStandAlone();
        return (isCommaList() && groups[0].size() > 1) ||
               (isEven && (areAllMarks(' ') || (areAllMarks('.') && marks.size() > 1)));
    }
};

std::optional<Numeral> numeralOf(std::string_view cell)
{
    constexpr std::size_t longest = 100;
    if (cell.size() > longest)
        return std::nullopt;
    // No-break and thin spaces, like apostrophes, can only group thousands.
    const std::string plain = withReplaced(
        withReplaced(withNarrowForms(content::trimmed(cell)), {"\u00A0", "\u202F", "\u2009", "’"}, "'"), {"−"}, "-");
    const std::size_t begin = plain.starts_with('-') || plain.starts_with('+') ? 1 : 0;
    const std::size_t end = std::min(plain.find_first_not_of("0123456789.,' ", begin), plain.size());
    Numeral numeral{.sign = plain.substr(0, begin), .exponent = plain.substr(end)};
    for (const char letter : plain.substr(begin, end - begin)) {
        if (asciiDigits.find(letter) != nowhere) {
            numeral.groups.back() += letter;
        } else {
            numeral.marks += letter;
            numeral.groups.emplace_back();
        }
    }
    if (std::ranges::any_of(numeral.groups, &std::string::empty) ||
        (!numeral.exponent.empty() &&
         content::Value::ofPlain('1' + numeral.exponent).type() != content::Value::Type::Real))
        return std::nullopt;
    return numeral;
}

/// What the cells of a column or a sheet show beyond doubt.
struct Evidence {
    bool decimalPoints = false;
    bool decimalCommas = false;
    bool unmistakableCommas = false; ///< `0,5` or `1.234,5`, as opposed to `2,3`
    bool commaLists = false;
    bool pairsEndInZero = false; ///< `5,10`, which as a decimal would be `5,1`
    bool spaceLists = false;

    void add(const Numeral& numeral)
    {
        if (numeral.isCommaList() || numeral.looksLikeList()) {
            commaLists = commaLists || numeral.isCommaList();
            return;
        }
        const bool withPoint = numeral.readWith('.').has_value();
        const bool withComma = numeral.readWith(',').has_value();
        decimalPoints = decimalPoints || (withPoint && !withComma);
        decimalCommas = decimalCommas || (withComma && !withPoint);
        unmistakableCommas =
            unmistakableCommas || (withComma && !withPoint && (!numeral.isCommaPair() || numeral.groups[0] == "0"));
        pairsEndInZero = pairsEndInZero || (numeral.isCommaPair() && numeral.groups[1].ends_with('0'));
        spaceLists = spaceLists || (!withPoint && numeral.areAllMarks(' '));
    }

    char decimalMark() const
    {
        if (decimalPoints == decimalCommas)
            return 0;
        return decimalPoints ? '.' : ',';
    }
};

char usualDecimalMark(char separator)
{
    if (separator == '\t' || separator == '|')
        return 0;
    return separator == ';' ? ',' : '.';
}

/// For a column of `data`. Where commas separate the cells, a decimal comma has to be proved.
bool commasMayList(const Evidence& inColumn, const Evidence& inSheet, char separator)
{
    if (inColumn.commaLists || (separator != ';' && inSheet.decimalPoints))
        return true;
    return separator == ',' && (inColumn.pairsEndInZero || !inSheet.unmistakableCommas);
}

/// `1.125`, with at least so many zeros after it and nothing else.
bool hasThreeDecimals(std::string_view number, std::size_t zeros)
{
    const auto numeral = numeralOf(number);
    if (!numeral || numeral->marks != "." || !numeral->exponent.empty())
        return false;
    const std::string& fraction = numeral->groups[1];
    return fraction.size() >= groupSize + zeros && fraction.find_first_not_of('0', groupSize) == nowhere;
}

/// The pieces between `, `.
std::vector<std::string_view> spacedItems(std::string_view list)
{
    std::vector<std::string_view> items;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(", ", start), list.size());
        items.push_back(list.substr(start, end - start));
        start = end + 2;
    }
    return items;
}

Result<std::string> plainInteger(std::string_view text, NumberStyle style)
{
    const auto numeral = numeralOf(text);
    if (!numeral || (style.commasMayList && numeral->isCommaList()))
        return std::string(text);
    const bool mayBeTwo = style.commasMayList && numeral->marks == ",";
    const auto number = readNumber(text, {.decimalMark = mayBeTwo ? '\0' : style.decimalMark});
    if (!number)
        return fail(fmt::format("{} can be read in two ways; write numbers without a thousands separator, and a "
                                "space after each comma of a list",
                                inQuotes(content::trimmed(text))));
    const std::string spelling = number->value_or("");
    const std::size_t point = spelling.find('.');
    const bool isWhole =
        !spelling.empty() && (point == nowhere || spelling.find_first_not_of('0', point + 1) == nowhere);
    return isWhole ? spelling.substr(0, point) : std::string(text);
}

} // namespace

std::vector<NumberStyle> numberStylesOf(const Sheet& sheet)
{
    Evidence inSheet;
    std::vector<Evidence> inColumn(sheet.columns.size());
    for (const Row& row : sheet.rows) {
        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            if (const auto numeral = sheet.columns[at].field ? std::nullopt : numeralOf(row.cells[at])) {
                inSheet.add(*numeral);
                inColumn[at].add(*numeral);
            }
        }
    }

    // Other columns may hold versions or lists, so they count only if they agree with the separator's usual mark.
    const char usual = usualDecimalMark(sheet.separator);
    const char shown = inSheet.decimalMark();
    const char confirmed = usual == 0 || shown == usual ? shown : '\0';
    std::vector<NumberStyle> styles;
    for (std::size_t at = 0; at < inColumn.size(); ++at) {
        const content::Field* field = sheet.columns[at].field;
        const char own = inColumn[at].decimalMark();
        styles.push_back({.decimalMark = own != 0 ? own : confirmed,
                          .likelyMark = shown == 0 && !field ? usual : '\0',
                          .commasMayList = field ? field->byRank && field->type != content::FieldType::Needs
                                                 : commasMayList(inColumn[at], inSheet, sheet.separator),
                          .spacesMayList = inColumn[at].spaceLists});
    }
    return styles;
}

Result<std::optional<std::string>> readNumber(std::string_view cell, NumberStyle style)
{
    const auto numeral = numeralOf(cell);
    if (!numeral)
        return std::nullopt;
    const auto withPoint = numeral->readWith('.');
    const auto withComma = numeral->readWith(',');
    if (!withPoint && !withComma)
        return std::nullopt;
    const auto twoWays = [&](const std::string& one, const std::string& other) {
        return fail(fmt::format("{} can be read in two ways; write {} or {}, or put text in double quotes",
                                inQuotes(cell), one, other));
    };
    const std::string& number = withPoint ? *withPoint : *withComma;
    const bool mayBeTwo = (style.commasMayList && numeral->isCommaPair()) ||
                          (style.spacesMayList && numeral->areAllMarks(' ') && numeral->groupsStandAlone());
    if (mayBeTwo || numeral->looksLikeList())
        return twoWays(number, fmt::format("[{}{}]", numeral->sign, fmt::join(numeral->groups, ", ")));
    if (!withPoint || !withComma || *withPoint == *withComma)
        return hasThreeDecimals(cell, 1) ? number.substr(0, number.size() - 1) : number;

    if (style.decimalMark != 0)
        return style.decimalMark == '.' ? withPoint : withComma;
    std::string decimal = numeral->marks == "." ? *withPoint : *withComma;
    if (numeral->marks[0] == style.likelyMark)
        return decimal;
    return twoWays(numeral->marks == "." ? *withComma : *withPoint, withUnmistakablePoint(decimal));
}

Result<std::string> withPlainIntegers(std::string_view cell, NumberStyle style)
{
    const std::string list = withPlainListBreaks(withNarrowForms(cell));
    std::vector<std::string> items;
    for (const std::string_view item : spacedItems(list)) {
        const std::size_t begin = std::min(item.find_first_not_of(' ', item.find_last_of(":[") + 1), item.size());
        const std::size_t end = std::min(item.find_first_of("]}", begin), item.size());
        const auto number = plainInteger(item.substr(begin, end - begin), style);
        if (!number)
            return tl::unexpected(number.error());
        items.push_back(fmt::format("{}{}{}", item.substr(0, begin), *number, item.substr(end)));
    }
    return fmt::format("{}", fmt::join(items, ", "));
}

Result<void> refuseUnclearList(std::string_view cell, NumberStyle style)
{
    const std::string_view inside = cell.substr(1, cell.size() - 2);
    const std::string list = withPlainListBreaks(inside);
    if (list.find_first_not_of("0123456789+-., ") != nowhere)
        return {};
    const std::vector<std::string_view> items = spacedItems(list);
    const bool hasPoints = style.decimalMark == '.' || (style.decimalMark == 0 && style.likelyMark == '.');
    const auto isUnclear = [&](std::string_view item) {
        const auto numeral = numeralOf(item);
        return numeral && ((items.size() > 1 && numeral->marks.find(',') != nowhere) ||
                           (!hasPoints && item.ends_with('0') && !readNumber(item, {})));
    };
    if (list == inside && std::ranges::none_of(items, isUnclear))
        return {};
    return fail(fmt::format("{} can be read in two ways; write a list as [0.5, 1500], with decimal points and no "
                            "thousands separator",
                            inQuotes(cell)));
}

bool survivesSpreadsheets(std::string_view number)
{
    constexpr std::size_t widestShownWhole = 11;
    const auto numeral = numeralOf(number);
    return numeral && number.size() <= widestShownWhole && numeral->exponent.empty() &&
           (numeral->groups[0] == "0" || numeral->groups[0][0] != '0');
}

std::string withUnmistakablePoint(std::string number)
{
    if (hasThreeDecimals(number, 0))
        number += '0';
    return number;
}

} // namespace espalier::bridges
