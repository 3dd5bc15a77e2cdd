#include "qml/bridge/skilltree/player_scene.h"

#include "model/content/links/link_graph.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace espalier::qml {
namespace {

void translateNames(content::Content& content, const std::string& language)
{
    for (content::Skill& skill : content.skills) {
        skill.name = skill.nameIn(language);
        for (content::Option& option : skill.options)
            option.name = skill.optionNameIn(option, language);
    }
    for (content::Discipline& discipline : content.disciplines) {
        for (content::Tier& tier : discipline.tiers)
            tier.name = discipline.tierNameIn(tier, language);
    }
    for (content::Tag& tag : content.tags)
        tag.name = tag.nameIn(language);
}

/// A badge shows the icon or the initial of another skill, and an exclusion points at it.
void disguiseHidden(content::Content& content, const std::vector<bool>& hidden)
{
    for (std::size_t index = 0; index < hidden.size(); ++index) {
        content::Skill& skill = content.skills[index];
        std::erase_if(skill.excludes,
                      [&](const content::Partner& rival) { return hidden[index] || hidden[rival.skill]; });
        if (hidden[index]) {
            skill.name = "?";
            skill.icon = {};
        }
    }
    content::buildLinks(content);
}

std::shared_ptr<const picture::Tree> withoutHiddenLinks(picture::Tree tree, std::span<const int> entries,
                                                        const std::vector<bool>& hidden)
{
    const auto isHidden = [&](const picture::Arrow& arrow) {
        return hidden[entries[arrow.from]] || hidden[entries[arrow.to]];
    };
    std::erase_if(tree.arrows, isHidden);
    std::erase_if(tree.brokenArrows, isHidden);
    tree.arrowBounds.clear();
    for (const picture::Arrow& arrow : tree.arrows)
        tree.arrowBounds.push_back(picture::boundsOf(arrow));
    return std::make_shared<const picture::Tree>(std::move(tree));
}

} // namespace

PlayerScene::PlayerScene(const Player& player, int discipline, const PlayerScene* previous)
    : m_content(player.content()), m_tree(player.picture().tree(discipline)), m_discipline(discipline),
      m_language(player.language()), m_progress(player.progress()), m_hidden(m_content->skills.size()),
      m_standings(m_tree->skillCount())
{
    bool hidesAny = false;
    for (int skill = 0; skill < std::ssize(m_hidden); ++skill) {
        m_hidden[skill] = !m_progress.isVisible(skill);
        hidesAny = hidesAny || m_hidden[skill];
    }
    const auto sourcesOf = [](const PlayerScene& of) {
        return std::tie(of.m_content, of.m_tree, of.m_language, of.m_hidden);
    };
    if (previous && sourcesOf(*previous) == sourcesOf(*this)) {
        m_scene = previous->m_scene;
    } else {
        content::ContentPointer seen = m_content;
        if (hidesAny || !m_language.empty()) {
            auto copy = std::make_shared<content::Content>(*m_content);
            translateNames(*copy, m_language);
            if (hidesAny)
                disguiseHidden(*copy, m_hidden);
            seen = std::move(copy);
        }
        m_scene = std::make_shared<const painting::TreeScene>(
            seen, discipline,
            hidesAny ? withoutHiddenLinks(*m_tree, seen->disciplines[discipline].skills, m_hidden) : m_tree,
            previous ? previous->m_scene.get() : nullptr);
    }
    inkLinks();
}

progress::Standing PlayerScene::standingOf(int skill) const
{
    std::optional<progress::Standing>& standing = m_standings[skill];
    if (!standing)
        standing = m_progress.standingOf(entryOf(skill));
    return *standing;
}

bool PlayerScene::isExcluded(int skill) const
{
    return std::ranges::any_of(m_content->links->exclusionsOf(entryOf(skill)),
                               [this](const content::Link& rival) { return m_progress.rankOf(rival.from) > 0; });
}

int PlayerScene::firstSkill() const
{
    int first = content::none;
    std::tuple<qreal, bool, qreal> best;
    for (int skill = 0; skill < m_scene->count(); ++skill) {
        const QPointF centre = m_scene->centre(skill);
        const qreal row = m_scene->isWeb() ? 0 : QPointF::dotProduct(centre, m_scene->growth());
        if (!isVisible(skill) || (first != content::none && row > std::get<0>(best)))
            continue;
        const std::tuple order(row, standingOf(skill) == progress::Standing::Locked,
                               QLineF(centre, m_scene->bounds().center()).length());
        if (first == content::none || order < best) {
            first = skill;
            best = order;
        }
    }
    return first;
}

int PlayerScene::neighbourOf(int skill, QPointF direction) const
{
    const bool changesRow = QPointF::dotProduct(direction, m_scene->growth()) != 0;
    int nearest = skill;
    std::pair<qreal, qreal> shortest;
    for (int other = 0; other < m_scene->count(); ++other) {
        const QPointF way = m_scene->centre(other) - m_scene->centre(skill);
        const qreal ahead = QPointF::dotProduct(way, direction);
        const qreal aside = way.manhattanLength() - ahead;
        if (ahead <= 0 || !isVisible(other))
            continue;
        // A grid is walked to the very next row, so that no skill is out of reach, and else along the row.
        std::pair distance = changesRow ? std::pair(ahead, aside) : std::pair(aside, ahead);
        if (m_scene->isWeb())
            distance = {ahead + 2 * aside, aside};
        if (nearest == skill || distance < shortest) {
            shortest = distance;
            nearest = other;
        }
    }
    return nearest;
}

void PlayerScene::inkLinks()
{
    std::set<std::pair<int, int>> wantHigherRank;
    for (const int entry : m_scene->entries()) {
        if (m_progress.rankOf(entry) == 0)
            continue;
        for (const content::Link& link : m_content->links->linksOutOf(entry)) {
            if (link.rank > m_progress.rankOf(entry))
                wantHigherRank.emplace(entry, link.to);
        }
    }
    std::vector<painting::Stroke> open;
    std::vector<painting::Stroke> taken;
    for (const picture::Arrow& arrow : m_scene->tree().arrows) {
        const bool runsBack = isTwoWay(arrow.kind) && rankOf(arrow.from) == 0;
        const int from = runsBack ? arrow.to : arrow.from;
        const int to = runsBack ? arrow.from : arrow.to;
        if (rankOf(from) > 0 && standingOf(to) != progress::Standing::Locked &&
            !wantHigherRank.contains({entryOf(from), entryOf(to)}))
            (rankOf(to) > 0 ? taken : open).push_back(m_scene->strokeOf(arrow));
    }
    m_openLinks = painting::Ink(open);
    m_takenLinks = painting::Ink(taken);
}

painting::Ink PlayerScene::linksAlong(const std::vector<bool>& marked) const
{
    const auto leads = [&](int from, int to) { return marked[to] && (marked[from] || rankOf(from) > 0); };
    std::vector<painting::Stroke> strokes;
    for (const picture::Arrow& arrow : m_scene->tree().arrows) {
        if (leads(arrow.from, arrow.to) || (isTwoWay(arrow.kind) && leads(arrow.to, arrow.from)))
            strokes.push_back(m_scene->strokeOf(arrow));
    }
    return painting::Ink(strokes);
}

} // namespace espalier::qml
