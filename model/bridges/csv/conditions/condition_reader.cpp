#include "model/bridges/csv/conditions/condition_reader.h"

#include "model/bridges/csv/conditions/thresholds.h"
#include "model/bridges/csv/delimited/cell_text.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges {

using content::inQuotes;
using content::Value;

namespace {

/// From the start of one view into a text to the end of a later one.
std::string_view spanning(std::string_view first, std::string_view last)
{
    return {&first.front(), &last.back() + 1};
}

int depthChangeOf(std::string_view text)
{
    return static_cast<int>(std::ranges::count(text, '(') - std::ranges::count(text, ')'));
}

/// At any of these marks in any letter case, except between round brackets. Without empty pieces.
std::vector<std::string_view> splitAtMarks(std::string_view text, std::initializer_list<std::string_view> marks)
{
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += depthChangeOf(text.substr(at, 1));
        const auto* mark = std::ranges::find_if(
            marks, [&](std::string_view one) { return content::equalIgnoringCase(text.substr(at, one.size()), one); });
        if (depth <= 0 && at >= start && mark != marks.end()) {
            pieces.push_back(withoutDecoration(text.substr(start, at - start)));
            start = at + mark->size();
        }
    }
    pieces.push_back(withoutDecoration(text.substr(start)));
    std::erase(pieces, std::string_view());
    return pieces;
}

bool startsWithWord(std::string_view text, std::string_view word)
{
    return content::equalIgnoringCase(text.substr(0, word.size()), word) && text.substr(word.size()).starts_with(' ');
}

bool listsWordIds(const Sheet& sheet, const SkillIndex& index)
{
    int lead = 0;
    bool hasWordIds = false;
    for (const Row& row : sheet.rows) {
        const std::string_view id = sheet.cell(row, "id");
        hasWordIds = hasWordIds || (content::isId(id) && !isAllDigits(id));
        for (const std::string_view item : wordsIn(sheet.cell(row, "requires"), ",;|\n"))
            lead += index.isRowId(item) ? 1 : -static_cast<int>(index.knows(withoutDecoration(item)));
    }
    return hasWordIds && lead >= 0;
}

} // namespace

ConditionReader::ConditionReader(const Sheet& sheet, const SkillIndex& index, const KnownEntries& known)
    : m_sheet(sheet), m_index(index), m_listsWordIds(listsWordIds(sheet, index))
{
    for (const Row& row : sheet.rows) {
        m_nearNames.add(sheet.cell(row, "name"));
        const std::string_view id = sheet.cell(row, "id");
        if (!isAllDigits(id))
            m_nearNames.add(id);
        if (const auto numbered = id.find(' ') == std::string_view::npos ? std::nullopt : thresholdIn(id))
            m_idStems.insert(numbered->subject);
    }
    for (const content::Skill& skill : known.content().skills) {
        m_nearNames.add(skill.name);
        m_nearNames.add(content::localPart(skill.id));
    }
}

Result<SheetConditions> ConditionReader::read(int row, std::string_view cell, bool mayChoose)
{
    SheetConditions conditions;
    for (const std::string_view clause : clausesOf(withoutEnclosingBrackets(cell))) {
        if (const auto added = addClause(conditions, row, clause, mayChoose); !added)
            return tl::unexpected(added.error());
    }
    return conditions;
}

/// The list's items. Brackets hold theirs together, and so does the `or` of `A, B, or C`, back to a semicolon.
std::vector<std::string_view> ConditionReader::clausesOf(std::string_view cell) const
{
    std::vector<std::string_view> clauses;
    std::size_t runStart = 0;
    int depth = 0;
    for (const std::string_view written : m_index.itemsOf(cell)) {
        const std::string_view item = m_index.knows(written) ? content::trimmed(written) : withoutDecoration(written);
        if (item.empty())
            continue;
        if (const std::ptrdiff_t at = &written.front() - &cell.front(); depth <= 0 && at > 0 && cell[at - 1] != ',')
            runStart = clauses.size();
        const bool endsChoice = depth <= 0 && startsWithWord(item, "or") && !clauses.empty();
        if (endsChoice) {
            runStart = std::min(runStart, clauses.size() - 1);
            clauses.resize(runStart + 1);
        }
        if (endsChoice || depth > 0)
            clauses.back() = spanning(clauses.back(), item);
        else
            clauses.push_back(startsWithWord(item, "and") ? content::trimmed(item.substr(3)) : item);
        depth = std::max(depth + depthChangeOf(item), 0);
    }
    return clauses;
}

/// `A and B`, or ids with only spaces between them. A sentence that happens to hold an `and` stays whole.
std::vector<std::string_view> ConditionReader::partsOf(std::string_view clause) const
{
    if (m_index.knows(clause))
        return {clause};
    std::vector<std::string_view> words = wordsIn(clause, " +");
    if (std::ranges::all_of(words, [this](std::string_view word) { return m_index.isRowId(word); }) ||
        std::ranges::all_of(words, isAllDigits))
        return words;
    std::vector<std::string_view> parts = splitAtMarks(clause, {" and ", "&", " + "});
    const auto isClear = [this](std::string_view part) { return m_index.knows(part) || thresholdIn(part); };
    return std::ranges::any_of(parts, isClear) ? parts : std::vector{clause};
}

Result<void> ConditionReader::addClause(SheetConditions& conditions, int row, std::string_view clause, bool mayChoose)
{
    const std::string plain = withoutAtLeast(lookUpKey(clause));
    if (!m_index.knows(clause) && !meansNone(plain) && splitAtMarks(plain, {" or ", "/"}).size() > 1)
        return addChoice(conditions, row, clause, mayChoose);
    for (const std::string_view phrase : partsOf(clause)) {
        const auto meaning = meaningOf(row, phrase);
        if (!meaning)
            return tl::unexpected(meaning.error());
        if (!meaning->link.isNothing())
            conditions.all.push_back(meaning->link);
        if (meaning->need) {
            int& least = conditions.needs.insert(*meaning->need).first->second;
            least = std::max(least, meaning->need->second);
        }
        if (!meaning->isWhole)
            conditions.unread.emplace_back(phrase);
    }
    return {};
}

/// A choice is understood only if each of its sides is a skill.
Result<void> ConditionReader::addChoice(SheetConditions& conditions, int row, std::string_view clause, bool mayChoose)
{
    const std::vector<std::string_view> sides = splitAtMarks(clause, {" or ", "/", ",", ";"});
    std::vector<Value> links;
    std::vector<Failure> slips;
    for (const std::string_view side : sides) {
        const auto meaning = meaningOf(row, startsWithWord(side, "either") ? side.substr(side.find(' ') + 1) : side);
        if (!meaning)
            slips.push_back(meaning.error());
        else if (meaning->isWhole && !meaning->link.isNothing())
            links.push_back(meaning->link);
    }
    if (!slips.empty() && !links.empty() && slips.size() + links.size() == sides.size())
        return tl::unexpected(slips.front());
    if (links.size() == sides.size() && mayChoose && conditions.any.empty())
        conditions.any = std::move(links);
    else
        conditions.unread.emplace_back(clause);
    return {};
}

Result<ConditionReader::Meaning> ConditionReader::meaningOf(int row, std::string_view phrase)
{
    if (m_index.knows(phrase))
        return linkTo(row, phrase, 1, true);
    if (meansNone(lookUpKey(withoutLeadIn(phrase))))
        return Meaning();
    if (m_index.knows(withoutLeadIn(phrase)))
        return linkTo(row, withoutLeadIn(phrase), 1, true);
    if (const auto threshold = thresholdIn(phrase)) {
        if (m_idStems.contains(threshold->subject) && threshold->counter() != "level")
            return fail(fmt::format("no row has the id {}", inQuotes(phrase)));
        if (m_index.knows(threshold->skill()) && !isOwnName(row, threshold->skill()))
            return linkTo(row, threshold->skill(), threshold->least, true);
        if (const std::string_view near = m_nearNames.nearestTo(threshold->skill());
            !near.empty() && !isOwnName(row, near) &&
            m_index.ranksOf(m_index.resolve(row, near).value_or("")) >= std::max(threshold->least, 2))
            return refuseSlip(row, threshold->skill()).map([] { return Meaning(); });
        if (std::string counter = threshold->counter(); !counter.empty()) {
            // `Ward 4` is a slip where the rows are `Ward 1` to `Ward 3`.
            const std::string_view near = m_nearNames.nearestTo(phrase);
            if (near.empty() || !thresholdIn(near))
                return Meaning{.need = std::pair(std::move(counter), threshold->least)};
        }
    }
    for (const std::string_view words : {phrase, withoutLeadIn(phrase)}) {
        const std::string_view skill = skillBeforeQualifier(words);
        if (skill.empty())
            continue;
        const std::string rest = lookUpKey(words.substr(skill.size()));
        return linkTo(row, skill, 1, isAmong(rest, "feat talent perk skill tech technology"));
    }
    return refuseSlip(row, phrase).map([] { return Meaning{.isWhole = false}; });
}

/// A rank that the skill lacks stays unread.
Result<ConditionReader::Meaning> ConditionReader::linkTo(int row, std::string_view skill, int rank, bool isWhole) const
{
    return m_index.resolve(row, skill).map([&](const std::string& id) {
        // The feat Rage may ask for a class feature of that name.
        if (const auto own = m_index.idOf(row); own && own->id == id)
            return Meaning{.isWhole = false};
        const Value link = Value::ofText(id);
        if (rank > 1 && rank <= m_index.ranksOf(id))
            return Meaning{.link = Value().with("skill", link).with("rank", Value::ofInteger(rank))};
        return Meaning{.link = link, .isWhole = isWhole && rank <= 1};
    });
}

/// The `Weapon Focus` of `Weapon Focus (axe)` or `Weapon Focus with the chosen weapon`; empty if it is no skill.
std::string_view ConditionReader::skillBeforeQualifier(std::string_view phrase) const
{
    if (const std::string_view bare = withoutSourceMark(phrase); m_index.knows(bare))
        return bare;
    const std::string lower = content::lowered(phrase);
    for (const std::string_view mark :
         {"(", " with ", " in ", " for ", " feat", " talent", " perk", " skill", " tech"}) {
        const std::size_t at = lower.rfind(mark);
        if (at != std::string::npos && m_index.knows(phrase.substr(0, at)))
            return phrase.substr(0, at);
    }
    return {};
}

Result<void> ConditionReader::refuseSlip(int row, std::string_view phrase)
{
    const std::string unknown = fmt::format("no row has the id or name {}", inQuotes(phrase));
    if (const std::string_view near = m_nearNames.nearestTo(phrase); !near.empty() && !isOwnName(row, near))
        return fail(fmt::format("{}; did you mean {}?", unknown, inQuotes(near)));
    const bool isId = content::isId(content::localPart(phrase)) && phrase.find(' ') == std::string_view::npos;
    if (isId && (m_listsWordIds || phrase.find_first_of("0123456789_") != std::string_view::npos))
        return fail(unknown);
    return {};
}

bool ConditionReader::isOwnName(int row, std::string_view written) const
{
    return spellingKey(m_sheet.cell(m_sheet.rows[row], "name")) == spellingKey(written);
}

} // namespace espalier::bridges
