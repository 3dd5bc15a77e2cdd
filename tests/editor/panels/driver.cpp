#include "tests/editor/panels/driver.h"

#include "model/content/fields/fields.h"
#include "model/yaml/emit.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QUrl>

namespace espalier::test {
namespace {

void letEventsRun()
{
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

/// The offscreen platform activates a popup, as no desktop does, and then nothing when it closes.
QWindow* keyboardWindow()
{
    QWidget* window = QApplication::activeModalWidget();
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (!window && top->isVisible() && top->windowType() == Qt::Window)
            window = top;
    }
    if (!QApplication::activePopupWidget() && QApplication::activeWindow() != window) {
        window->activateWindow();
        letEventsRun();
    }
    return window->windowHandle();
}

} // namespace

void showPanel(QWidget& panel)
{
    panel.resize(780, 760);
    panel.show();
    QVERIFY(QTest::qWaitForWindowActive(&panel));
    panel.setFocus();
    letEventsRun();
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(keyboardWindow(), key, modifiers);
    letEventsRun();
}

void typeText(const QString& text)
{
    for (const QChar letter : text) {
        QTest::keyClick(keyboardWindow(), letter.toLatin1());
        letEventsRun();
    }
}

void enter(const QString& text)
{
    typeText(text);
    press(Qt::Key_Return);
}

void click(QWidget& widget, QPoint position, Qt::KeyboardModifiers modifiers)
{
    keyboardWindow();
    const QPoint inWindow = widget.mapTo(widget.window(), position.isNull() ? widget.rect().center() : position);
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, modifiers, inWindow);
    letEventsRun();
}

void click(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers)
{
    QVERIFY(index.isValid());
    view.scrollTo(index);
    click(*view.viewport(), view.visualRect(index).center(), modifiers);
}

bool dropFile(QWidget& widget, QPoint position, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Qt 6.4 has only the constructor that the newest Qt deprecates.
    QT_IGNORE_DEPRECATIONS(
        QDragEnterEvent arrival(position, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});)
    QCoreApplication::sendEvent(&widget, &arrival);
    QDropEvent drop(position, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    if (arrival.isAccepted())
        QCoreApplication::sendEvent(&widget, &drop);
    letEventsRun();
    return drop.isAccepted() && drop.dropAction() == Qt::CopyAction;
}

void clickInPopup(const QString& name)
{
    QVERIFY(QApplication::activePopupWidget());
    const auto widgets = QApplication::activePopupWidget()->findChildren<QWidget*>();
    const auto found = std::ranges::find(widgets, name, &QWidget::accessibleName);
    QVERIFY2(found != widgets.end(), qPrintable(name));
    click(**found, {8, (*found)->height() / 2});
}

void chooseMenuItem(const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::iconText);
    QVERIFY(found != actions.end());
    menu->setActiveAction(*found);
    press(Qt::Key_Return);
}

QModelIndex cellShowing(const QAbstractItemView& view, const QString& text, int column)
{
    const QAbstractItemModel& model = *view.model();
    return model.match(model.index(0, column), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
        .value(0);
}

QStringList columnTexts(const QAbstractItemView& view, int column, const QModelIndex& parent)
{
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(parent); ++row)
        texts << view.model()->index(row, column, parent).data().toString();
    return texts;
}

QString fieldOf(const editor::Document& document, content::Kind kind, std::string_view id, std::string_view path)
{
    const auto entry = document.content().lookUp(kind, id);
    if (!entry)
        return QStringLiteral("no such entry");
    const content::Value value = content::fieldValue(document.content(), kind, *entry, path);
    return value.isNothing() ? QString()
                             : QString::fromStdString(yaml::emitFlow(value)).remove(u'"').remove("harbour:");
}

QString skillField(const editor::Document& document, std::string_view id, std::string_view path)
{
    return fieldOf(document, content::Kind::Skill, id, path);
}

QString textOf(const editor::Document& document)
{
    return QString::fromStdString(document.snapshot().edited().files.front()->text);
}

QStringList selectedIds(editor::Document& document)
{
    QStringList ids;
    for (const content::Target& target : document.selection().entries())
        ids << QString::fromStdString(target.id);
    return ids;
}

} // namespace espalier::test
