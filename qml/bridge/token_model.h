#pragma once

#include "model/spell/animation.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace espalier::qml {

/// The elements of the animated bar, a row each. The bar and the orbit both draw this one model.
class TokenModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SpellPlayground has it")

public:
    enum Role { LookRole = Qt::UserRole, NextLookRole, PlaceRole, SizeRole, AlphaRole, ActionRole, ProgressRole };

    /// `lookOf` describes an element to QML.
    explicit TokenModel(std::function<QVariantMap(int element)> lookOf, QObject* parent = nullptr);

    /// The tokens come by id, and new ones have the highest.
    void show(const std::vector<spell::Token>& tokens);
    void refreshLooks();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    void replace(int row, const spell::Token& token);

    std::function<QVariantMap(int)> m_lookOf;
    std::vector<spell::Token> m_tokens;
};

} // namespace espalier::qml
