#include "model/progress/description.h"

#include "model/content/merge/id_table.h"
#include "model/content/text.h"
#include "model/stats/stat_text.h"

#include <algorithm>

namespace espalier::progress {
namespace {

/// What the keys in a description stand for.
class Placeholders {
public:
    Placeholders(const content::Entry& entry, int rank) : m_rank(std::max(rank, 1)), m_owners{{&entry.data}} {}

    Placeholders(const content::Content& content, content::Kind kind, int index, int option, int rank,
                 std::span<const double> stats)
        : Placeholders(content.entry(kind, index), rank)
    {
        m_content = &content;
        m_stats = stats;
        if (kind == content::Kind::Skill)
            m_owners.front().effects = content.skills[index].effects;
        else if (kind == content::Kind::Element)
            m_owners.front().effects = content.elements[index].effects;
        else if (kind == content::Kind::Spell)
            m_owners.front().effects = content.spells[index].effects;
        if (option != content::none) {
            const content::Option& chosen = content.skills[index].options[option];
            m_owners.insert(m_owners.begin(), {&chosen.data, chosen.effects});
        }
    }

    std::string fill(std::string_view rest) const
    {
        // Many braces that each name a long value could otherwise fill the memory.
        constexpr std::size_t longestFilled = 1 << 16;

        std::string text;
        for (std::size_t close = 0;
             text.size() < longestFilled && (close = rest.find('}')) != std::string_view::npos;) {
            const std::size_t open = rest.rfind('{', close);
            const Meaning meaning = open == std::string_view::npos
                                        ? Meaning()
                                        : meaningOf(content::trimmed(rest.substr(open + 1, close - open - 1)));
            if (meaning.datum.isScalar())
                text.append(rest.substr(0, open)).append(meaning.datum.text());
            else if (meaning.amount)
                text.append(rest.substr(0, open)).append(stats::numberText(*meaning.amount));
            else
                text.append(rest.substr(0, close + 1));
            rest.remove_prefix(close + 1);
        }
        return text.append(rest);
    }

    std::optional<double> numberOf(std::string_view key) const
    {
        const Meaning meaning = meaningOf(key);
        return meaning.amount ? meaning.amount : meaning.datum.toReal();
    }

private:
    struct Owner {
        const content::Value* data = nullptr;
        std::span<const content::Effect> effects;
    };

    struct Meaning {
        content::Value datum;
        std::optional<double> amount;
    };

    Meaning meaningOf(std::string_view key) const
    {
        for (const Owner& owner : m_owners) {
            if (const std::span<const content::Value> byRank = owner.data->at(key).items(); !byRank.empty())
                return {byRank[std::min<std::size_t>(m_rank, byRank.size()) - 1]};
            if (const std::optional<double> amount = amountOf(owner.effects, key))
                return {{}, amount};
        }
        return {};
    }

    std::optional<double> amountOf(std::span<const content::Effect> effects, std::string_view key) const
    {
        if (effects.empty())
            return std::nullopt;
        const std::string name = content::lowered(key);
        std::string_view part;
        const content::Effect* effect = effectOn(effects, name);
        if (const std::size_t dot = name.rfind('.'); !effect && dot != std::string::npos && dot + 1 < name.size()) {
            part = std::string_view(name).substr(dot + 1);
            effect = effectOn(effects, std::string_view(name).substr(0, dot));
        }
        if (!effect)
            return std::nullopt;
        const stats::Amounts amounts = stats::amountsOf(*effect, m_rank, m_stats);
        if (effect->add && (part.empty() || part == "add"))
            return amounts.add;
        if (effect->percent && (part.empty() || part == "percent"))
            return amounts.percent;
        if (effect->times && (part.empty() || part == "times"))
            return amounts.times;
        return std::nullopt;
    }

    /// A bare id may be that of any mod's stat, since a patch from that mod may have added the effect.
    const content::Effect* effectOn(std::span<const content::Effect> effects, std::string_view id) const
    {
        const std::string_view mod = content::modPart(id);
        for (const auto& owner : m_content->ids->owners(content::Kind::Stat, content::localPart(id))) {
            const auto effect = std::ranges::find(effects, owner.index, &content::Effect::stat);
            if (effect != effects.end() && (mod.empty() || mod == m_content->mods[owner.mod].id))
                return &*effect;
        }
        return nullptr;
    }

    const content::Content* m_content = nullptr;
    int m_rank;
    std::span<const double> m_stats;
    std::vector<Owner> m_owners; ///< the first that knows a key answers
};

} // namespace

std::string descriptionAt(const content::Content& content, content::Kind kind, int index, int rank,
                          std::string_view language, std::span<const double> stats)
{
    return Placeholders(content, kind, index, content::none, rank, stats)
        .fill(content.entry(kind, index).descriptionIn(language));
}

std::string optionDescriptionAt(const content::Content& content, int skill, int option, int rank,
                                std::string_view language)
{
    const content::Skill& entry = content.skills[skill];
    return Placeholders(content, content::Kind::Skill, skill, option, rank, {})
        .fill(entry.optionDescriptionIn(entry.options[option], language));
}

std::string descriptionAt(const content::Entry& entry, int rank, std::string_view language)
{
    return Placeholders(entry, rank).fill(entry.descriptionIn(language));
}

std::optional<double> numberAt(const content::Content& content, content::Kind kind, int index, int option,
                               std::string_view key, int rank, std::span<const double> stats)
{
    return Placeholders(content, kind, index, option, rank, stats).numberOf(key);
}

} // namespace espalier::progress
