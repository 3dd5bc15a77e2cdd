#include "model/content/entries.h"

#include "model/content/text.h"

#include <algorithm>
#include <utility>

namespace espalier::content {
namespace {

const std::string& translated(const Entry& entry, std::string_view language, std::string_view field,
                              const std::string& original)
{
    const Translation* translation = entry.translationOf(field, language);
    return translation ? translation->text : original;
}

} // namespace

bool Entry::allows(Code code) const
{
    return severityOf(code) == Severity::Warning && std::ranges::find(allow, nameOf(code)) != allow.end();
}

const Translation* Entry::translationOf(std::string_view field, std::string_view language) const
{
    using Key = std::pair<std::string_view, std::string_view>;
    const auto keyOf = [](const Translation& translation) { return Key(translation.language, translation.field); };
    const std::string code = lowered(language);
    const Key wanted(code, field);
    const auto found = std::ranges::lower_bound(translations, wanted, {}, keyOf);
    return found != translations.end() && keyOf(*found) == wanted ? &*found : nullptr;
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

std::string Tier::translatedField() const
{
    return "tiers." + id;
}

const std::string& Discipline::tierNameIn(const Tier& tier, std::string_view language) const
{
    return translated(*this, language, tier.translatedField(), tier.name);
}

std::string Option::translatedField(std::string_view field) const
{
    return "options." + id + '.' + std::string(field);
}

std::string CastMode::translatedField() const
{
    return "modes." + id;
}

int Skill::costOf(int rank) const
{
    return std::max(0, cost.own.wholeAt(rank));
}

int Skill::findOption(std::string_view id) const
{
    const auto found = std::ranges::find(options, lowered(id), &Option::id);
    return found == options.end() ? none : static_cast<int>(found - options.begin());
}

const std::string& Skill::optionNameIn(const Option& option, std::string_view language) const
{
    return translated(*this, language, option.translatedField("name"), option.name);
}

const std::string& Skill::optionDescriptionIn(const Option& option, std::string_view language) const
{
    return translated(*this, language, option.translatedField("description"), option.description);
}

} // namespace espalier::content
