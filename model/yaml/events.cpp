#include "model/yaml/events.h"

#include "model/content/text.h"
#include "model/yaml/lines.h"

#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>

namespace espalier::yaml {
namespace {

std::string_view viewOf(const yaml_char_t* text)
{
    return text ? reinterpret_cast<const char*>(text) : std::string_view();
}

std::string_view lineAt(std::string_view text, std::size_t position)
{
    const std::size_t start = lineStart(text, position);
    return text.substr(start, lineEnd(text, start) - start);
}

content::Mark markOf(const yaml_mark_t& mark)
{
    return {static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1};
}

Style styleOf(yaml_scalar_style_t style)
{
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
        return Style::BlockScalar;
    if (style == YAML_SINGLE_QUOTED_SCALAR_STYLE)
        return Style::SingleQuoted;
    return style == YAML_DOUBLE_QUOTED_SCALAR_STYLE ? Style::DoubleQuoted : Style::Plain;
}

/// YAML allows tabs on an empty line and before a comment, but libyaml does not. Empty if there are none.
std::string withoutStrayTabs(std::string_view text)
{
    std::string changed;
    for (std::size_t tab = text.find('\t'); tab != std::string_view::npos; tab = text.find('\t', lineEnd(text, tab))) {
        const std::size_t first = skipSpaces(text, tab);
        if (!startsLine(text, tab) || (first != lineEnd(text, tab) && text[first] != '#'))
            continue;
        if (changed.empty())
            changed = text;
        std::fill_n(changed.data() + tab, first - tab, ' ');
    }
    return changed;
}

/// Text pasted from a web page often has no-break spaces, which to YAML are letters.
bool hasNoBreakSpaceAsSyntax(std::string_view line)
{
    const std::size_t space = line.find("\u00A0");
    return space != std::string_view::npos && (space <= line.find_first_not_of(" -") || space == line.find(':') + 1);
}

constexpr std::string_view noBreakSpaceMessage =
    "a no-break space (U+00A0) stands where YAML needs a plain space; retype it";

/// What went wrong, as the one who typed it would put it.
std::string explain(std::string_view problem, std::string_view context, std::string_view line)
{
    const auto mentions = [](std::string_view text, std::string_view word) {
        return text.find(word) != std::string_view::npos;
    };
    if (mentions(line.substr(0, line.find_first_not_of(" \t-")), "\t"))
        return "a tab is used to indent; YAML takes spaces only";
    if (line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>"))
        return "a merge conflict is still marked here; resolve it";
    if (mentions(context, "quoted scalar"))
        return mentions(problem, "escape") || mentions(problem, "hex")
                   ? "a backslash in double quotes starts an escape; write it twice, or use single quotes"
                   : "a quote is opened and never closed";
    if (mentions(problem, "mapping values are not allowed"))
        return "a colon is out of place; check the indentation, and put quotes around text that holds \": \"";
    if (mentions(context, "flow"))
        return fmt::format("{}; is a bracket or a comma missing?", problem);
    if (mentions(problem, "expected key") || mentions(problem, "'-' indicator"))
        return "this does not line up with the entries above; check the indentation, and put quotes around text that "
               "starts with a bracket, a brace or a quote";
    if (mentions(problem, "cannot start any token"))
        return "text cannot start with this character; put quotes around it";
    return fmt::format("{} {}", problem, context);
}

} // namespace

struct EventReader::Parser {
    yaml_parser_t parser{};
    yaml_event_t event{};
};

EventReader::EventReader(std::string_view text)
    : m_text(text), m_withoutStrayTabs(withoutStrayTabs(text)), m_parser(std::make_unique<Parser>()),
      m_byte(textStart(text))
{
    const std::string_view input = (m_withoutStrayTabs.empty() ? text : m_withoutStrayTabs).substr(m_byte);
    m_isAscii = std::ranges::count_if(input, content::continuesCharacter) == 0;
    yaml_parser_initialize(&m_parser->parser);
    yaml_parser_set_encoding(&m_parser->parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(
        &m_parser->parser, reinterpret_cast<const unsigned char*>(input.empty() ? "" : input.data()), input.size());
}

EventReader::~EventReader()
{
    yaml_event_delete(&m_parser->event);
    yaml_parser_delete(&m_parser->parser);
}

/// libyaml counts characters. Its marks move in small steps, so a cursor follows them cheaply.
std::size_t EventReader::byteOf(std::size_t character)
{
    if (m_isAscii)
        return std::min(textStart(m_text) + character, m_text.size());
    for (; m_character < character && m_byte < m_text.size(); ++m_character) {
        do
            ++m_byte;
        while (m_byte < m_text.size() && content::continuesCharacter(m_text[m_byte]));
    }
    for (; m_character > character; --m_character) {
        do
            --m_byte;
        while (m_byte > 0 && content::continuesCharacter(m_text[m_byte]));
    }
    return m_byte;
}

Event EventReader::error()
{
    const yaml_parser_t& parser = m_parser->parser;
    Event event{Event::Type::Error};
    const std::string_view problem = parser.problem ? parser.problem : "out of memory";
    if (parser.error == YAML_READER_ERROR) {
        event.begin = std::min(textStart(m_text) + parser.problem_offset, m_text.size());
        event.mark = {static_cast<int>(std::ranges::count(m_text.substr(0, event.begin), '\n')) + 1,
                      columnOf(m_text, event.begin) + 1};
        // Bytes are checked far ahead of the events; this tells how much is worth reading again.
        event.end = lineStart(m_text, event.begin);
        m_message = problem.starts_with("control")
                        ? "there is a control character here; remove it, or save the file as UTF-8"
                        : "the file is not UTF-8; save it in that encoding";
    } else {
        const std::string_view context = parser.context ? parser.context : "";
        const bool blameStart =
            context.ends_with("quoted scalar") || context.ends_with("simple key") ||
            (context.find("flow") != std::string_view::npos && parser.problem_mark.line > parser.context_mark.line);
        const yaml_mark_t& mark = blameStart ? parser.context_mark : parser.problem_mark;
        event.begin = byteOf(mark.index);
        event.mark = markOf(mark);
        const std::size_t start = lineStart(m_text, event.begin);
        const std::string_view line = lineAt(m_text, start);
        const bool pasted =
            hasNoBreakSpaceAsSyntax(line) || (start > 1 && hasNoBreakSpaceAsSyntax(lineAt(m_text, start - 2)));
        m_message = pasted ? noBreakSpaceMessage : explain(problem, context, line);
    }
    event.text = m_message;
    return event;
}

Event EventReader::next()
{
    yaml_event_t& raw = m_parser->event;
    do {
        yaml_event_delete(&raw);
        if (yaml_parser_parse(&m_parser->parser, &raw) == 0)
            return error();
    } while (raw.type == YAML_STREAM_START_EVENT || raw.type == YAML_DOCUMENT_START_EVENT ||
             raw.type == YAML_DOCUMENT_END_EVENT);

    Event event{
        .begin = byteOf(raw.start_mark.index), .end = byteOf(raw.end_mark.index), .mark = markOf(raw.start_mark)};
    switch (raw.type) {
    case YAML_SCALAR_EVENT:
        event.type = Event::Type::Scalar;
        event.style = styleOf(raw.data.scalar.style);
        event.text = {reinterpret_cast<const char*>(raw.data.scalar.value), raw.data.scalar.length};
        event.anchor = viewOf(raw.data.scalar.anchor);
        event.taggedAsText = viewOf(raw.data.scalar.tag) == YAML_STR_TAG;
        // Indenting with them is no error to YAML, but gives keys that nobody meant.
        if (event.style == Style::Plain && event.text.starts_with("\u00A0") && startsLine(m_text, event.begin))
            return {.type = Event::Type::Error, .text = noBreakSpaceMessage, .mark = event.mark};
        break;
    case YAML_ALIAS_EVENT:
        event.type = Event::Type::Alias;
        event.anchor = viewOf(raw.data.alias.anchor);
        break;
    case YAML_SEQUENCE_START_EVENT:
        event.type = Event::Type::ListStart;
        event.style = raw.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE ? Style::Flow : Style::Block;
        event.anchor = viewOf(raw.data.sequence_start.anchor);
        break;
    case YAML_MAPPING_START_EVENT:
        event.type = Event::Type::MapStart;
        event.style = raw.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE ? Style::Flow : Style::Block;
        event.anchor = viewOf(raw.data.mapping_start.anchor);
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        event.type = Event::Type::CollectionEnd;
        break;
    default:
        break;
    }
    return event;
}

} // namespace espalier::yaml
