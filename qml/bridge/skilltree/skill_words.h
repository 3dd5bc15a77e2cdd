#pragma once

#include "model/progress/cheapest_path.h"
#include "qml/bridge/player.h"

#include <QtQml/qqmlregistration.h>

namespace espalier::qml {

/// What the skill menu says to the player, in the language of the editor and with names in that of the preview.
class SkillWords : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Only its enumeration is for QML")

public:
    enum Tone { Title, Heading, Body, Note, Change, Route, Missing };
    Q_ENUM(Tone)

    struct Line {
        Tone tone = Body;
        QString text;
    };

    explicit SkillWords(const Player& player) : m_player(player) {}

    /// This rank's values, the next rank's, what is missing for it, and what the path to it would cost.
    QList<Line> toolTip(int skill, const progress::Path& path) const;
    /// A line for each stat that differs from the player's.
    QStringList changes(const stats::Sheet& after) const;
    QString optionName(int skill, int option) const;
    /// At the rank that is owned, or else at the first.
    QString optionDescription(int skill, int option) const;
    /// A sentence for each. `skill` may be none for the obstacles of a tier or a discipline.
    QStringList sentences(const progress::Obstacles& obstacles, int skill = content::none) const;
    QString spending(int discipline, std::span<const std::string_view> otherPools) const;

private:
    QString sentence(const progress::Obstacle& obstacle, int skill) const;
    QString waysIn(int skill, std::int64_t needed) const;
    QString price(std::span<const progress::Price> prices, int skill) const;
    void addOptions(int skill, QList<Line>& lines) const;
    void addPath(int skill, const progress::Path& path, QList<Line>& lines) const;
    QString nameAtRank(int skill, std::int64_t rank) const;
    QString rankHeading(int skill) const;
    void addNotes(int skill, QList<Line>& lines) const;

    const Player& m_player;
};

/// With the option, if one is named, for the last.
std::vector<content::Take> takesAlong(const progress::Path& path, const std::string& option = {});

} // namespace espalier::qml
