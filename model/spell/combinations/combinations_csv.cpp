#include "model/spell/combinations/combinations_csv.h"

#include "model/bridges/csv/delimited/delimited.h"
#include "model/spell/from_content.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace espalier::spell {
namespace {

bool hasOnlyAsciiWords(const content::Content& content)
{
    const auto isAscii = [](std::string_view text) {
        return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    };
    return std::ranges::all_of(content.elements, isAscii, &content::Element::key) &&
           std::ranges::all_of(content.elements, isAscii, &content::Element::id) &&
           std::ranges::all_of(content.spells, isAscii, &content::Spell::id) &&
           std::ranges::all_of(content.stats, isAscii, &content::Stat::id);
}

void addCombination(bridges::RowWriter& writer, const Combinations& combinations, int row)
{
    const content::Content& content = combinations.content();
    const Sequence presses = combinations.pressesAt(row);
    const int spell = combinations.spellAt(row);
    writer.addVerbatim(fmt::to_string(fmt::join(idsOf(content, combinations.barAt(row)), " ")));
    writer.addVerbatim(fmt::to_string(fmt::join(idsOf(content, presses), " ")));
    writer.addVerbatim(keysOf(content, presses));
    writer.add(fmt::to_string(presses.size()));
    writer.addVerbatim(spell < 0 ? std::string_view() : content.spells[spell].id);
    for (int stat = 0; stat < std::ssize(content.stats); ++stat)
        writer.add(fmt::format("{:.15g}", combinations.statAt(row, stat)));
    writer.endRow();
}

} // namespace

void writeCsv(const Combinations& combinations, std::span<const int> rows,
              const std::function<void(std::string_view)>& write)
{
    constexpr std::size_t pieceBytes = 1 << 16;
    const bridges::RowWriter blank(',', "\n");
    bridges::RowWriter writer = blank;
    for (const char* title : {"bar", "press", "keys", "presses", "spell"})
        writer.add(title);
    for (const content::Stat& stat : combinations.content().stats)
        writer.addVerbatim(stat.id);
    writer.endRow();
    // Excel takes a file for UTF-8 only if it starts with a byte order mark, which scripts would rather not meet.
    write((hasOnlyAsciiWords(combinations.content()) ? "" : "\xEF\xBB\xBF") + writer.text());

    while (!rows.empty()) {
        for (writer = blank; !rows.empty() && writer.text().size() < pieceBytes; rows = rows.subspan(1))
            addCombination(writer, combinations, rows.front());
        write(writer.text());
    }
}

} // namespace espalier::spell
