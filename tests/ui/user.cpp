#include "tests/ui/user.h"

#include "editor/canvas/canvas.h"
#include "editor/shell/commands/actions.h"
#include "editor/shell/style/appearance.h"
#include "editor/shell/workbench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QPointer>
#include <QSettings>
#include <QTest>
#include <QTreeView>
#include <QWheelEvent>
#include <QWindow>

namespace espalier::test {
namespace {

void insist(bool possible, const QString& what)
{
    if (!possible)
        qFatal("The user cannot go on: %s", qPrintable(what));
}

QWindow* handleOf(const QWidget& widget)
{
    return widget.window()->windowHandle();
}

QPoint inWindow(const QWidget& widget, QPoint at)
{
    return widget.mapTo(widget.window(), at);
}

/// The window may close at any event, so the modifiers get none of their own, and there may be no release.
void strike(const QPointer<QWindow>& window, Qt::Key key, const QString& text, Qt::KeyboardModifiers modifiers = {})
{
    QTest::simulateEvent(window, true, key, modifiers, text, false);
    if (window)
        QTest::simulateEvent(window, false, key, {}, text, false);
}

bool isCalled(const QWidget& widget, const QString& name)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.objectName() == name || widget.accessibleName() == name ||
           (button && editor::withoutMenuMarks(button->text()) == name);
}

QAction* itemCalled(const QWidget& menu, const QString& start)
{
    for (QAction* action : menu.actions()) {
        if (action->isVisible() && editor::withoutMenuMarks(action->text()).startsWith(start))
            return action;
    }
    qFatal("There is no menu item %s", qPrintable(start));
}

} // namespace

bool waitUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    QTest::qWait(0);
    while (!condition() && !deadline.hasExpired())
        QTest::qWait(1);
    return condition();
}

User::User()
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings().clear();
    // File dialogs start here, and never in the home of whoever runs the tests.
    QSettings().setValue("lastFolder", m_folder.path());
}

User::~User() = default;

void User::launch(const QString& mod)
{
    m_window.reset();
    editor::installAppearance();
    m_window = std::make_unique<editor::MainWindow>();
    m_window->resize(1500, 900);
    m_window->start(mod.isEmpty() ? mod : m_folder.path(mod));
    m_window->show();
    settle();
}

void User::settle() const
{
    // A dialog may hold up the work behind it, but the sheet's has work of its own.
    const auto awaitsAnswer = [this] { return !dialogName().isEmpty() && dialogName() != "sheetDialog"; };
    // Twice, because the end of one piece of work may queue the next.
    for (int round = 0; round < 2; ++round) {
        catchUp();
        insist(waitUntil([&] { return m_window->isIdle() || awaitsAnswer(); }), "the editor stays busy");
    }
    catchUp();
}

void User::photograph(const QString& name) const
{
    const QString folder = qEnvironmentVariable("ESPALIER_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(900); // for the animations
    window().findChild<QWidget*>("toast")->hide();
    const QImage image = window().grab().toImage().convertToFormat(QImage::Format_RGB888);
    QVERIFY(image.save(folder + '/' + name + ".png", nullptr, 0));
}

void User::catchUp() const
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const QWidget* active = QApplication::activeWindow();
    const bool activeIsFine = active && active->isVisible() && (active == front() || front() == m_window.get());
    if (!activeIsFine && !QApplication::activePopupWidget() && front()->isVisible()) {
        front()->activateWindow();
        QCoreApplication::processEvents();
    }
}

editor::Canvas& User::canvas() const
{
    return m_window->workbench()->canvas();
}

QWidget* User::front() const
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
}

QString User::dialogName() const
{
    const QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? dialog->objectName() : QString();
}

QString User::toast() const
{
    const auto* toast = m_window->findChild<QLabel*>("toast");
    return toast->isVisible() ? toast->text() : QString();
}

QWidget* User::find(const QString& name) const
{
    for (QWidget* widget : front()->findChildren<QWidget*>()) {
        if (widget->isVisible() && isCalled(*widget, name))
            return widget;
    }
    return nullptr;
}

QWidget* User::required(QWidget* widget, const QString& name)
{
    insist(widget != nullptr, "nothing is called " + name);
    return widget;
}

void User::press(const QString& keys) const
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    insist(combination.key() != Qt::Key_unknown, "there is no key " + keys);
    const QWidget* focused = QApplication::focusWidget();
    QWindow* target = handleOf(focused && front() == m_window.get() ? *focused : *front());
    const char letter = combination.key() < 0x7f && !(combination.keyboardModifiers() & ~Qt::ShiftModifier)
                            ? QTest::keyToAscii(combination.key())
                            : '\0';
    const QString text = letter ? QString(QLatin1Char(letter)) : QString();
    strike(target, combination.key(), text, combination.keyboardModifiers());
    catchUp();
}

void User::type(const QString& text) const
{
    for (const char32_t character : text.toUcs4()) {
        const QWidget* focused = QApplication::focusWidget();
        const auto key = static_cast<Qt::Key>(QChar::toUpper(character));
        strike(handleOf(focused ? *focused : *front()), key, QString::fromUcs4(&character, 1));
    }
    catchUp();
}

void User::enter(const QString& text) const
{
    type(text);
    press("Return");
    settle();
}

void User::hover(QWidget& widget, QPoint at) const
{
    QTest::mouseMove(handleOf(widget), inWindow(widget, at));
    catchUp();
}

void User::click(QWidget& widget, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const
{
    const QPointer<QWindow> handle = handleOf(widget);
    const QPoint point = inWindow(widget, at);
    QTest::mousePress(handle, button, modifiers, point);
    if (handle)
        QTest::mouseRelease(handle, button, modifiers, point);
    catchUp();
}

void User::doubleClick(QWidget& widget, QPoint at) const
{
    QTest::mouseDClick(handleOf(widget), Qt::LeftButton, {}, inWindow(widget, at));
    catchUp();
}

void User::drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) const
{
    constexpr int steps = 3;
    const QPointer<QWindow> handle = handleOf(widget);
    const QPoint start = inWindow(widget, from);
    QTest::mouseMove(handle, start);
    if (handle)
        QTest::mousePress(handle, button, {}, start);
    for (int step = 1; step <= steps && handle; ++step)
        QTest::mouseMove(handle, start + (to - from) * step / steps);
    if (handle)
        QTest::mouseRelease(handle, button, {}, start + to - from);
    catchUp();
}

void User::turnWheel(QWidget& widget, QPoint at, int notches) const
{
    QWheelEvent event(inWindow(widget, at), widget.mapToGlobal(at), {}, {0, notches * 120}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(handleOf(widget), &event);
    catchUp();
}

void User::click(const QString& name) const
{
    auto& widget = get<QWidget>(name);
    click(widget, widget.rect().center());
    settle();
}

void User::pickFromMenu(const QStringList& path) const
{
    QMenuBar& bar = *m_window->menuBar();
    click(bar, bar.actionGeometry(itemCalled(bar, path.first())).center());
    for (const QString& item : path.mid(1)) {
        auto* menu = qobject_cast<QMenu*>(front());
        insist(menu != nullptr, "no menu is open for " + item);
        QAction* action = itemCalled(*menu, item);
        insist(action->isEnabled(), item + " is disabled");
        const QPoint at = menu->actionGeometry(action).center();
        hover(*menu, at);
        click(*menu, at);
    }
    settle();
}

void User::chooseFile(const QString& name) const
{
    insist(qobject_cast<QFileDialog*>(front()) != nullptr, "no file dialog is open");
    press("Ctrl+A");
    enter(m_folder.path(name));
}

QPoint User::placeOf(const std::string& skill) const
{
    settle();
    const std::optional<QPoint> place = canvas().positionOf(skill);
    insist(place.has_value(), QString::fromStdString(skill) + " is not on the canvas");
    return *place;
}

void User::clickSkill(const std::string& skill) const
{
    click(*canvas().viewport(), placeOf(skill));
}

void User::dragSkillOnto(const std::string& skill, const std::string& target) const
{
    drag(*canvas().viewport(), placeOf(skill), placeOf(target));
    settle();
}

void User::addSkill(const QString& name) const
{
    doubleClick(*canvas().viewport(), {12, 12});
    settle();
    enter(name);
}

void User::setField(const QString& label, const QString& value) const
{
    settle();
    auto& fields = get<QTreeView>("Fields");
    const QModelIndexList rows = fields.model()->match(fields.model()->index(0, 0), Qt::DisplayRole, label, 1,
                                                       Qt::MatchExactly | Qt::MatchRecursive);
    insist(!rows.isEmpty(), "the inspector has no field " + label);
    const QModelIndex cell = rows.first().siblingAtColumn(1);
    fields.scrollTo(cell);
    click(*fields.viewport(), fields.visualRect(cell).center());
    press("Ctrl+A");
    enter(value);
}

} // namespace espalier::test
