#pragma once

#include "model/content/value.h"

#include <algorithm>
#include <set>

namespace espalier::test {

/// The rule by which Pufferfish's Skills lets a player buy a skill, over a category's JSON. It shares no code with the
/// bridge.
struct PuffishPlayer {
    content::Value category;
    content::Value definitions;
    content::Value skills;
    content::Value connections;
    std::int64_t points = 1'000'000;
    std::set<std::string> owned;
    std::int64_t spent = 0;

    const content::Value& definitionOf(const std::string& id) const
    {
        return definitions[skills[id]["definition"].text()];
    }

    bool unlock(const std::string& id)
    {
        const content::Value& definition = definitionOf(id);
        const auto number = [&](const char* key, int byDefault) {
            return definition[key].toInteger().value_or(byDefault);
        };
        const auto isRoot = [&](const std::string& skill) { return skills[skill]["root"].text() == "true"; };
        const bool isOpenRoot =
            isRoot(id) && (category["exclusive_root"].text() != "true" || std::ranges::none_of(owned, isRoot));
        const std::int64_t left = std::min(points, category["spent_points_limit"].toInteger().value_or(points)) - spent;
        if (!definition.isMap() || owned.contains(id) ||
            ownedBefore("exclusive", id) >= number("required_exclusions", 1) ||
            (ownedBefore("normal", id) < number("required_skills", 1) && !isOpenRoot) ||
            left < std::max(number("cost", 1), number("required_points", 0)) ||
            spent < number("required_spent_points", 0))
            return false;
        spent += number("cost", 1);
        owned.insert(id);
        return true;
    }

    /// As Minecraft works an attribute out.
    double attribute(std::string_view name, double base) const
    {
        double ofBase = 1;
        double ofTotal = 1;
        for (const std::string& id : owned) {
            for (const content::Value& reward : definitionOf(id)["rewards"].items()) {
                const content::Value& data = reward["data"];
                const double value = data["attribute"].text().ends_with(name) ? data["value"].toReal().value_or(0) : 0;
                base += data["operation"].text() == "addition" ? value : 0;
                ofBase += data["operation"].text() == "multiply_base" ? value : 0;
                ofTotal *= data["operation"].text() == "multiply_total" ? 1 + value : 1;
            }
        }
        return base * ofBase * ofTotal;
    }

    std::int64_t ownedBefore(std::string_view group, const std::string& id) const
    {
        std::set<std::string> before;
        const auto add = [&](const content::Value& pairs, int from) {
            for (const content::Value& pair : pairs.items()) {
                if (pair.items()[1 - from].text() == id && owned.contains(pair.items()[from].text()))
                    before.insert(pair.items()[from].text());
            }
        };
        const bool isBare = connections.isList() && group == "normal";
        for (const int from : {0, 1})
            add(isBare ? connections : connections[group]["bidirectional"], from);
        add(connections[group]["unidirectional"], 0);
        return std::ssize(before);
    }
};

} // namespace espalier::test
