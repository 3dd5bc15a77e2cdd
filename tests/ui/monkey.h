#pragma once

#include "tests/support/property.h"

#include <QPoint>
#include <QStringList>

#include <optional>
#include <string>

class QWidget;

namespace espalier::test {

class Outsider;
class User;

/// Does random things to whatever is in front, with the mouse and the keyboard.
class Monkey {
public:
    Monkey(const User& user, std::uint64_t seed);

    /// Does one thing, which it first tells to the logging category `espalier.monkey`.
    void act();
    /// From now on, some of the things are done by this other program.
    void invite(Outsider& outsider) { m_outsider = &outsider; }
    /// What it has seen go wrong; empty if nothing.
    const QString& complaint() const { return m_complaint; }
    /// The last things done, for a failure's message.
    QString trail() const { return m_trail.join(u'\n'); }

private:
    void note(const QString& deed);
    QWidget* anyWidget();
    QPoint anyPointIn(const QWidget& widget);
    std::optional<QPoint> anySkillPlace();

    void answerFileDialog();
    void useMenu();
    void useDialog();
    void useMouse(QWidget& widget, QPoint at);
    void useWidget();
    void useCanvas();
    void editCell();
    /// Any field of any entry, also one that the inspector keeps out of sight.
    void editField();
    void pressKey();
    void typeText();
    void giveCommand();
    void changeFileOutside();
    void undoAndSave();

    // monkey_moves.cpp
    /// Complains unless all that the entries held is still there.
    void moveEntry();
    std::optional<std::string> selectOwnSkill();
    void cutAndPaste();
    void changeDiscipline();
    void dragToFreePlace();
    void reorder();

    const User& m_user;
    Dice m_dice;
    Outsider* m_outsider = nullptr;
    QStringList m_trail;
    QString m_complaint;
};

} // namespace espalier::test
