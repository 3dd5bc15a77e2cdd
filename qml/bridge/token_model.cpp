#include "qml/bridge/token_model.h"

#include <algorithm>
#include <utility>

namespace espalier::qml {

TokenModel::TokenModel(std::function<QVariantMap(int)> lookOf, QObject* parent)
    : QAbstractListModel(parent), m_lookOf(std::move(lookOf))
{
}

void TokenModel::show(const std::vector<spell::Token>& tokens)
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (!std::ranges::binary_search(tokens, m_tokens[row].id, {}, &spell::Token::id)) {
            beginRemoveRows({}, row, row);
            m_tokens.erase(m_tokens.begin() + row);
            endRemoveRows();
        }
    }
    for (int row = 0; row < rowCount(); ++row)
        replace(row, tokens[row]);
    if (tokens.size() > m_tokens.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(tokens.size()) - 1);
        m_tokens = tokens;
        endInsertRows();
    }
}

void TokenModel::replace(int row, const spell::Token& token)
{
    const spell::Token old = std::exchange(m_tokens[row], token);
    QList<int> roles;
    const auto note = [&roles](Role role, bool changed) {
        if (changed)
            roles.append(role);
    };
    note(LookRole, old.element != token.element);
    note(NextLookRole, old.becoming != token.becoming);
    note(PlaceRole, old.position != token.position);
    note(SizeRole, old.width != token.width || old.scale != token.scale);
    note(AlphaRole, old.opacity != token.opacity);
    note(ActionRole, old.resting != token.resting || old.action != token.action);
    note(ProgressRole, old.progress != token.progress);
    if (!roles.isEmpty())
        Q_EMIT dataChanged(index(row), index(row), roles);
}

void TokenModel::refreshLooks()
{
    if (!m_tokens.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), {LookRole, NextLookRole});
}

int TokenModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_tokens.size());
}

QVariant TokenModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const spell::Token& token = m_tokens[index.row()];
    switch (role) {
    case LookRole:
        return m_lookOf(token.element);
    case NextLookRole:
        return m_lookOf(token.becoming);
    case PlaceRole:
        return token.position;
    case SizeRole:
        return token.width * token.scale;
    case AlphaRole:
        return token.opacity;
    case ActionRole:
        return token.resting ? QString() : QString::fromLatin1(nameOf(token.action));
    case ProgressRole:
        return token.progress;
    default:
        return {};
    }
}

QHash<int, QByteArray> TokenModel::roleNames() const
{
    return {{LookRole, "look"},   {NextLookRole, "nextLook"}, {PlaceRole, "place"},      {SizeRole, "size"},
            {AlphaRole, "alpha"}, {ActionRole, "action"},     {ProgressRole, "progress"}};
}

} // namespace espalier::qml
