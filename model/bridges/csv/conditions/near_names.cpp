#include "model/bridges/csv/conditions/near_names.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/bridges/csv/rows/row_ids.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {
namespace {

/// `Improved Trip` is near `Improved Grab` only by the word that they share.
bool differsByWholeWord(std::string_view written, std::string_view name)
{
    const std::string typedText = lookUpKey(written);
    const std::string nameText = lookUpKey(name);
    std::vector<std::string_view> typed = wordsIn(typedText, " -_");
    std::vector<std::string_view> meant = wordsIn(nameText, " -_");
    const auto [typedWord, meantWord] = std::ranges::mismatch(typed, meant);
    typed.erase(typed.begin(), typedWord);
    meant.erase(meant.begin(), meantWord);
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.pop_back();
        meant.pop_back();
    }
    const std::string typedRest = fmt::format("{}", fmt::join(typed, ""));
    const std::string meantRest = fmt::format("{}", fmt::join(meant, ""));
    // Such as the numerals of `Ward II` and `Ward IV`.
    constexpr std::size_t shortWord = 3;
    return std::max(typedRest.size(), meantRest.size()) > shortWord &&
           content::nearestSpelling(typedRest, std::array{std::string_view(meantRest)}).empty();
}

} // namespace

void NearNames::add(std::string_view name)
{
    const auto [added, isNew] = m_names.emplace(spellingKey(name), name);
    if (const std::string_view key = added->first; isNew && !key.empty()) {
        m_byFirstByte[static_cast<unsigned char>(key.front())].push_back(key);
        m_byLastByte[static_cast<unsigned char>(key.back())].push_back(key);
    }
}

std::string_view NearNames::nearestTo(std::string_view written)
{
    const auto [answer, isNew] = m_answers.try_emplace(spellingKey(written));
    if (isNew && !answer->first.empty())
        answer->second = search(answer->first, written);
    return answer->second;
}

std::string_view NearNames::search(const std::string& key, std::string_view written)
{
    for (const std::vector<std::string_view>* keys : {&m_byFirstByte[static_cast<unsigned char>(key.front())],
                                                      &m_byLastByte[static_cast<unsigned char>(key.back())]}) {
        m_comparisonsLeft -= std::ssize(*keys);
        const std::string_view nearest = m_comparisonsLeft < 0 ? "" : content::nearestSpelling(key, *keys);
        if (nearest.empty())
            continue;
        if (const std::string_view name = m_names.at(std::string(nearest)); !differsByWholeWord(written, name))
            return name;
    }
    return {};
}

} // namespace espalier::bridges
