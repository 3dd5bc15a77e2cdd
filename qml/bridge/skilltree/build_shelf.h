#pragma once

#include "qml/bridge/keyed_list_model.h"
#include "qml/bridge/player.h"

#include <QtQml/qqmlregistration.h>

namespace espalier::qml {

/// The mods' saved builds, and the player's build code. Saving and checking are left to whoever has the document.
class BuildShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SkillMenu has it")
    Q_PROPERTY(QAbstractListModel* builds READ builds CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* comparison READ comparison CONSTANT FINAL)
    Q_PROPERTY(QStringList comparedNames MEMBER m_comparedNames NOTIFY refreshed FINAL)
    Q_PROPERTY(int count READ count NOTIFY refreshed FINAL)
    Q_PROPERTY(int brokenCount READ brokenCount NOTIFY problemsChanged FINAL)
    Q_PROPERTY(QString message MEMBER m_message NOTIFY told FINAL)
    Q_PROPERTY(bool warns MEMBER m_warns NOTIFY told FINAL)

public:
    explicit BuildShelf(Player& player) : m_player(player) {}

    void refresh();
    /// Takes all of the document's problems, and shows those that say a build is broken.
    void setProblems(std::span<const content::Diagnostic> problems);
    void tell(const QString& message, bool warns = false);

    QAbstractListModel* builds() { return &m_builds; }
    QAbstractListModel* comparison() { return &m_comparison; }
    int count() const { return m_builds.rowCount(); }
    int brokenCount() const { return static_cast<int>(m_problems.size()); }

    Q_INVOKABLE void save(const QString& name, bool expectsStats);
    Q_INVOKABLE void load(const QString& id);
    Q_INVOKABLE void toggleCompared(const QString& id);
    Q_INVOKABLE void stopComparing();
    Q_INVOKABLE void copyCode();
    Q_INVOKABLE void pasteCode();

Q_SIGNALS:
    void saveRequested(const QString& name, bool expectsStats);
    void refreshed();
    void problemsChanged();
    void told();

private:
    Player& m_player;
    KeyedListModel m_builds{{"buildId", "name", "problem", "compared"}};
    KeyedListModel m_comparison{{"position", "label", "isHeading", "cells", "differences"}};
    QStringList m_compared;
    QStringList m_comparedNames;
    QHash<QString, QString> m_problems; ///< by the build's id
    QString m_message;
    bool m_warns = false;
};

} // namespace espalier::qml
