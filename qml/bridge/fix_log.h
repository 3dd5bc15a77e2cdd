#pragma once

#include "model/spell/instant_bar.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace espalier::qml {

class Player;

/// What the instant bar has lately fixed, in words, newest first.
class FixLog : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SpellPlayground has it")

public:
    enum Role { SentenceRole = Qt::UserRole, RuleRole };

    explicit FixLog(const Player& player, QObject* parent = nullptr);

    /// The fix must be by the rules of the player's content.
    void add(const spell::Fix& fix);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Line {
        QString sentence;
        QString rule; ///< Its id; empty for an overflow.
    };

    QString sentenceOf(const spell::Fix& fix) const;

    const Player& m_player;
    QList<Line> m_lines;
};

} // namespace espalier::qml
