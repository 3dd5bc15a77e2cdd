#pragma once

#include "qml/bridge/keyed_list_model.h"
#include "qml/bridge/player.h"

#include <QtQml/qqmlregistration.h>

namespace espalier::qml {

/// A row for each of the player's stats and, under those that are opened, one for each thing that it comes from.
class StatList : public KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SkillMenu has it")

public:
    explicit StatList(const Player& player);

    /// Shows the present stats, and beside them those of `after` that differ.
    void show(const stats::Sheet& after);
    Q_INVOKABLE void toggle(const QString& id);

private:
    void fill();
    void addSources(int stat, QList<Row>& rows) const;

    const Player& m_player;
    QSet<QString> m_opened;
    QHash<QString, QString> m_changed; ///< values by id, which outlast an edit
};

} // namespace espalier::qml
