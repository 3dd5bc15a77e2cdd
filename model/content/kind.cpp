#include "model/content/kind.h"

#include "model/content/text.h"

namespace espalier::content {
namespace {

struct KindWords {
    std::string_view name;
    std::string_view section;
};

constexpr std::array<KindWords, allKinds.size()> kindWords{{{"mod", "mod"},
                                                            {"discipline", "disciplines"},
                                                            {"skill", "skills"},
                                                            {"spellbar", "spellbar"},
                                                            {"element", "elements"},
                                                            {"rule", "rules"},
                                                            {"spell", "spells"},
                                                            {"test", "tests"},
                                                            {"tag", "tags"},
                                                            {"stat", "stats"},
                                                            {"build", "builds"}}};

std::optional<Kind> kindWhose(std::string_view (*word)(Kind), std::string_view text)
{
    for (const Kind kind : allKinds) {
        if (equalIgnoringCase(word(kind), text))
            return kind;
    }
    return std::nullopt;
}

} // namespace

std::string_view nameOf(Kind kind)
{
    return kindWords[static_cast<std::size_t>(kind)].name;
}

std::string_view sectionOf(Kind kind)
{
    return kindWords[static_cast<std::size_t>(kind)].section;
}

std::optional<Kind> kindNamed(std::string_view name)
{
    return kindWhose(nameOf, name);
}

std::optional<Kind> kindOfSection(std::string_view section)
{
    return kindWhose(sectionOf, section);
}

} // namespace espalier::content
