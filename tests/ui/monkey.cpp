#include "tests/ui/monkey.h"

#include "editor/canvas/canvas.h"
#include "editor/panels/inspector_panel.h"
#include "editor/shell/commands/menus.h"
#include "editor/shell/workbench.h"
#include "model/content/fields/fields.h"
#include "tests/ui/monkey_outsider.h"
#include "tests/ui/user.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QTest>

#include <array>

namespace espalier::test {
namespace {

Q_LOGGING_CATEGORY(monkeyLog, "espalier.monkey", QtInfoMsg)

constexpr std::array monkeyKeys{"Tab",    "Tab",    "Return",     "Return",    "Esc",       "Del",    "Backspace",
                                "Space",  "Up",     "Down",       "Left",      "Right",     "Home",   "End",
                                "PgDown", "F2",     "Shift+Down", "Shift+Tab", "Shift+Del", "F5",     "F6",
                                "I",      "N",      "L",          "Q",         "E",         "Ctrl+A", "Ctrl+C",
                                "Ctrl+X", "Ctrl+V", "Ctrl+D",     "Ctrl+Z",    "Ctrl+Z",    "Ctrl+Y", "Ctrl+S",
                                "Ctrl+P", "Ctrl+1", "Ctrl+1",     "Ctrl+2",    "Ctrl+3",    "Ctrl+4"};

constexpr std::array monkeyWords{"knots",    "rigging",  "harbour:bait", "fire",    "water",       "fire, water",
                                 "steam",    "sailing",  "Gale",         "0",       "1",           "2",
                                 "3",        "-1",       "1, 2",         "007",     "99999999999", "no",
                                 "null",     "auto",     "level: 3",     "slot: 4", "<b>x</b>",    "a & b",
                                 "%1 [*]",   "# hash",   "it's: \"so\"", "{x",      "*cheap",      "=1+1",
                                 "Größe 火", " ",        "#00ff00",      "de",      "*1.1",        "+2",
                                 "5%",       "2 * rank", "speed * (1 +", "speed",   ">= 3",        "gold: 5",
                                 "+Fresh",   "rare",     "tides/ebb"};

QString describeWidget(const QWidget& widget)
{
    const QWidget* named = &widget;
    while (named->accessibleName().isEmpty() && named->objectName().isEmpty() && named->parentWidget())
        named = named->parentWidget();
    return QLatin1String(widget.metaObject()->className()) + " of " + named->accessibleName() + named->objectName();
}

template <typename Widget>
QList<Widget*> reachable(QWidget& top)
{
    QList<Widget*> widgets = top.findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isEnabled() || widget->visibleRegion().isEmpty(); });
    return widgets;
}

/// These take long or end the run, and so are mostly passed over.
bool isUpheaval(const QAction& action)
{
    static const QStringList names{"quit", "closeMod", "newMod", "open", "openFolder", "import", "saveAs", ""};
    return names.contains(action.objectName()) || action.objectName().startsWith("export");
}

} // namespace

Monkey::Monkey(const User& user, std::uint64_t seed) : m_user(user), m_dice(seed) {}

void Monkey::act()
{
    QWidget* front = m_user.front();
    if (qobject_cast<QFileDialog*>(front))
        return answerFileDialog();
    if (qobject_cast<QMenu*>(front))
        return useMenu();
    if (front != &m_user.window() && m_dice.chance(35))
        return useDialog();

    struct Habit {
        int weight;
        void (Monkey::*deed)();
    };
    static constexpr auto habits = std::to_array<Habit>({{14, &Monkey::useWidget},
                                                         {18, &Monkey::useCanvas},
                                                         {11, &Monkey::editCell},
                                                         {7, &Monkey::editField},
                                                         {21, &Monkey::pressKey},
                                                         {8, &Monkey::typeText},
                                                         {10, &Monkey::giveCommand},
                                                         {5, &Monkey::moveEntry},
                                                         {2, &Monkey::undoAndSave},
                                                         {4, &Monkey::changeFileOutside}});
    int roll = m_dice.below(100);
    const auto* habit = std::ranges::find_if(habits, [&](const Habit& next) { return (roll -= next.weight) < 0; });
    (this->*habit->deed)();
}

void Monkey::note(const QString& deed)
{
    qCDebug(monkeyLog).noquote() << deed;
    m_trail = m_trail.mid(m_trail.size() - std::min<qsizetype>(m_trail.size(), 29)) << deed;
}

QWidget* Monkey::anyWidget()
{
    // Mostly by area, so that the many small buttons do not take all the time.
    if (QWidget* underPointer = m_user.front()->childAt(anyPointIn(*m_user.front())); underPointer && m_dice.chance(70))
        return underPointer;
    QList<QWidget*> widgets = reachable<QWidget>(*m_user.front());
    widgets.removeIf([](const QWidget* widget) { return widget->layout() != nullptr; });
    return widgets.isEmpty() ? m_user.front() : m_dice.pick(widgets);
}

QPoint Monkey::anyPointIn(const QWidget& widget)
{
    const QRect seen = widget.visibleRegion().boundingRect();
    const int x = m_dice.between(seen.left(), std::max(seen.left(), seen.right()));
    return {x, m_dice.between(seen.top(), std::max(seen.top(), seen.bottom()))};
}

std::optional<QPoint> Monkey::anySkillPlace()
{
    const std::vector<content::Skill>& skills = m_user.content().skills;
    const auto place = skills.empty() ? std::nullopt : m_user.canvas().positionOf(m_dice.pick(skills).id);
    return place && m_user.canvas().viewport()->rect().contains(*place) ? place : std::nullopt;
}

void Monkey::answerFileDialog()
{
    static constexpr std::array outputs{"mods/copy", "mods/harbour", "out/one", "out/two", "out/one.csv"};
    static constexpr std::array inputs{"mods/harbour/mod.yaml", "mods/smugglers/mod.yaml",
                                       "mods/harbour/icons/knot.svg", "out/sheet.csv"};
    auto* dialog = static_cast<QFileDialog*>(m_user.front());
    const bool wantsFolder = dialog->fileMode() == QFileDialog::Directory;
    const bool writes = dialog->acceptMode() == QFileDialog::AcceptSave;
    const QString name = QString::fromUtf8(wantsFolder ? "mods/smugglers"
                                           : writes    ? m_dice.pick(outputs)
                                                       : m_dice.pick(inputs));
    note("choose " + name);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(m_user.folder().path(name));
    if (dialog->selectedFiles().value(0).startsWith(m_user.folder().path()) && m_dice.chance(80))
        static_cast<QDialog*>(dialog)->accept();
    if (dialog->isVisible())
        dialog->reject();
    m_user.catchUp();
}

void Monkey::useMenu()
{
    auto* menu = static_cast<QMenu*>(m_user.front());
    QAction* action = menu->isEmpty() ? nullptr : m_dice.pick(menu->actions());
    if (!action || m_dice.chance(15) || (isUpheaval(*action) && menu->parent() == m_user.window().menuBar())) {
        note("close the menu");
        menu->close();
        return m_user.catchUp();
    }
    note("pick " + action->text());
    m_user.click(*menu, menu->actionGeometry(action).center());
}

void Monkey::useDialog()
{
    const QList<QAbstractButton*> buttons = reachable<QAbstractButton>(*m_user.front());
    if (buttons.isEmpty() || m_dice.chance(30)) {
        note("dismiss " + describeWidget(*m_user.front()));
        m_user.front()->close();
        return m_user.catchUp();
    }
    QAbstractButton* button = m_dice.pick(buttons);
    note("answer " + button->text());
    m_user.click(*button, button->rect().center());
}

void Monkey::useMouse(QWidget& widget, QPoint at)
{
    const QString where = QStringLiteral(" at %1,%2 in ").arg(at.x()).arg(at.y()) + describeWidget(widget);
    const int roll = m_dice.below(100);
    // A popup may be gone by the second click.
    if (roll < 45 || widget.window()->windowType() == Qt::Popup) {
        note("click" + where);
        m_user.click(widget, at, Qt::LeftButton, m_dice.chance(15) ? Qt::ControlModifier : Qt::NoModifier);
    } else if (roll < 60) {
        note("double-click" + where);
        m_user.doubleClick(widget, at);
    } else if (roll < 70) {
        note("right-click" + where);
        m_user.click(widget, at, Qt::RightButton);
    } else if (roll < 90) {
        note("drag" + where);
        const QPoint to = anyPointIn(widget);
        m_user.drag(widget, at, to, m_dice.chance(85) ? Qt::LeftButton : Qt::MiddleButton);
    } else {
        note("wheel" + where);
        m_user.turnWheel(widget, at, m_dice.between(-3, 3));
    }
}

void Monkey::useWidget()
{
    QWidget* widget = anyWidget();
    useMouse(*widget, anyPointIn(*widget));
}

void Monkey::useCanvas()
{
    if (m_user.front() != &m_user.window() || !m_user.window().session() || !m_user.canvas().isVisible())
        return useWidget();
    QWidget& viewport = *m_user.canvas().viewport();
    const std::optional<QPoint> from = anySkillPlace();
    const std::optional<QPoint> to = anySkillPlace();
    if (from && to && m_dice.chance(40)) {
        note("drag a skill onto another");
        return m_user.drag(viewport, *from, *to);
    }
    useMouse(viewport, from && m_dice.chance(70) ? *from : anyPointIn(viewport));
}

void Monkey::editCell()
{
    const QList<QAbstractItemView*> views = reachable<QAbstractItemView>(*m_user.front());
    if (views.isEmpty())
        return typeText();
    QWidget& viewport = *m_dice.pick(views)->viewport();
    const QPoint at = anyPointIn(viewport) / m_dice.between(1, 2);
    note(QStringLiteral("edit the cell at %1,%2 in ").arg(at.x()).arg(at.y()) +
         describeWidget(*viewport.parentWidget()));
    m_user.click(viewport, at);
    m_user.press("F2");
    typeText();
}

void Monkey::editField()
{
    if (m_user.front() != &m_user.window() || !m_user.window().session())
        return typeText();
    const content::Kind kind = m_dice.chance(50) ? content::Kind::Skill : m_dice.pick(content::allKinds);
    const int count = m_user.content().count(kind);
    if (count == 0)
        return giveCommand();
    const content::Target target{kind, m_user.content().entry(kind, m_dice.below(count)).id};
    const std::string_view field = m_dice.pick(content::fieldsOf(kind)).name;
    note(QString::fromStdString("edit the " + std::string(field) + " of " + target.id));
    m_user.press("Esc");
    if (!m_user.window().session() || m_user.content().find(target) == content::none)
        return;
    m_user.document().selection().set({target});
    m_user.window().findChild<editor::InspectorPanel*>()->editField(field);
    m_user.catchUp();
    typeText();
}

void Monkey::pressKey()
{
    const QString keys = QString::fromUtf8(m_dice.pick(monkeyKeys));
    note("press " + keys);
    m_user.press(keys);
}

void Monkey::typeText()
{
    const QString text = QString::fromUtf8(m_dice.pick(monkeyWords));
    note("type " + text);
    m_user.type(text);
    if (m_dice.chance(80))
        m_user.press("Return");
}

void Monkey::giveCommand()
{
    if (m_user.front() != &m_user.window())
        return pressKey();
    const editor::MenuCommand command = m_dice.pick(editor::menuCommands(*m_user.window().menuBar()));
    if (!command.action->isEnabled() || (isUpheaval(*command.action) && m_dice.chance(75)))
        return pressKey();
    note("command " + command.title);
    m_user.press("Ctrl+Shift+P");
    m_user.type(command.title);
    m_user.press("Return");
}

void Monkey::changeFileOutside()
{
    if (!m_outsider)
        return pressKey();
    // A write within the instant of a save's last rename is beyond any program's care.
    m_user.settle();
    note("outside, " + m_outsider->write(m_dice));
}

void Monkey::undoAndSave()
{
    const int steps = m_dice.between(1, 4);
    note(QStringLiteral("undo %1 times and save").arg(steps));
    for (int step = 0; step < steps; ++step)
        m_user.press("Ctrl+Z");
    m_user.press("Ctrl+S");
}

} // namespace espalier::test
