#include "model/bridges/puffish/import/mod_writer.h"
#include "model/bridges/puffish/puffish.h"
#include "model/check/skills/unreachable.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges {
namespace {

/// By skill.
struct SkillFaults {
    std::vector<bool> inCycle;
    std::vector<bool> unreachable;
};

SkillFaults skillFaultsOf(const content::Content& content)
{
    const progress::Rulebook rules(content);
    const check::Cycles cycles = check::findCycles(rules);
    return {cycles.caught, check::findUnreachable(rules, cycles)};
}

/// Clears the faults that a skill also has when the pack is imported anew.
void forgiveOldFaults(const content::Content& content, const content::Mod& mod, SkillFaults& faults)
{
    Result<puffish::Original> original = puffish::originalOf(mod);
    if (!original || original->categories.empty())
        return;
    Losses unheard(content);
    Result<puffish::ModTexts> texts = puffish::writeMod(*original, {}, true, unheard);
    if (!texts)
        return;
    const content::Content before = content::merge(
        std::array{std::make_shared<const content::SourceMod>(puffish::parseMod(std::move(*texts), true))});
    const SkillFaults old = skillFaultsOf(before);
    for (std::size_t index = 0; index < before.skills.size(); ++index) {
        const int skill = content.find(content::Kind::Skill,
                                       fmt::format("{}:{}", mod.id, content::localPart(before.skills[index].id)));
        if (skill == content::none)
            continue;
        faults.inCycle[skill] = faults.inCycle[skill] && !old.inCycle[index];
        faults.unreachable[skill] = faults.unreachable[skill] && !old.unreachable[index];
    }
}

} // namespace

std::vector<content::Diagnostic> takePuffishFaults(const content::Content& content,
                                                   std::vector<content::Diagnostic>& errors)
{
    if (errors.empty() || std::ranges::none_of(content.mods, puffish::isImported))
        return {};
    const SkillFaults all = skillFaultsOf(content);
    SkillFaults fresh = all;
    for (const content::Mod& mod : content.mods)
        forgiveOldFaults(content, mod, fresh);

    const auto namesAny = [&](const content::Diagnostic& error, const std::vector<bool>& skills) {
        return std::ranges::any_of(error.ids, [&](const std::string& id) {
            const int skill = content.find(content::Kind::Skill, id);
            return skill != content::none && skills[skill];
        });
    };
    const auto old = std::ranges::stable_partition(errors, [&](const content::Diagnostic& error) {
        if (error.code == content::Code::Cycle)
            return !namesAny(error, all.inCycle) || namesAny(error, fresh.inCycle);
        return error.code != content::Code::Unreachable || !namesAny(error, all.unreachable) ||
               namesAny(error, fresh.unreachable);
    });
    std::vector<content::Diagnostic> taken(old.begin(), old.end());
    errors.erase(old.begin(), old.end());
    return taken;
}

} // namespace espalier::bridges
