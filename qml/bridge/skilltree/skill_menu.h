#pragma once

#include "qml/bridge/skilltree/build_shelf.h"
#include "qml/bridge/skilltree/shown_tree.h"
#include "qml/bridge/skilltree/skill_words.h"
#include "qml/bridge/skilltree/stat_list.h"

#include <QTimer>

namespace espalier::qml {

/// The skill menu's state, and the player's commands. model/progress decides what comes of them.
class SkillMenu : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Preview has it")
    Q_PROPERTY(espalier::qml::ShownTree* tree READ tree CONSTANT FINAL)
    Q_PROPERTY(espalier::qml::StatList* stats READ statList CONSTANT FINAL)
    Q_PROPERTY(espalier::qml::BuildShelf* shelf READ shelf CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* options READ options CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* respecs READ respecs CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* disciplines READ disciplines CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* supplies READ supplies CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* toolTip READ toolTip CONSTANT FINAL)
    Q_PROPERTY(int discipline READ discipline NOTIFY disciplineChanged FINAL)
    Q_PROPERTY(QString spending MEMBER m_spending NOTIFY refreshed FINAL)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY refreshed FINAL)
    Q_PROPERTY(bool hasStats READ hasStats NOTIFY refreshed FINAL)
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY searched FINAL)
    Q_PROPERTY(int matchCount READ matchCount NOTIFY searched FINAL)
    Q_PROPERTY(QString current READ current WRITE setCurrent NOTIFY currentChanged FINAL)
    Q_PROPERTY(QRectF currentTile MEMBER m_currentTile NOTIFY currentChanged FINAL)

public:
    enum Command { Unlock, Refund, Grant };
    Q_ENUM(Command)

    explicit SkillMenu(Player& player);

    /// Asleep, it only notes that the content changed.
    void setAwake(bool awake);
    void showDiscipline(const std::string& id);

    ShownTree* tree() { return &m_tree; }
    StatList* statList() { return &m_stats; }
    BuildShelf* shelf() { return &m_shelf; }
    /// Those that `optionWanted` last offered.
    QAbstractListModel* options() { return &m_options; }
    QAbstractListModel* respecs() { return &m_respecs; }
    QAbstractListModel* disciplines() { return &m_disciplines; }
    QAbstractListModel* supplies() { return &m_supplies; }
    QAbstractListModel* toolTip() { return &m_toolTip; }
    int discipline() const { return m_discipline; }
    bool hasStats() const { return m_stats.rowCount() > 0; }

    QString search() const { return m_search; }
    void setSearch(const QString& text);
    int matchCount() const { return static_cast<int>(m_matches.size()); }
    /// Makes it the current skill, in whichever discipline it is.
    Q_INVOKABLE void goToNextMatch();

    /// The id of the skill that the tooltip and the commands are about; may be empty.
    QString current() const { return m_current; }
    void setCurrent(const QString& id);

    Q_INVOKABLE void chooseDiscipline(const QString& id) { showDiscipline(id.toStdString()); }
    Q_INVOKABLE void moveCurrent(int dx, int dy);
    /// Unlock buys the cheapest path. For a choice node it first asks for `pickOption`, as does Grant.
    Q_INVOKABLE void run(espalier::qml::SkillMenu::Command command);
    /// Swaps to the option, or else goes on with the command that asked for it.
    Q_INVOKABLE void pickOption(const QString& id);
    /// Takes a key of `respecs`.
    Q_INVOKABLE void respec(const QString& key);
    /// Text that is no number lifts the limit.
    Q_INVOKABLE void supply(const QString& name, const QString& amount);

Q_SIGNALS:
    void refreshed();
    void disciplineChanged();
    void currentChanged();
    void refused(const QString& id);
    void optionWanted();
    void searched();

private:
    void refresh();
    void catchUp();
    void fillDisciplines();
    void fillSupplies();
    void fillRespecs();
    void fillMatches();
    void followCurrent();
    void fillToolTip(int skill, const progress::Path& path, const stats::Sheet& after);
    void offerOptions(int skill, const progress::Path& path);
    void carryOut(Command command, int skill, const std::string& option);
    int currentSkill() const;

    Player& m_player;
    SkillWords m_words{m_player};
    ShownTree m_tree{m_player};
    StatList m_stats{m_player};
    BuildShelf m_shelf{m_player};
    KeyedListModel m_options{choiceRoles()};
    KeyedListModel m_respecs{choiceRoles()};
    KeyedListModel m_disciplines{{"disciplineId", "name", "iconUrl", "closed"}};
    KeyedListModel m_supplies{{"name", "amount"}};
    KeyedListModel m_toolTip{{"position", "tone", "words"}};
    QTimer m_refreshTimer;
    bool m_awake = false;
    bool m_stale = true;

    std::string m_disciplineId;
    int m_discipline = content::none;
    QString m_spending;
    QString m_notice;
    QString m_current;
    QRectF m_currentTile;
    QStringList m_refusal;
    QString m_search;
    std::vector<int> m_matches;
    /// What waits for an option.
    Command m_choiceCommand = Unlock;
    std::string m_choiceSkill;
};

} // namespace espalier::qml
