#include "model/picture/saved/revision.h"

#include "model/content/text.h"
#include "model/picture/saved/row_labels.h"
#include "model/picture/saved/syntax.h"

#include <fmt/core.h>

namespace espalier::picture {
namespace {

/// A skill's id, and for a link into it the parent's.
using LineKey = std::pair<std::string_view, std::string_view>;

struct ArrangementLine {
    LineKey key;
    int amendment = 0; ///< of the lines with one key, the highest counts
    std::string_view text;

    bool isSkill() const { return key.second.empty(); }
};

/// The lines of one discipline.
struct TextSection {
    std::string_view discipline;
    std::string_view heading;
    std::vector<ArrangementLine> lines;
    std::map<LineKey, int> inForce; ///< an index in `lines`

    void add(std::string_view text)
    {
        ArrangementLine line{.text = text};
        std::string_view kind = takeWord(text);
        if (kind == "amend") {
            line.amendment = std::clamp(takeNumber(text), 1, layout::mostRows);
            line.text = content::trimmed(text);
            kind = takeWord(text);
        }
        if (!isEntryKind(kind))
            return;
        const std::string_view parent = kind == "link" ? takeWord(text) : std::string_view();
        line.key = {takeWord(text), parent};
        const int index = static_cast<int>(lines.size());
        lines.push_back(line);
        if (int& winner = inForce.try_emplace(line.key, index).first->second; line.amendment > lines[winner].amendment)
            winner = index;
    }

    const ArrangementLine* find(const LineKey& key) const
    {
        const auto found = inForce.find(key);
        return found == inForce.end() ? nullptr : &lines[found->second];
    }

    std::set<RowLabel> rowLabels() const
    {
        std::set<RowLabel> labels;
        for (const auto& [key, index] : inForce)
            std::ranges::copy(rowLabelsIn(lines[index].text), std::inserter(labels, labels.end()));
        return labels;
    }
};

std::vector<TextSection> sectionsOf(std::string_view text)
{
    std::vector<TextSection> sections;
    for (std::string_view line = takeLine(text); !line.empty(); line = takeLine(text)) {
        std::string_view rest = line;
        if (takeWord(rest) != "discipline") {
            if (!sections.empty())
                sections.back().add(line);
            continue;
        }
        // A merge conflict can repeat a heading. The repeat continues the same section.
        if (const std::string_view id = takeWord(rest); sections.empty() || id != sections.back().discipline)
            sections.push_back({id, line});
    }
    return sections;
}

/// Each stored label goes to the row that now has the most of its skills, as far as that keeps the labels ascending.
Relabelling labelsToKeep(const TextSection& stored, const TextSection& fresh)
{
    std::map<RowLabel, std::map<RowLabel, int>> skillsByLabelAndRow;
    for (const ArrangementLine& line : fresh.lines) {
        const ArrangementLine* before = line.isSkill() ? stored.find(line.key) : nullptr;
        for (const RowLabel label : rowLabelsIn(before ? before->text : "")) {
            for (const RowLabel row : rowLabelsIn(line.text))
                ++skillsByLabelAndRow[label][row];
        }
    }
    Relabelling kept;
    for (const auto& [label, skillsByRow] : skillsByLabelAndRow) {
        const RowLabel row = std::ranges::max_element(skillsByRow, {}, [](auto count) { return count.second; })->first;
        if (kept.empty() || row > kept.rbegin()->first)
            kept.emplace(row, label);
    }
    return kept;
}

std::string spelled(int amendment, std::string_view text)
{
    return amendment == 0 ? fmt::format("{}\n", text) : fmt::format("amend {} {}\n", amendment, text);
}

class SectionReviser {
public:
    SectionReviser(const TextSection& stored, const TextSection& fresh) : m_stored(stored), m_fresh(fresh)
    {
        const Relabelling labels = labelsAround(labelsToKeep(stored, fresh), fresh.rowLabels());
        for (const ArrangementLine& line : fresh.lines) {
            if (!line.isSkill() && !stored.find({line.key.second, {}}) && stored.find({line.key.first, {}}))
                m_storedChildren.emplace(line.key.second, line.key.first);
        }
        for (std::size_t index = 0; index < fresh.lines.size(); ++index) {
            const ArrangementLine* before = stored.find(fresh.lines[index].key);
            const std::string& text = m_texts.emplace_back(relabelled(fresh.lines[index].text, labels));
            if (!before)
                m_additions[anchorOf(index)] += spelled(0, text);
            else if (before->text != text)
                m_amendments += spelled(before->amendment + 1, text);
            m_changed += before && before->text != text;
            m_hasNewShape =
                m_hasNewShape || (before && before->text.starts_with("centre") != text.starts_with("centre"));
        }
    }

    std::string revised()
    {
        // A tree that was tidied, or whose file is mostly overruled lines, conflicts with any other branch anyway.
        const bool startsOver = m_hasNewShape || 2 * m_changed > m_fresh.lines.size() + 20 ||
                                m_stored.lines.size() > 3 * m_fresh.lines.size() + 20;
        const bool amends = !startsOver && !m_additions.empty();
        if (amends)
            m_additions.begin()->second += m_amendments;

        std::string text;
        for (const ArrangementLine& line : m_stored.lines) {
            const auto now = m_fresh.inForce.find(line.key);
            const bool isInForce = m_stored.find(line.key) == &line;
            if (now != m_fresh.inForce.end() && (isInForce || !startsOver))
                text +=
                    spelled(startsOver ? 0 : line.amendment, isInForce && !amends ? m_texts[now->second] : line.text);
            // Above this line they would touch the lines of another skill, and conflict with a branch that removes
            // those.
            if (const auto added = line.isSkill() ? m_additions.find(line.key.first) : m_additions.end();
                added != m_additions.end() && line.amendment == 0)
                text += m_additions.extract(added).mapped();
        }
        for (const auto& [anchor, lines] : m_additions)
            text += lines;
        return text;
    }

private:
    /// The skill whose stored line a new line is put after: the line's own skill or, if that is new, its first parent
    /// or else a child. Empty for the end of the section.
    std::string_view anchorOf(std::size_t index) const
    {
        const std::string_view skill = m_fresh.lines[index].key.first;
        if (m_stored.find({skill, {}}))
            return skill;
        const auto firstLink = m_fresh.inForce.upper_bound({skill, {}});
        const bool hasParent = firstLink != m_fresh.inForce.end() && firstLink->first.first == skill;
        if (hasParent && m_stored.find({firstLink->first.second, {}}))
            return firstLink->first.second;
        const auto child = m_storedChildren.find(skill);
        return child == m_storedChildren.end() ? std::string_view() : child->second;
    }

    const TextSection& m_stored;
    const TextSection& m_fresh;
    std::vector<std::string> m_texts;                              ///< of the fresh lines, with the stored row labels
    std::map<std::string_view, std::string> m_additions;           ///< by anchor
    std::map<std::string_view, std::string_view> m_storedChildren; ///< one for each new skill that has any
    std::string m_amendments;
    std::size_t m_changed = 0;
    bool m_hasNewShape = false;
};

std::string withLineEndsOf(std::string_view stored, const std::string& text)
{
    const std::size_t firstEnd = stored.find_first_of("\r\n");
    if (firstEnd == std::string_view::npos || !stored.substr(firstEnd).starts_with("\r\n"))
        return text;
    std::string converted;
    for (const char letter : text) {
        if (letter == '\n')
            converted += '\r';
        converted += letter;
    }
    return converted;
}

} // namespace

bool isFlat(std::string_view stored)
{
    for (std::string_view line = takeLine(stored); !line.empty(); line = takeLine(stored)) {
        if (std::string_view rest = line; takeWord(rest) == "amend" || namesRowBetween(line))
            return false;
    }
    return true;
}

std::string flattened(std::string_view stored)
{
    if (isFlat(stored))
        return std::string(stored);
    std::string text;
    bool wasFlat = true;
    for (const TextSection& section : sectionsOf(stored)) {
        const Relabelling rows = toWholeRows(section.rowLabels());
        wasFlat = wasFlat && std::ranges::all_of(rows, [](auto row) { return row.first == row.second; }) &&
                  std::ranges::all_of(section.lines, std::logical_not(), &ArrangementLine::amendment);
        text += fmt::format("\n{}\n", section.heading);
        for (const auto& [key, index] : section.inForce)
            text += spelled(0, relabelled(section.lines[index].text, rows));
    }
    return wasFlat ? std::string(stored) : text;
}

std::string asRevisionOf(std::string_view stored, std::string_view fresh)
{
    std::map<std::string_view, TextSection> storedSections;
    for (TextSection& section : sectionsOf(stored))
        storedSections.emplace(section.discipline, std::move(section));
    std::string text(fresh.substr(0, fresh.find("\ndiscipline ")));
    for (const TextSection& section : sectionsOf(fresh))
        text += fmt::format("\n{}\n{}", section.heading,
                            SectionReviser(storedSections[section.discipline], section).revised());
    return withLineEndsOf(stored, text);
}

} // namespace espalier::picture
