#include "tests/editor/canvas/canvas_rig.h"

#include "model/content/text.h"
#include "tests/support/documents.h"

#include <QAction>
#include <QTest>
#include <QUndoStack>

namespace espalier::test {
namespace {

std::string inFull(const std::string& id)
{
    return content::modPart(id).empty() ? "m:" + id : id;
}

QString bare(const std::string& id)
{
    return QString::fromStdString(std::string(content::localPart(id)));
}

} // namespace

const std::string rigMod = R"(
mod: {id: m}
disciplines:
  - {id: sea, name: Sea}
  - {id: land, name: Land}
skills:
  - {id: root, discipline: sea, name: Root}
  - {id: left, discipline: sea, name: Left, requires: [root]}
  - {id: right, discipline: sea, name: Right, requires: [root]}
  - {id: leaf, discipline: sea, name: Leaf, requires: [left]}
  - {id: far, discipline: land, name: Far}
)";

CanvasRig::CanvasRig(std::initializer_list<std::string> mods) : m_document(documentOf(mods)), m_canvas(*m_document)
{
    m_canvas.resize(900, 700);
    m_canvas.show();
    m_canvas.activateWindow();
    m_canvas.setFocus();
    if (!QTest::qWaitForWindowActive(&m_canvas))
        qFatal("The canvas does not get the focus");
    moveTo(emptySpace);
}

void CanvasRig::settle() const
{
    QCoreApplication::processEvents();
    if (!test::settle(*m_document))
        qFatal("The document does not settle");
}

int CanvasRig::steps() const
{
    return m_document->undoStack().index();
}

void CanvasRig::undo() const
{
    m_document->undoStack().undo();
    settle();
}

const content::Skill* CanvasRig::skill(const std::string& id) const
{
    const int index = m_document->content().find(content::Kind::Skill, inFull(id));
    return index == content::none ? nullptr : &m_document->content().skills[index];
}

QString CanvasRig::parentsOf(const std::string& id) const
{
    if (!skill(id))
        return QStringLiteral("no such skill");
    const auto idsOf = [this](const std::vector<content::Prerequisite>& links) {
        QStringList ids;
        for (const content::Prerequisite& link : links)
            ids += bare(m_document->content().skills[link.skill].id);
        ids.sort();
        return ids.join(u' ');
    };
    QStringList alternatives;
    std::ranges::transform(skill(id)->requiresAny, std::back_inserter(alternatives), idsOf);
    alternatives.sort();
    const QString choices = alternatives.join(u' ');
    return (idsOf(skill(id)->requiresAll) + (choices.isEmpty() ? choices : " [" + choices + "]")).trimmed();
}

QString CanvasRig::selection() const
{
    QStringList ids;
    for (const content::Target& target : m_document->selection().entries())
        ids += bare(target.id);
    for (const edit::Link& link : m_document->selection().links())
        ids += bare(link.parent) + u'>' + bare(link.child);
    return ids.join(u' ');
}

QPoint CanvasRig::at(const std::string& skill) const
{
    return m_canvas.positionOf(inFull(skill)).value();
}

QPoint CanvasRig::portOf(const std::string& skill) const
{
    const painting::TreeScene& scene = *view().treeScene();
    return camera().toViewAtRest(editor::portOf(scene, scene.indexOf(inFull(skill)), camera().zoom())).toPoint();
}

const picture::Arrow& CanvasRig::arrow(const std::string& parent, const std::string& child) const
{
    const picture::Arrow* arrow = editor::arrowOf(*view().treeScene(), {inFull(parent), inFull(child)});
    if (!arrow)
        qFatal("There is no arrow from %s to %s", parent.c_str(), child.c_str());
    return *arrow;
}

QPoint CanvasRig::endOf(const std::string& parent, const std::string& child) const
{
    const QPolygonF path = view().treeScene()->strokeOf(arrow(parent, child)).points;
    QLineF last(camera().toViewAtRest(path.back()), camera().toViewAtRest(path[path.size() - 2]));
    last.setLength(4);
    return last.p2().toPoint();
}

QPoint CanvasRig::startOf(const std::string& parent, const std::string& child) const
{
    return camera().toViewAtRest(view().treeScene()->strokeOf(arrow(parent, child)).points.front()).toPoint();
}

QPoint CanvasRig::middleOf(const std::string& parent, const std::string& child) const
{
    return (startOf(parent, child) + endOf(parent, child)) / 2;
}

QImage CanvasRig::picture() const
{
    camera().finishGlide();
    view().tree().finishGlide();
    return m_canvas.viewport()->grab().toImage();
}

QColor CanvasRig::edgeOf(const std::string& skill) const
{
    return picture().pixelColor(at(skill) + QPoint(qRound(painting::cardSize.width() / 2 * camera().zoom()) - 1, 0));
}

void CanvasRig::press(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const
{
    moveTo(at);
    QTest::mousePress(window(), button, modifiers, inWindow(at));
}

void CanvasRig::moveTo(QPoint at) const
{
    QTest::mouseMove(window(), inWindow(at));
}

void CanvasRig::release(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseRelease(window(), button, modifiers, inWindow(at));
    settle();
}

void CanvasRig::click(QPoint at, Qt::KeyboardModifiers modifiers) const
{
    press(at, Qt::LeftButton, modifiers);
    release(at, Qt::LeftButton, modifiers);
}

void CanvasRig::click(const QWidget& widget) const
{
    click(middleOf(widget, widget.rect()));
}

void CanvasRig::doubleClick(QPoint at) const
{
    QTest::mouseDClick(window(), Qt::LeftButton, {}, inWindow(at));
    settle();
}

void CanvasRig::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const
{
    press(from, Qt::LeftButton, modifiers);
    moveTo((from + to) / 2);
    moveTo(to);
    release(to, Qt::LeftButton, modifiers);
}

QPoint CanvasRig::middleOf(const QWidget& widget, const QRect& part) const
{
    return m_canvas.viewport()->mapFromGlobal(widget.mapToGlobal(part.center()));
}

void CanvasRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(window(), key, modifiers);
    settle();
}

void CanvasRig::trigger(const QString& action) const
{
    m_canvas.findChild<QAction*>(action)->trigger();
    settle();
}

void CanvasRig::type(const QString& text) const
{
    for (const QChar letter : text) {
        if (letter == u'\n' || letter == u'\t')
            QTest::keyClick(window(), letter == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
        else
            QTest::sendKeyEvent(QTest::Click, window(), static_cast<Qt::Key>(letter.toUpper().unicode()), letter, {});
    }
}

} // namespace espalier::test
