#include "model/content/entries.h"

#include "model/content/text.h"

#include <algorithm>

namespace espalier::content {
namespace {

const std::string& translated(const Entry& entry, std::string_view language, std::string_view field,
                              const std::string& original)
{
    const auto found = std::ranges::find_if(entry.translations, [&](const Translation& translation) {
        return translation.field == field && equalIgnoringCase(translation.language, language);
    });
    return found == entry.translations.end() ? original : found->text;
}

} // namespace

bool Entry::allows(Code code) const
{
    return severityOf(code) == Severity::Warning && std::ranges::find(allow, nameOf(code)) != allow.end();
}

const std::string& Entry::nameIn(std::string_view language) const
{
    return translated(*this, language, "name", name);
}

const std::string& Entry::descriptionIn(std::string_view language) const
{
    return translated(*this, language, "description", description);
}

bool Mod::buildsOn(int mod) const
{
    return std::ranges::binary_search(dependencies, mod);
}

int Skill::costOf(int rank) const
{
    return cost[std::clamp(rank, 1, static_cast<int>(cost.size())) - 1];
}

} // namespace espalier::content
