#include "tests/model/yaml/random_yaml.h"

#include "model/yaml/emit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace espalier::test {
namespace {

using content::Member;
using content::Value;

constexpr std::array randomKeys{"id", "name", "cost", "requires", "data", "pin", "größe", "two words", "007"};

Value randomScalar(Dice& dice)
{
    static constexpr std::array texts{"sail",
                                      "Chain Shot",
                                      "base:rope",
                                      "a, b",
                                      "it's",
                                      "say \"hi\"",
                                      "x: y",
                                      "#1",
                                      "no",
                                      "1.10",
                                      "火の玉",
                                      "Épée 🗡",
                                      "- dash",
                                      "{damage} more",
                                      "",
                                      " padded ",
                                      "one\ntwo",
                                      "end\n",
                                      "gap\n\nend\n",
                                      "kept\n\n",
                                      "back\\slash\t",
                                      "a &b.c *d.e",
                                      "\\ud83d\\udd25"};
    static constexpr std::array plain{"3", "-1", "2.50", "true", "null", "007"};
    return dice.chance(70) ? Value::ofText(dice.pick(texts)) : Value::ofPlain(dice.pick(plain));
}

Value randomMap(Dice& dice, int depth)
{
    Value map = Value::ofMap({});
    for (int count = dice.between(depth > 1 ? 1 : 0, 4); count > 0; --count)
        map = map.with(dice.pick(randomKeys), randomValue(dice, depth - 1));
    return map;
}

class Speller {
public:
    explicit Speller(Dice& dice) : m_dice(dice), m_sharing(dice.chance(40)), m_step(dice.between(2, 4)) {}

    RandomFile file()
    {
        RandomFile file;
        file.text = m_dice.chance(20) ? "---\n" : "";
        for (const char* key : {"skills", "rules", "spells"}) {
            file.text += commentLines(0) + key + ':';
            section(file);
            file.text += m_dice.chance(10) && file.sections.size() < 3 ? "---\n" : "";
        }
        // A block scalar would lose its last line break.
        if (m_dice.chance(30) && !m_endsInBlockScalar)
            file.text.pop_back();
        return file;
    }

private:
    std::string comment() { return m_dice.chance(20) ? fmt::format(" # note{}; [a:\u2028'b'", ++m_names) : ""; }

    std::string commentLines(int indent)
    {
        if (m_endsInBlockScalar || !m_dice.chance(25))
            return {};
        return m_dice.chance(40) ? "\n"
                                 : fmt::format("{}# note{};\n", std::string(m_dice.below(indent + 4), ' '), ++m_names);
    }

    std::string endOfLine()
    {
        m_endsInBlockScalar = false;
        return comment() + '\n';
    }

    void section(RandomFile& file)
    {
        auto& entries = file.sections.emplace_back();
        const bool inFlow = m_dice.chance(20);
        const int indent = m_dice.chance(30) ? 0 : m_step;
        file.text += (inFlow ? " [" : "") + endOfLine();
        for (int count = m_dice.below(5); count > 0; --count) {
            file.text += commentLines(indent);
            m_shares = false;
            Value value = randomMap(m_dice, 3);
            std::string text =
                inFlow ? "  " + flow(value, 2) : std::string(indent, ' ') + '-' + afterIndicator(value, indent, true);
            file.text += inFlow ? text + (count > 1 || m_dice.chance(50) ? "," : "") + endOfLine() : text;
            entries.push_back({value, text.substr(0, text.find_last_not_of('\n') + 1), !m_shares});
        }
        file.text += inFlow ? " ]" + endOfLine() : "";
    }

    /// Now and then makes the value that of an anchor, and gives the alias.
    std::string alias(Value& value)
    {
        if (m_anchors.empty() || !m_dice.chance(12))
            return {};
        const auto [name, shared] = m_dice.pick(m_anchors);
        if (shared.isMap() != value.isMap())
            return {};
        m_shares = true;
        value = shared;
        return name;
    }

    std::string anchorName()
    {
        return m_sharing && m_dice.chance(15) ? fmt::format("{}{}", m_dice.chance(70) ? "a" : "я.", ++m_names) : "";
    }

    void remember(const std::string& anchor, const Value& value)
    {
        if (!anchor.empty())
            m_anchors.emplace_back('*' + anchor, value);
    }

    std::string scalar(const Value& value)
    {
        if (value.type() != Value::Type::Text || m_dice.chance(50))
            return yaml::emitFlow(value);
        return yaml::emitQuoted(value.text(), m_dice.chance(50) ? '"' : '\'');
    }

    /// Spells each item or member with `spell(key, value)`, which may change the value; then adds a merge key.
    template <typename Spell>
    std::vector<std::string> parts(Value& value, const Spell& spell)
    {
        std::vector<std::string> texts;
        if (value.isList()) {
            std::vector<Value> items(value.items().begin(), value.items().end());
            for (Value& item : items)
                texts.push_back(spell("", item));
            value = Value::ofList(items);
            return texts;
        }
        const auto base =
            m_anchors.empty() || !m_dice.chance(25) ? std::pair<std::string, Value>() : m_dice.pick(m_anchors);
        std::vector<Member> members(value.members().begin(), value.members().end());
        for (Member& member : members)
            texts.push_back(spell(member.key + ':', member.value));
        value = Value::ofMap(members);
        if (base.second.isMap()) {
            m_shares = true;
            for (const Member& member : base.second.members())
                value = value[member.key].isNothing() ? value.with(member.key, member.value) : value;
            m_mergeText = "<<: " + base.first;
        }
        return texts;
    }

    std::string flow(Value& value, int indent)
    {
        if (std::string name = alias(value); !name.empty())
            return name;
        const std::string anchor = anchorName();
        std::string text = anchor.empty() ? "" : '&' + anchor + ' ';
        if (value.isScalar()) {
            text += scalar(value);
        } else {
            auto texts = parts(value, [&](const std::string& key, Value& item) {
                return (key.empty() ? "" : key + ' ') + flow(item, indent);
            });
            if (!m_mergeText.empty())
                texts.insert(texts.begin(), std::exchange(m_mergeText, {}));
            const bool tall = m_dice.chance(20);
            const auto gap = [&] {
                return tall ? comment() + '\n' + std::string(indent + 2, ' ') : m_dice.chance(70) ? " " : "";
            };
            text += value.isMap() ? '{' : '[';
            for (const std::string& part : texts)
                text += gap() + part + (&part != &texts.back() || m_dice.chance(10) ? "," : "");
            text += gap() + (value.isMap() ? '}' : ']');
        }
        remember(anchor, value);
        return text;
    }

    std::string blockScalar(const std::string& text, int indent)
    {
        std::string spelled = std::string(" |") +
                              (text.ends_with("\n\n") ? "+"
                               : text.ends_with('\n') ? ""
                                                      : "-") +
                              comment() + '\n';
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            spelled += std::string(end > start ? indent : 0, ' ') + text.substr(start, end - start) + '\n';
            start = end + 1;
        }
        m_endsInBlockScalar = true;
        return spelled;
    }

    /// What follows a dash or a colon, to the end of its last line.
    std::string afterIndicator(Value& value, int indent, bool afterDash)
    {
        const std::string& text = value.text();
        if (value.type() == Value::Type::Text && !text.empty() && text[0] != ' ' && yaml::isPrintable(text) &&
            m_dice.chance(25))
            return blockScalar(text, indent + m_step);
        if (value.isScalar() || (value.isMap() ? value.members().empty() : value.items().empty()) ||
            m_dice.chance(30)) {
            const std::string spelled = ' ' + flow(value, indent);
            return spelled + endOfLine();
        }

        const std::string anchor = anchorName();
        const bool compact = afterDash && anchor.empty() && m_dice.chance(85);
        const int inner =
            compact ? indent + 2 : indent + (value.isList() && !afterDash && m_dice.chance(30) ? 0 : m_step);
        std::string spelled = compact ? "" : (anchor.empty() ? "" : " &" + anchor) + endOfLine();
        bool first = compact;
        const auto margin = [&] {
            return std::exchange(first, false) ? " " : commentLines(inner) + std::string(inner, ' ');
        };
        for (const std::string& part : parts(value, [&](const std::string& key, Value& item) {
                 const std::string start = margin() + (key.empty() ? "-" : key);
                 return start + afterIndicator(item, inner, key.empty());
             }))
            spelled += part;
        if (!m_mergeText.empty()) {
            spelled += margin() + std::exchange(m_mergeText, {});
            spelled += endOfLine();
        }
        remember(anchor, value);
        return spelled;
    }

    Dice& m_dice;
    bool m_sharing;
    int m_step;
    int m_names = 0;
    bool m_shares = false;
    bool m_endsInBlockScalar = false;
    std::string m_mergeText;
    std::vector<std::pair<std::string, Value>> m_anchors;
};

std::string withCrLf(std::string_view text)
{
    std::string result;
    for (const char byte : text)
        result += byte == '\n' ? "\r\n" : std::string(1, byte);
    return result;
}

} // namespace

Value randomValue(Dice& dice, int depth)
{
    if (depth <= 0 || dice.chance(55))
        return randomScalar(dice);
    if (dice.chance(50))
        return randomMap(dice, depth);
    std::vector<Value> items(dice.below(4));
    std::ranges::generate(items, [&] { return randomValue(dice, depth - 1); });
    return Value::ofList(std::move(items));
}

Value mutated(Dice& dice, const Value& value)
{
    if (value.isMap()) {
        if (value.members().empty() || dice.chance(25))
            return value.with(dice.pick(randomKeys), randomValue(dice, 2));
        const Member member = dice.pick(value.members());
        return value.with(member.key, dice.chance(30) ? Value() : mutated(dice, member.value));
    }
    if (!value.isList() || dice.chance(15))
        return randomValue(dice, 2);
    std::vector<Value> items(value.items().begin(), value.items().end());
    if (items.size() > 1 && dice.chance(40))
        std::ranges::rotate(items, items.begin() + dice.between(1, static_cast<int>(items.size()) - 1));
    const auto position = items.begin() + dice.below(items.size() + 1);
    if (position == items.end() || dice.chance(25))
        items.insert(position, randomValue(dice, 1));
    else if (dice.chance(50))
        items.erase(position);
    else
        *position = mutated(dice, *position);
    return Value::ofList(std::move(items));
}

RandomFile randomFile(Dice& dice)
{
    RandomFile file = Speller(dice).file();
    if (dice.chance(30)) {
        file.text = withCrLf(file.text);
        for (auto& section : file.sections) {
            for (RandomFile::Entry& entry : section)
                entry.text = withCrLf(entry.text);
        }
    }
    if (dice.chance(20))
        file.text.insert(0, "\xEF\xBB\xBF");
    return file;
}

} // namespace espalier::test
