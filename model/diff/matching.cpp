#include "model/diff/matching.h"

#include "model/content/text.h"
#include "model/diff/order.h"
#include "model/edit/writing/id_walk.h"

#include <algorithm>
#include <ranges>

namespace espalier::diff {
namespace {

using content::Content;
using content::Kind;
using content::localPart;
using content::none;
using content::Value;

/// A test's id is its position, and a rule's is by default made from its parts.
bool hasMadeUpId(const Content& content, Kind kind, int index)
{
    if (kind != Kind::Rule)
        return kind == Kind::Test;
    const content::Rule& rule = content.rules[index];
    return content.mods[rule.place.mod].files->entryAt(rule.source).value["id"].text().empty();
}

/// What an entry says in those fields, as one text; empty if it sets none of them.
std::string signatureOf(const Content& content, Kind kind, int index, std::initializer_list<std::string_view> names,
                        const auto& translate)
{
    std::string signature;
    for (const content::Field& field : fieldsOf(kind)) {
        const bool isWanted = names.size() == 0 ? field.type != content::FieldType::Id && field.refers != kind
                                                : std::ranges::find(names, field.name) != names.end();
        if (isWanted && hasField(content.entry(kind, index), field)) {
            const Value value = translate(field, fieldValue(content, kind, index, field.name));
            signature.append(field.name).append(keyOf(value, itemsHaveOrder(content, kind, index, field)));
        }
    }
    return signature;
}

/// The only index that has no partner; `none` if there are more or fewer.
int loneUnmatched(std::span<const int> partners)
{
    return std::ranges::count(partners, none) == 1
               ? static_cast<int>(std::ranges::find(partners, none) - partners.begin())
               : none;
}

} // namespace

Matching::Matching(const Content& before, const Content& after) : m_before(before), m_after(after)
{
    for (const Kind kind : content::allKinds) {
        m_pairs[static_cast<std::size_t>(kind)] = {std::vector(before.count(kind), none),
                                                   std::vector(after.count(kind), none)};
    }
    matchMods();
    join({Kind::Spellbar, 0, 0});
    for (const Kind kind : content::namedKinds)
        matchByIds(kind);

    // The surest signs come first.
    matchByFields(Kind::Rule, {});
    matchByFields(Kind::Rule, {"combine", "cancel", "absorb", "by", "limit"});
    matchByFields(Kind::Rule, {"name"});
    matchByFields(Kind::Rule, {"into"});
    matchByFields(Kind::Test, {});
    matchByFields(Kind::Test, {"name"});
    matchByFields(Kind::Test, {"press"});
}

bool Matching::isRenamed(const EntryPair& pair) const
{
    const auto [kind, earlier, later] = pair;
    return localPart(m_before.entry(kind, earlier).id) != localPart(m_after.entry(kind, later).id) &&
           !(hasMadeUpId(m_before, kind, earlier) && hasMadeUpId(m_after, kind, later));
}

Value Matching::withLaterIds(const content::Field& field, const Value& value) const
{
    if (!m_idsDiffer)
        return value;
    return edit::withEachId(field, value, [this](const edit::WrittenId& written) {
        Kind kind = written.kind;
        if (written.maybeSpell && m_before.find(kind, written.id.text()) == none)
            kind = Kind::Spell;
        const int earlier = m_before.find(kind, written.id.text());
        const int later = earlier == none ? none : laterOf(kind, earlier);
        return later == none ? written.id : Value::ofText(m_after.entry(kind, later).id);
    });
}

bool Matching::isSamePicture(const content::Icon& earlier, const content::Icon& later) const
{
    const std::string* was = m_before.bytesOf(earlier).get();
    const std::string* is = m_after.bytesOf(later).get();
    if (!was || !is || was == is)
        return was == is;
    const auto [known, isNew] = m_samePictures.try_emplace({was, is});
    if (isNew) {
        const bool isText = content::lowered(later.path).ends_with(".svg");
        const auto counted = std::views::filter([isText](char byte) { return !isText || byte != '\r'; });
        known->second = *was == *is || std::ranges::equal(*was | counted, *is | counted);
    }
    return known->second;
}

void Matching::join(const EntryPair& pair)
{
    const auto [kind, earlier, later] = pair;
    Pairs& pairs = m_pairs[static_cast<std::size_t>(kind)];
    if (earlier == none || later == none || pairs.later[earlier] != none || pairs.earlier[later] != none)
        return;
    pairs.later[earlier] = later;
    pairs.earlier[later] = earlier;
    m_idsDiffer = m_idsDiffer || m_before.entry(kind, earlier).id != m_after.entry(kind, later).id;
}

void Matching::matchMods()
{
    for (int earlier = 0; earlier < std::ssize(m_before.mods); ++earlier)
        join({Kind::Mod, earlier, m_after.find(Kind::Mod, m_before.mods[earlier].id)});
    const int earlier = loneUnmatched(pairsOf(Kind::Mod).later);
    const int later = loneUnmatched(pairsOf(Kind::Mod).earlier);
    if (earlier != none && later != none && isSameMod(earlier, later))
        join({Kind::Mod, earlier, later});
}

/// A mod has no aliases, so a renamed one is known by keeping at least half of its entries.
bool Matching::isSameMod(int earlier, int later) const
{
    int keptLessLost = 0;
    for (const Kind kind : content::namedKinds) {
        for (int index = 0; index < m_before.count(kind); ++index) {
            if (const content::Entry& entry = m_before.entry(kind, index); entry.place.mod == earlier) {
                const std::string id = m_after.mods[later].id + ':' + std::string(localPart(entry.id));
                keptLessLost += m_after.find(kind, id) == none ? -1 : 1;
            }
        }
    }
    return keptLessLost >= 0;
}

int Matching::findInLaterMod(Kind kind, int earlier, std::string_view localId) const
{
    const int mod = laterOf(Kind::Mod, m_before.entry(kind, earlier).place.mod);
    const int later = mod == none ? none : m_after.find(kind, m_after.mods[mod].id + ':' + content::lowered(localId));
    return later != none && hasMadeUpId(m_before, kind, earlier) && hasMadeUpId(m_after, kind, later) ? none : later;
}

void Matching::matchByIds(Kind kind)
{
    std::vector<EntryPair> byAlias;
    for (int earlier = 0; earlier < m_before.count(kind); ++earlier) {
        const std::string_view id = localPart(m_before.entry(kind, earlier).id);
        const int later = findInLaterMod(kind, earlier, id);
        if (later != none && localPart(m_after.entry(kind, later).id) == id)
            join({kind, earlier, later});
        else
            byAlias.push_back({kind, earlier, later});
    }
    for (const EntryPair& pair : byAlias)
        join(pair);
    // The earlier version is the one with the alias when a rename is taken back.
    for (const EntryPair& pair : byAlias) {
        for (const std::string& alias : m_before.entry(kind, pair.earlier).aliases)
            join({kind, pair.earlier, findInLaterMod(kind, pair.earlier, alias)});
    }
}

void Matching::matchByFields(Kind kind, std::initializer_list<std::string_view> fields)
{
    const auto asItIs = [](const content::Field&, const Value& value) { return value; };
    // By mod and signature. Equal ones stay in their order.
    std::multimap<std::pair<int, std::string>, int> waiting;
    for (int later = 0; later < m_after.count(kind); ++later) {
        if (earlierOf(kind, later) == none) {
            waiting.emplace(
                std::pair(m_after.entry(kind, later).place.mod, signatureOf(m_after, kind, later, fields, asItIs)),
                later);
        }
    }
    for (int earlier = 0; earlier < m_before.count(kind); ++earlier) {
        if (laterOf(kind, earlier) != none || !hasMadeUpId(m_before, kind, earlier))
            continue;
        const std::pair key(
            laterOf(Kind::Mod, m_before.entry(kind, earlier).place.mod),
            signatureOf(m_before, kind, earlier, fields, std::bind_front(&Matching::withLaterIds, this)));
        const auto found = waiting.lower_bound(key);
        if (found != waiting.end() && found->first == key && (fields.size() == 0 || !key.second.empty())) {
            join({kind, earlier, found->second});
            waiting.erase(found);
        }
    }
}

} // namespace espalier::diff
