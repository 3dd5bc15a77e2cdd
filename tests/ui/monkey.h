#pragma once

#include "tests/support/property.h"

#include <QPoint>
#include <QStringList>

#include <optional>

class QWidget;

namespace espalier::test {

class User;

/// Does random things to whatever is in front, with the mouse and the keyboard.
class Monkey {
public:
    Monkey(const User& user, std::uint64_t seed);

    /// Does one thing, which it first tells to the logging category `espalier.monkey`.
    void act();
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
    void pressKey();
    void typeText();
    void giveCommand();
    void changeFileOutside();

    const User& m_user;
    Dice m_dice;
    QStringList m_trail;
};

} // namespace espalier::test
