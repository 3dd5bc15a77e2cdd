#include "model/yaml/rewrite.h"

#include "model/content/kind.h"
#include "model/content/text.h"
#include "model/yaml/emit.h"
#include "model/yaml/lines.h"
#include "model/yaml/parse.h"
#include "model/yaml/splicer.h"
#include "model/yaml/tree_builder.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::yaml {
namespace {

using content::SourceEntry;
using content::SourceFile;
using content::SourceSection;
using content::Value;

std::vector<Value> entriesAfter(const SourceSection& section, const SectionChange& change)
{
    std::vector<Value> values;
    auto insertion = change.inserted.begin();
    for (int index = 0; index <= std::ssize(section.entries); ++index) {
        for (; insertion != change.inserted.end() && insertion->position == index; ++insertion)
            values.push_back(insertion->value);
        if (index == std::ssize(section.entries) || change.removed.contains(index))
            continue;
        const auto replaced = change.replaced.find(index);
        values.push_back(replaced == change.replaced.end() ? section.entries[index].value : replaced->second);
    }
    return values;
}

using Meaning = std::vector<std::pair<std::string_view, Value>>;

Meaning meaningAfter(const SourceFile& file, const FileChange& change)
{
    Meaning meaning;
    const SectionChange unchanged;
    const auto add = [&meaning](std::string_view key, std::span<const Value> values) {
        for (const Value& value : values) {
            if (!value.isBlank())
                meaning.emplace_back(key, value);
        }
    };
    for (int index = 0; index < std::ssize(file.sections); ++index) {
        const auto changed = change.sections.find(index);
        const SectionChange& sectionChange = changed == change.sections.end() ? unchanged : changed->second;
        add(sectionChange.newKey.empty() ? file.sections[index].key : sectionChange.newKey,
            entriesAfter(file.sections[index], sectionChange));
    }
    for (const content::Member& section : change.newSections)
        add(section.key, section.value.items());
    return meaning;
}

Plan::Insertion planned(const SourceFile& file, const SourceSection& section, const SectionChange::Insertion& insertion)
{
    Plan::Insertion result{insertion.position, insertion.value};
    if (insertion.movedFrom == content::none)
        return result;
    const SourceEntry& entry = section.entries[insertion.movedFrom];
    for (std::size_t line = entry.begin; line < entry.end; line = nextLine(file.text, line))
        result.lines.append(file.text, line, lineEnd(file.text, line) - line).append("\n");
    return result;
}

/// A deleted entry takes its comments along, and so does one whose lines move.
bool dropsComments(const SourceSection& section, const SectionChange& change)
{
    return std::ranges::none_of(change.inserted, [&](const SectionChange::Insertion& insertion) {
        return insertion.movedFrom != content::none && section.entries[insertion.movedFrom].end == 0;
    });
}

/// The quick way, which reads only the lines of the entries concerned. None if one of them cannot stand alone.
std::optional<std::vector<Splice>> splicesByEntry(const SourceFile& file, const FileChange& change)
{
    std::vector<Splice> splices;
    const auto inEntry = [&](const SourceEntry& entry, const auto& work) {
        const std::string_view lines = std::string_view(file.text).substr(entry.begin, entry.end - entry.begin);
        const Syntax syntax = readSyntax(lines, {.rootDepth = 1});
        if (!syntax.whole || syntax.documents.size() != 1 || syntax.documents.front().children.size() != 1)
            return false;
        Splicer splicer(lines);
        work(splicer, syntax.documents.front());
        for (Splice& splice : splicer.take())
            splices.push_back({splice.begin + entry.begin, splice.end + entry.begin, std::move(splice.text)});
        return true;
    };

    bool possible = change.newSections.empty();
    for (const auto& [index, sectionChange] : change.sections) {
        const SourceSection& section = file.sections[index];
        possible = possible && !section.entries.empty() && sectionChange.newKey.empty();
        for (const auto& replaced : sectionChange.replaced)
            possible = possible && inEntry(section.entries[replaced.first], [&](Splicer& splicer, const Node& list) {
                           splicer.change(list.children.front(), list, replaced.second);
                       });
        for (const int removed : sectionChange.removed) {
            possible = possible && section.entries[removed].end > 0;
            splices.push_back({section.entries[removed].begin, section.entries[removed].end, {}});
        }
        for (const SectionChange::Insertion& insertion : sectionChange.inserted) {
            Plan plan{.inserted = {planned(file, section, insertion)}};
            plan.inserted.front().position = std::min(insertion.position, 1);
            possible = possible && inEntry(section.entries[std::max(insertion.position - 1, 0)],
                                           [&](Splicer& splicer, const Node& list) { splicer.rearrange(list, plan); });
        }
    }
    return possible ? std::optional(std::move(splices)) : std::nullopt;
}

void changeSection(Splicer& splicer, const SourceFile& file, const SourceSection& section, const SectionChange& change,
                   const Node& root, const Node& node)
{
    splicer.touch(root);
    if (!change.newKey.empty())
        splicer.renameKey(*(&node - 1), change.newKey);
    if (change.replaced.empty() && change.removed.empty() && change.inserted.empty())
        return;
    if (node.type == Node::Type::List && !(node.children.empty() && root.isBlock())) {
        splicer.touch(node);
        for (const auto& [index, value] : change.replaced)
            splicer.change(node.children[index], node, value);
        Plan plan{.removed = change.removed, .dropComments = dropsComments(section, change)};
        for (const SectionChange::Insertion& insertion : change.inserted)
            plan.inserted.push_back(planned(file, section, insertion));
        return splicer.rearrange(node, plan);
    }
    std::vector<Value> values = entriesAfter(section, change);
    if (!node.value.isList() && change.inserted.empty() && !values.empty())
        return splicer.change(node, root, values.front());

    std::erase_if(values,
                  [](const Value& value) { return value.isBlank() || (value.isMap() && value.members().empty()); });
    const Value wanted = sectionValue(section.key, values);
    if (root.isBlock() && !values.empty())
        splicer.replaceWithLines(node, wanted);
    else
        splicer.change(node, root, wanted);
}

void addSections(Splicer& splicer, std::string_view text, const Syntax& syntax,
                 std::span<const content::Member> sections)
{
    if (!syntax.documents.empty() && syntax.documents.back().type == Node::Type::Map) {
        const Node& root = syntax.documents.back();
        Plan plan;
        for (const content::Member& section : sections)
            plan.inserted.push_back({static_cast<int>(root.children.size()) / 2, Value::ofMap({section})});
        return splicer.rearrange(root, plan);
    }
    // A file of comments alone needs no start of a document, nor does one that has just had its `---`.
    const bool isOpen = syntax.documents.empty() || syntax.documents.back().begin == text.size();
    splicer.insertLinesAfter(text.size(), 0,
                             (isOpen ? "" : "---\n") + emitBlock(Value::ofMap({sections.begin(), sections.end()})));
}

std::vector<Splice> splicesInWhole(const SourceFile& file, const FileChange& change, bool quoteNeighbours)
{
    const Syntax syntax = readSyntax(file.text);
    Splicer splicer(file.text);
    for (const Node& root : syntax.documents) {
        for (std::size_t key = 0; root.type == Node::Type::Map && key < root.children.size(); key += 2) {
            for (const auto& [index, sectionChange] : change.sections) {
                if (file.sections[index].mark == root.children[key].value.mark())
                    changeSection(splicer, file, file.sections[index], sectionChange, root, root.children[key + 1]);
            }
        }
    }
    if (!change.newSections.empty())
        addSections(splicer, file.text, syntax, change.newSections);
    for (const Node& root : syntax.documents) {
        if (quoteNeighbours)
            splicer.quoteNeighbours(root, root);
    }
    for (const Node& root : syntax.documents)
        splicer.unshare(root);
    return splicer.take();
}

} // namespace

bool holdsOneMap(std::string_view section)
{
    const auto kind = content::kindOfSection(section);
    return kind == content::Kind::Mod || kind == content::Kind::Spellbar ||
           content::equalIgnoringCase(section, content::translationsSection);
}

Value sectionValue(std::string_view section, std::vector<Value> entries)
{
    return holdsOneMap(section) && entries.size() == 1 ? entries.front() : Value::ofList(std::move(entries));
}

Result<SourceFile> rewrite(const SourceFile& file, const FileChange& change)
{
    if (!file.whole)
        return fail(fmt::format(
            "{} could not be read to its end, so it is not rewritten; mend it in a text editor first", file.name));

    const auto withoutEmpties = [](Meaning meaning) {
        std::erase_if(meaning,
                      [](const auto& entry) { return entry.second.isMap() && entry.second.members().empty(); });
        return meaning;
    };
    const Meaning meant = withoutEmpties(meaningAfter(file, change));
    std::string reason = "it is written in a way that cannot be changed safely; make this change in a text editor";
    const auto attempt = [&](std::optional<std::vector<Splice>> splices) -> std::optional<SourceFile> {
        auto text = splices ? spliced(file.text, std::move(*splices)) : std::nullopt;
        if (!text)
            return std::nullopt;
        SourceFile after = reparse(file, std::move(*text));
        if (!after.whole && after.problems.back().code == content::Code::Limit)
            reason = after.problems.back().message;
        const bool right = after.whole && after.problems.size() <= file.problems.size() &&
                           withoutEmpties(meaningAfter(after, {})) == meant;
        return right ? std::optional(std::move(after)) : std::nullopt;
    };

    auto after = attempt(splicesByEntry(file, change));
    for (const bool quoteNeighbours : {false, true}) {
        if (!after)
            after = attempt(splicesInWhole(file, change, quoteNeighbours));
    }
    if (!after)
        return fail(fmt::format("{} was left as it is: {}", file.name, reason));
    return std::move(*after);
}

} // namespace espalier::yaml
