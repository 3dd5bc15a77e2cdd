#include "model/bridges/csv/rows/row_ids.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/content/limits.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace espalier::bridges {

namespace {

enum class Plainness : std::uint8_t { WrittenId, PlainWords, Other };

struct Claim {
    Plainness plainness = Plainness::Other;
    std::string words;
    std::string scope;

    auto operator<=>(const Claim&) const = default;
};

/// The labels that give the same id, the one that spells it most plainly first.
using Rivals = std::map<Claim, MadeId>;

std::pair<std::string, Claim> stemAndClaimOf(const Label& label)
{
    Claim claim{Plainness::Other, lookUpKey(label.words), lookUpKey(label.scope)};
    // The ids of an exported stack name their mods.
    if (content::isId(content::modPart(claim.words)) && content::isId(content::localPart(claim.words))) {
        const std::string id(content::localPart(claim.words));
        return {id, {Plainness::Other, id, std::string(content::modPart(claim.words))}};
    }
    std::string stem = content::isId(claim.words) ? claim.words : content::idFromName(claim.words);
    if (stem.empty())
        stem = "id_" + content::fingerprintOf(claim.words);
    if (label.isWrittenId && stem == claim.words)
        claim.plainness = Plainness::WrittenId;
    else if (std::ranges::equal(stem, claim.words, [](char a, char b) { return a == (b == ' ' ? '_' : b); }))
        claim.plainness = Plainness::PlainWords;
    return {std::move(stem), std::move(claim)};
}

bool hasClearWinner(const Rivals& rivals)
{
    return rivals.size() == 1 || rivals.begin()->first.plainness < std::next(rivals.begin())->first.plainness;
}

/// Gives the rivals that have no id yet a longer one. `uses` counts how often each id was wanted.
void lengthenIds(const std::string& stem, Rivals& rivals, std::map<std::string, int>& uses)
{
    std::map<std::string_view, int> namesakes;
    for (const auto& [claim, made] : rivals)
        ++namesakes[claim.words];
    for (auto& [claim, made] : rivals) {
        if (!made.id.empty())
            continue;
        const std::string scope = namesakes[claim.words] > 1 ? content::idFromName(claim.scope) : std::string();
        const std::string wanted =
            fmt::format("{:.{}}_{:.{}}", stem, limits::idBytes / 2,
                        scope.empty() ? content::fingerprintOf(claim.words) : scope, limits::idBytes / 4);
        made = {wanted, true};
        while (!uses.emplace(made.id, 1).second)
            made.id = fmt::format("{}_{}", wanted, ++uses[wanted]);
    }
}

} // namespace

std::string lookUpKey(std::string_view written)
{
    const std::string key = withReplaced(content::folded(withNarrowForms(written)), {"\u00A0", "\u3000"}, " ");
    return std::string(content::trimmed(key));
}

std::string spellingKey(std::string_view written)
{
    std::string key = lookUpKey(written);
    // Some programs write a column of whole numbers with gaps as reals.
    if (key.ends_with(".0") && isAllDigits(std::string_view(key).substr(0, key.size() - 2)))
        key.resize(key.size() - 2);
    // Spreadsheets drop the zeros of `007`, but only where they take it for a number.
    if (isAllDigits(key))
        key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
    // The ids `1_11` and `11_1` differ.
    const bool hasWords = key.find_first_not_of("0123456789 -_") != std::string::npos;
    if (!hasWords)
        return key;
    std::string bare;
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    key = withReplaced(key, {"'", "\u2019"}, "");
    for (const std::string_view word : wordsIn(key, " -_")) {
        if (!bare.empty() && isDigit(bare.back()) && isDigit(word.front()))
            bare += ' ';
        bare += word;
    }
    return bare;
}

std::string_view withoutSourceMark(std::string_view written)
{
    const std::string_view name = written.substr(0, written.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1);
    const std::string_view mark = written.substr(name.size());
    const bool isMark = mark.size() >= 2 && mark.size() <= 4 && mark.find_first_not_of("IVX") != std::string_view::npos;
    const std::string_view bare = content::trimmed(name);
    return isMark && !bare.empty() && bare.back() >= 'a' && bare.back() <= 'z' ? bare : written;
}

bool meansNone(std::string_view key)
{
    return key.find_first_not_of('0') == std::string_view::npos ||
           isAmong(key, "- -- --- – — none n/a na null nil nan no false root -1 0.0 -1.0 无 無 なし 없음 нет");
}

std::vector<MadeId> idsOfLabels(std::span<const Label> labels)
{
    std::map<std::string, Rivals> byStem;
    std::vector<const MadeId*> places;
    places.reserve(labels.size());
    for (const Label& label : labels) {
        const auto [stem, claim] = stemAndClaimOf(label);
        places.push_back(&byStem[stem][claim]);
    }

    std::map<std::string, int> uses;
    for (auto& [stem, rivals] : byStem) {
        if (hasClearWinner(rivals)) {
            rivals.begin()->second.id = stem;
            uses[stem] = 1;
        }
    }
    for (auto& [stem, rivals] : byStem)
        lengthenIds(stem, rivals, uses);

    std::vector<MadeId> ids;
    ids.reserve(places.size());
    for (const MadeId* made : places)
        ids.push_back(*made);
    return ids;
}

} // namespace espalier::bridges
