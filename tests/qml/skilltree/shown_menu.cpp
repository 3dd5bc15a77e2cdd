#include "tests/qml/skilltree/shown_menu.h"

#include <QAbstractItemModelTester>
#include <QRegularExpression>
#include <QTest>
#include <QVBoxLayout>
#include <QWheelEvent>

namespace espalier::test {
namespace {

void collectShown(QQuickItem* item, const std::function<bool(QQuickItem*)>& wanted, QList<QQuickItem*>& found)
{
    if (!item || !item->isVisible())
        return;
    if (wanted(item))
        found.append(item);
    for (QQuickItem* child : item->childItems())
        collectShown(child, wanted, found);
}

} // namespace

ShownMenu::ShownMenu(content::Content content, QSize size)
    : outside(new QLineEdit(&window)), preview(new qml::PreviewWidget(&window))
{
    QTest::failOnWarning(QRegularExpression(QStringLiteral("\\.qml|QQml")));
    qml::SkillMenu* menu = preview->preview().skillMenu();
    for (QAbstractItemModel* model :
         {menu->disciplines(), menu->supplies(), menu->toolTip(), menu->tree()->tiles(), menu->tree()->closedTiers(),
          menu->options(), menu->shelf()->builds(), menu->shelf()->comparison()})
        new QAbstractItemModelTester(model, model);

    auto* layout = new QVBoxLayout(&window);
    layout->addWidget(outside);
    layout->addWidget(preview);
    preview->setFixedSize(size);
    setContent(std::move(content));
    window.show();
    outside->setFocus();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTRY_VERIFY(item(QStringLiteral("skillsPage")));
    QTRY_COMPARE(menu->tree()->size(), item(QStringLiteral("skillTree"))->size());
}

void ShownMenu::setContent(content::Content content)
{
    picture::Picture picture = picture::open(content, picture::Effort::Quick);
    preview->setContent(std::make_shared<const content::Content>(std::move(content)), std::move(picture));
}

QList<QQuickItem*> ShownMenu::itemsWhere(const std::function<bool(QQuickItem*)>& wanted) const
{
    QList<QQuickItem*> found;
    collectShown(preview->rootObject(), wanted, found);
    return found;
}

QQuickItem* ShownMenu::item(const QString& name) const
{
    return itemsWhere([&](QQuickItem* each) { return each->objectName() == name; }).value(0);
}

QVariant ShownMenu::tile(const char* id, const char* property) const
{
    const QQuickItem* found = item("skill " + QString::fromUtf8(id));
    return found ? found->property(property) : QVariant();
}

int ShownMenu::tileCount() const
{
    return static_cast<int>(
        itemsWhere([](QQuickItem* each) { return each->objectName().startsWith(u"skill "); }).size());
}

QString ShownMenu::textOf(const QString& name) const
{
    QList<QQuickItem*> texts;
    collectShown(item(name), [](QQuickItem* each) { return each->inherits("QQuickText"); }, texts);
    QStringList lines;
    for (const QQuickItem* text : std::as_const(texts))
        lines.append(text->property("text").toString());
    return lines.join(QStringLiteral(" | "));
}

QPoint ShownMenu::middleOf(const QString& name) const
{
    // Drawing puts rows and flows in their places.
    QCoreApplication::processEvents();
    preview->grabFramebuffer();
    const QQuickItem* found = item(name);
    QTest::qVerify(found != nullptr, qPrintable(name), "is not shown", __FILE__, __LINE__);
    return found ? found->mapToScene(found->boundingRect().center()).toPoint() : QPoint(1, 1);
}

void ShownMenu::hover(const QString& name)
{
    const QPoint middle = preview->mapTo(&window, middleOf(name));
    QTest::mouseMove(window.windowHandle(), middle + QPoint(1, 0));
    QTest::mouseMove(window.windowHandle(), middle);
}

void ShownMenu::click(const QString& name, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(window.windowHandle(), button, modifiers, preview->mapTo(&window, middleOf(name)));
}

void ShownMenu::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(window.windowHandle(), letter.toLatin1());
}

void ShownMenu::turnWheel(QPoint point, int notches)
{
    const QPointF at = item(QStringLiteral("skillTree"))->mapToScene(point);
    QWheelEvent wheel(at, preview->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(preview, &wheel);
}

bool ShownMenu::isInView(const QString& name) const
{
    const QQuickItem* view = item(QStringLiteral("skillTree"));
    const QQuickItem* tile = item(name);
    return tile && view->boundingRect().contains(tile->mapRectToItem(view, tile->boundingRect()));
}

QString ShownMenu::colorAt(QPoint point) const
{
    const QImage image = preview->grabFramebuffer();
    return image.pixelColor(point * image.devicePixelRatio()).name();
}

void ShownMenu::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

} // namespace espalier::test
