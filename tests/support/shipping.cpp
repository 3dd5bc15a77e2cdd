#include "tests/support/shipping.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace espalier::test {

Shipped::Shipped(const std::vector<content::ModPointer>& mods, picture::Effort effort)
    : content(content::merge(mods)), picture(picture::open(content, effort))
{
}

Shipped::Shipped(std::initializer_list<std::string> texts)
    : content(contentOf(texts)), picture(picture::open(content, picture::Effort::Best))
{
}

std::string Shipped::pack(std::vector<int> mods) const
{
    auto bytes = pack::write(shipment(std::move(mods)));
    if (!bytes)
        throw std::runtime_error(bytes.error().message);
    return std::move(*bytes);
}

content::ModPointer modWithIcons(std::string text, content::Assets assets)
{
    content::SourceMod mod = *modOf(std::move(text));
    mod.assets = std::make_shared<const content::Assets>(std::move(assets));
    return std::make_shared<const content::SourceMod>(std::move(mod));
}

std::string branchingMod(int skills, const std::string& id)
{
    const bool isBase = id == "base";
    std::string text = isBase ? "mod: {id: base}\ndisciplines: [{id: main}]\nskills:\n"
                              : fmt::format("mod: {{id: {}, depends: base}}\nskills:\n", id);
    std::minstd_rand random(skills);
    const auto earlier = [&](int skill, int reach) {
        return skill - 1 - static_cast<int>(random() % std::min(skill, reach));
    };
    for (int skill = 0; skill < skills; ++skill) {
        std::string parents;
        if (!isBase && skill % 5 == 0) {
            parents = fmt::format("base:s{}", random() % std::min(20 * skills, 1000));
        } else if (skill > 0) {
            const int first = earlier(skill, isBase ? 8 : skill % 5);
            const int second = isBase && random() % 5 < 2 ? earlier(skill, 20) : first;
            parents = fmt::format("{}:s{}", id, first) + (second == first ? "" : fmt::format(", s{}", second));
        }
        text += fmt::format("  - id: s{0}\n    discipline: base:main\n    name: Skill {0}\n    cost: {1}\n"
                            "    description: Deals {{damage}} more damage.\n    data: {{damage: 1.{0}5}}\n"
                            "    requires: [{2}]\n",
                            skill, 1 + skill % 3, parents);
    }
    return text;
}

pack::Files unzipped(std::string_view bytes)
{
    const pack::Archive archive = pack::Archive::open(bytes).value();
    pack::Files files;
    for (const std::string& name : archive.names())
        files[name] = archive.read(name).value();
    return files;
}

} // namespace espalier::test
