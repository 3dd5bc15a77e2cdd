#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "app/cli/player.h"
#include "model/content/text.h"
#include "model/spell/from_content.h"
#include "model/spell/instant_bar.h"
#include "model/stats/cast_stats.h"

#include <QRegularExpression>
#include <QStringList>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

namespace espalier::cli {
namespace {

class Caster {
    using Value = content::Value;

public:
    Caster(const progress::Progress& player, const CastArguments& arguments)
        : m_content(player.content()), m_bar(spell::tableOf(m_content)), m_stats(stats::Sheet(player)),
          m_byKeys(arguments.keys.has_value()), m_json(arguments.json), m_mode(m_bar.table().findMode(arguments.mode))
    {
        m_bar.unlockAll();
        if (m_mode < 0)
            warnOfUnknownMode(arguments.mode);
    }

    /// In JSON, a faulty line of the standard input gets a line of output too, so that input and output stay in step.
    bool cast(const std::string& typed, bool isOneOfMany)
    {
        const QString text = QString::fromStdString(typed).remove(QChar::ByteOrderMark);
        const Result<std::vector<int>> presses = m_byKeys ? readKeys(text) : readIds(text);
        if (presses) {
            play(*presses);
            return true;
        }
        failWith(presses.error().message);
        if (isOneOfMany && m_json)
            printJson(Value::ofMap({{"error", Value::ofText(presses.error().message)}}));
        return false;
    }

private:
    static QStringList words(const QString& text)
    {
        static const QRegularExpression separators(QStringLiteral("[,\\s]+"));
        return text.split(separators, Qt::SkipEmptyParts);
    }

    Result<std::vector<int>> readIds(const QString& text) const
    {
        std::vector<int> presses;
        for (const QString& word : words(text)) {
            const Result<int> element = m_content.lookUp(content::Kind::Element, word.toStdString());
            if (!element)
                return fail(element.error().message);
            presses.push_back(*element);
        }
        return presses;
    }

    /// A word is the name of one key, such as `F1`, or else a key for each character.
    Result<std::vector<int>> readKeys(const QString& text) const
    {
        const spell::RuleTable& table = m_bar.table();
        const bool commaIsKey = table.elementForKey(",") >= 0;
        std::vector<int> presses;
        for (const QString& word : commaIsKey ? text.simplified().split(u' ', Qt::SkipEmptyParts) : words(text)) {
            if (const int element = table.elementForKey(word.toStdString()); element >= 0) {
                presses.push_back(element);
                continue;
            }
            for (const char32_t character : word.toStdU32String()) {
                const std::string key = QString::fromUcs4(&character, 1).toStdString();
                presses.push_back(table.elementForKey(key));
                if (presses.back() < 0)
                    return fail(fmt::format("no element has the key {}", content::inQuotes(key)));
            }
        }
        return presses;
    }

    std::vector<std::string> idsAt(const spell::Bar& bar, spell::Positions positions) const
    {
        return spell::idsOf(m_content, bar.at(positions));
    }

    Value describe(const spell::Fix& fix, int press) const
    {
        return Value::ofMap({{"kind", Value::ofText(nameOf(fix.kind))},
                             {"press", Value::ofInteger(press)},
                             {"rule", idOrNull(m_content.rules, fix.rule)},
                             {"parts", spell::idList(idsAt(fix.before, fix.parts))},
                             {"removed", spell::idList(idsAt(fix.before, fix.removed))},
                             {"into", idOrNull(m_content.elements, fix.product)}});
    }

    template <typename Entries>
    static Value idOrNull(const Entries& entries, int index)
    {
        return index < 0 ? Value::ofPlain("null") : Value::ofText(entries[index].id);
    }

    std::string line(const spell::Fix& fix, int press) const
    {
        const std::string outcome = fix.product >= 0
                                        ? fmt::format("turns {} into {}", fmt::join(idsAt(fix.before, fix.parts), ", "),
                                                      m_content.elements[fix.product].id)
                                        : fmt::format("removes {}", fmt::join(idsAt(fix.before, fix.removed), ", "));
        return fmt::format("press {}: {} {}{}\n", press, nameOf(fix.kind), outcome,
                           fix.rule < 0 ? "" : " [" + m_content.rules[fix.rule].id + "]");
    }

    void play(const std::vector<int>& presses)
    {
        std::vector<Value> fixes;
        std::string lines;
        m_bar.clear();
        for (int press = 0; press < std::ssize(presses); ++press) {
            m_bar.press(presses[press]);
            for (const spell::Fix& fix : m_bar.fixes()) {
                if (m_json)
                    fixes.push_back(describe(fix, press));
                else
                    lines += line(fix, press);
            }
        }
        const std::vector<std::string> bar = spell::idsOf(m_content, m_bar.bar());
        const int spell = m_bar.spell(m_mode);
        const std::span<const double> values = m_stats.of(m_bar.bar(), spell);
        if (m_json) {
            printJson(Value::ofMap({{"bar", spell::idList(bar)},
                                    {"spell", idOrNull(m_content.spells, spell)},
                                    {"fixes", Value::ofList(std::move(fixes))},
                                    {"stats", statsValue(m_content, values)}}));
        } else {
            print(fmt::format("{}bar: [{}]\nspell: {}\n{}", lines, fmt::join(bar, ", "),
                              spell < 0 ? "none" : m_content.spells[spell].id, statLines(m_content, values)));
        }
    }

    const content::Content& m_content;
    spell::InstantBar m_bar;
    stats::CastStats m_stats;
    bool m_byKeys;
    bool m_json;
    int m_mode;
};

} // namespace

Status runCast(const CastArguments& arguments)
{
    if (arguments.press.has_value() == arguments.keys.has_value())
        return failWith("give either --press or --keys", Status::WrongUsage);
    const auto game = loadGame(arguments.mods, arguments.player, reportReadingErrors);
    if (!game)
        return game.error();
    const std::optional<Player> player = playerOf(*game, arguments.player);
    if (!player)
        return Status::Failed;
    bool fine = reportRefusals(*player) == Status::Fine && game->status == Status::Fine;

    Caster caster(player->progress, arguments);
    if (arguments.press == "-") {
        for (std::string line; std::getline(std::cin, line);)
            fine &= caster.cast(line, true);
    } else {
        fine &= caster.cast(arguments.keys.value_or(arguments.press.value_or("")), false);
    }
    return fine ? Status::Fine : Status::Failed;
}

} // namespace espalier::cli
