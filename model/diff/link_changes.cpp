#include "model/diff/link_changes.h"

#include "model/content/links/link_graph.h"
#include "model/diff/wording.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace espalier::diff {
namespace {

/// What joins two skills: each link's kind, and the rank that it asks for.
using Joints = std::set<std::pair<LinkKind, int>>;
/// By the later index of the other skill: the joints before and after.
using JointsByParent = std::map<int, std::pair<Joints, Joints>>;

JointsByParent jointsInto(const Matching& matching, int skill)
{
    JointsByParent joints;
    // A two-way link counts at one end only.
    const auto counts = [skill](int from, const content::Link& link) {
        return from != content::none && (!isTwoWay(link.kind) || from < skill);
    };
    if (const int earlier = matching.earlierOf(content::Kind::Skill, skill); earlier != content::none) {
        for (const content::Link& link : matching.before().links->clauseLinksOf(earlier)) {
            if (const int from = matching.laterOf(content::Kind::Skill, link.from); counts(from, link))
                joints[from].first.emplace(link.kind, link.rank);
        }
    }
    for (const content::Link& link : matching.after().links->clauseLinksOf(skill)) {
        if (counts(link.from, link))
            joints[link.from].second.emplace(link.kind, link.rank);
    }
    return joints;
}

std::string jointsInWords(const Joints& joints)
{
    std::vector<std::string> words;
    words.reserve(joints.size());
    for (const auto& [kind, rank] : joints)
        words.push_back(Wording::labelOf(fieldNameOf(kind)) + (rank > 1 ? fmt::format(" at rank {}", rank) : ""));
    return fmt::format("{}", fmt::join(words, " and "));
}

} // namespace

std::vector<LinkChange> linkChanges(const Matching& matching)
{
    const std::vector<content::Skill>& skills = matching.after().skills;
    std::vector<LinkChange> changes;
    for (int skill = 0; skill < std::ssize(skills); ++skill) {
        for (const auto& [parent, joints] : jointsInto(matching, skill)) {
            const auto& [before, after] = joints;
            if (before == after)
                continue;
            LinkChange change{after.empty() ? Change::Removed : Change::Added, skills[parent].id, skills[skill].id,
                              (after.empty() ? before : after).begin()->first};
            if (!before.empty() && !after.empty()) {
                change.change = Change::Changed;
                change.words = jointsInWords(before) + " → " + jointsInWords(after);
            }
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

} // namespace espalier::diff
