#include "model/picture/saved/saved_arrangements.h"

#include "model/content/text.h"
#include "model/layout/web/web.h"
#include "model/picture/saved/revision.h"
#include "model/picture/saved/syntax.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace espalier::picture {
namespace {

constexpr std::string_view arrangementHeading =
    "# Where Espalier draws each skill and link. Generated: without it the trees are laid out afresh.\n";

/// A mod's own ids are saved bare, so that the file outlives a change of the mod's id.
std::string takeId(std::string_view& line, const content::Mod& mod)
{
    const std::string id = content::lowered(takeWord(line));
    return content::modPart(id).empty() ? mod.id + ':' + id : id;
}

std::string_view savedId(std::string_view id, const content::Mod& mod)
{
    return content::modPart(id) == mod.id ? content::localPart(id) : id;
}

/// FNV-1a.
std::uint32_t digestOf(std::string_view line)
{
    return std::accumulate(line.begin(), line.end(), std::uint32_t{2166136261},
                           [](std::uint32_t digest, unsigned char byte) { return (digest ^ byte) * 16777619U; });
}

layout::GridPosition takeCentre(std::string_view& line)
{
    const auto isInRange = [](std::optional<int> at) {
        return at && *at >= -layout::web::farthest && *at <= layout::web::farthest;
    };
    const std::optional<int> x = takeCoordinate(line);
    const std::optional<int> y = takeCoordinate(line);
    return isInRange(x) && isInRange(y) ? layout::web::placeAt({*x, *y}) : layout::GridPosition();
}

/// Adds a line to the hint. Returns false if the line is invalid, or the hint has that skill or link already.
bool readLine(std::string_view line, const content::Mod& mod, const DisciplineGraph& graph, layout::Arrangement& hint)
{
    const std::string_view kind = takeWord(line);
    const int skill = graph.findSkill(takeId(line, mod));
    const bool isWeb = graph.discipline().shape == Shape::Web;
    if (kind == (isWeb ? "centre" : "skill") && skill != content::none && !hint.places[skill].isKnown()) {
        hint.places[skill] = isWeb ? takeCentre(line) : layout::GridPosition{takeNumber(line), takeNumber(line)};
        return hint.places[skill].isKnown();
    }
    const int link = kind == "link" ? graph.findLink(skill, graph.findSkill(takeId(line, mod))) : content::none;
    if (link == content::none || hint.routes[link].bundle != layout::none)
        return false;
    hint.routes[link] = {takeNumber(line)};
    while (!line.empty())
        hint.routes[link].runs.push_back({takeNumber(line), takeNumber(line)});
    return true;
}

/// The skills in the order of their ids, each followed by the links into it.
void writeLines(const TreeLayout& laidOut, const content::Mod& mod, std::string& text)
{
    const auto idOf = [&](int skill) { return savedId(laidOut.tree.ids[skill], mod); };
    std::vector<std::tuple<std::string_view, std::string_view, int>> lines;
    lines.reserve(laidOut.graph.skills.size() + laidOut.graph.links.size());
    for (int skill = 0; skill < std::ssize(laidOut.graph.skills); ++skill)
        lines.emplace_back(idOf(skill), "", skill);
    for (int link = 0; link < std::ssize(laidOut.graph.links); ++link) {
        if (laidOut.arrangement.routes[link].bundle != layout::none)
            lines.emplace_back(idOf(laidOut.graph.links[link].to), idOf(laidOut.graph.links[link].from), link);
    }
    std::ranges::sort(lines);

    const auto out = std::back_inserter(text);
    for (const auto& [id, parent, index] : lines) {
        if (parent.empty()) {
            const layout::GridPosition place = laidOut.arrangement.places[index];
            if (laidOut.tree.grid)
                fmt::format_to(out, "skill {} {} {}\n", id, place.row, place.slot);
            else
                fmt::format_to(out, "centre {} {} {}\n", id, layout::web::centreAt(place).x,
                               layout::web::centreAt(place).y);
            continue;
        }
        fmt::format_to(out, "link {} {} {}", parent, id, laidOut.arrangement.routes[index].bundle);
        for (const layout::Run& run : laidOut.arrangement.routes[index].runs)
            fmt::format_to(out, " {}:{}", run.row, run.x);
        text += '\n';
    }
}

} // namespace

SavedArrangements::SavedArrangements(const content::Content& content)
    : m_content(content), m_sections(content.disciplines.size())
{
    for (int mod = 0; mod < std::ssize(content.mods); ++mod) {
        if (const content::ModPointer& files = content.mods[mod].files; files && files->arrangement)
            read(mod, isFlat(*files->arrangement) ? *files->arrangement
                                                  : m_texts.emplace_back(flattened(*files->arrangement)));
    }
}

/// A merge conflict can repeat a heading. The repeat continues the same section.
SavedArrangements::Section& SavedArrangements::sectionFor(int mod, int discipline, std::string_view details)
{
    std::vector<Section>& sections = m_sections[discipline];
    if (sections.empty() || sections.back().mod != mod)
        sections.push_back({mod, std::string(takeWord(details)), std::string(takeWord(details))});
    return sections.back();
}

void SavedArrangements::read(int mod, std::string_view text)
{
    Section* section = nullptr;
    while (!text.empty()) {
        const std::string_view line = content::trimmed(takeLine(text));
        std::string_view rest = line;
        if (const std::string_view kind = takeWord(rest); kind == "discipline") {
            const int discipline = m_content.find(content::Kind::Discipline, takeId(rest, m_content.mods[mod]));
            section = discipline == content::none ? nullptr : &sectionFor(mod, discipline, rest);
        } else if (section && isEntryKind(kind)) {
            section->lines.push_back(line);
            section->digest += digestOf(line);
        }
    }
}

bool SavedArrangements::isInDependency(const Section& section, int mod) const
{
    return section.mod != mod && m_content.mods[mod].buildsOn(section.mod);
}

std::string SavedArrangements::dependencyDigest(int mod, int discipline) const
{
    std::uint32_t digest = 0;
    for (const Section& section : m_sections[discipline])
        digest += isInDependency(section, mod) ? section.digest : 0;
    return digest == 0 ? std::string() : fmt::format("{:08x}", digest);
}

layout::Arrangement SavedArrangements::hintFor(const DisciplineGraph& graph, int discipline, int dependent) const
{
    layout::Arrangement best = graph.blankHint();
    int mostKnown = 0;
    for (auto section = m_sections[discipline].rbegin(); section != m_sections[discipline].rend(); ++section) {
        if ((dependent != content::none && !isInDependency(*section, dependent)) ||
            std::ssize(section->lines) <= mostKnown || section->shape != graph.shape() ||
            section->dependencyDigest != dependencyDigest(section->mod, discipline))
            continue;
        layout::Arrangement hint = graph.blankHint();
        int known = 0;
        for (const std::string_view line : section->lines)
            known += readLine(line, m_content.mods[section->mod], graph, hint);
        if (known > mostKnown) {
            mostKnown = known;
            best = std::move(hint);
        }
    }
    return best;
}

std::string freshArrangementText(const Picture& picture, const content::Content& content, int mod)
{
    const SavedArrangements saved(content);
    std::string text(arrangementHeading);
    for (int index = 0; index < picture.treeCount(); ++index) {
        const TreeLayout& laidOut = *picture.layouts()[index];
        const std::string digest = saved.dependencyDigest(mod, index);
        if (laidOut.graph.skills.empty() ||
            (!digest.empty() && saved.hintFor(DisciplineGraph(content, index), index, mod) == laidOut.arrangement))
            continue;
        text += fmt::format("\ndiscipline {} {}{}{}\n", savedId(laidOut.tree.discipline, content.mods[mod]),
                            laidOut.shape, digest.empty() ? "" : " ", digest);
        writeLines(laidOut, content.mods[mod], text);
    }
    return text;
}

std::string arrangementText(const Picture& picture, const content::Content& content, int mod)
{
    std::string fresh = freshArrangementText(picture, content, mod);
    const content::ModPointer& files = content.mods[mod].files;
    return files && files->arrangement ? asRevisionOf(*files->arrangement, fresh) : fresh;
}

} // namespace espalier::picture
