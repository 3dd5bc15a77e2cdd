#include "qml/bridge/fix_log.h"

#include "qml/bridge/player.h"

namespace espalier::qml {

FixLog::FixLog(const Player& player, QObject* parent) : QAbstractListModel(parent), m_player(player) {}

void FixLog::add(const spell::Fix& fix)
{
    constexpr int longest = 100;
    if (m_lines.size() == longest) {
        beginRemoveRows({}, longest - 1, longest - 1);
        m_lines.removeLast();
        endRemoveRows();
    }
    beginInsertRows({}, 0, 0);
    m_lines.prepend(
        {sentenceOf(fix), fix.rule < 0 ? QString() : QString::fromStdString(m_player.content()->rules[fix.rule].id)});
    endInsertRows();
}

QString FixLog::sentenceOf(const spell::Fix& fix) const
{
    const auto nameOf = [this](int element) { return m_player.nameOf(m_player.content()->elements[element]); };
    const auto names = [&](spell::Positions positions) {
        QStringList list;
        for (const int element : fix.before.at(positions))
            list.append(nameOf(element));
        return list.join(QStringLiteral(" + "));
    };
    switch (fix.kind) {
    case spell::FixKind::Combine:
        return tr("%1 make %2").arg(names(fix.parts), nameOf(fix.product));
    case spell::FixKind::Cancel:
        return tr("%1 cancel").arg(names(fix.parts));
    case spell::FixKind::Absorb:
        return tr("%1 absorbs %2").arg(names(fix.parts & ~fix.removed), names(fix.removed));
    case spell::FixKind::Limit:
        return tr("%1 is one too many").arg(names(fix.removed));
    case spell::FixKind::Overflow:
        break;
    }
    return tr("%1 falls off the full bar").arg(names(fix.removed));
}

int FixLog::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant FixLog::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != SentenceRole && role != RuleRole))
        return {};
    return role == SentenceRole ? m_lines[index.row()].sentence : m_lines[index.row()].rule;
}

QHash<int, QByteArray> FixLog::roleNames() const
{
    return {{SentenceRole, "sentence"}, {RuleRole, "rule"}};
}

} // namespace espalier::qml
