// Films the preview on the Arcana example, by a clock of its own. docs/images/retake-spellbar runs it.

#include "tests/support/spells_page.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QPainter>

namespace espalier::test {
namespace {

/// A frame every 40 ms. In the script a dot lets a frame pass, `~` turns to the orbit, and all else is a key.
void film(SpellsPage& page, const QDir& folder)
{
    const auto wait = [](int frames) { return QString(frames, '.'); };
    const QString script = wait(4) + "q.......e" + wait(18) + ' ' + wait(26) + "r...r...r...r.....e" + wait(20) +
                           "2....1" + wait(16) + "q" + wait(16) + "~....2.......r" + wait(22) + ' ' + wait(32);
    int frame = 0;
    for (const QChar step : script) {
        if (step == '~') {
            page.click("orbitView");
        } else if (step == '.') {
            page.driver().step(0.04);
            QTest::qWait(20); // the keys blink by the real clock
            page.grab("spellScene").save(folder.filePath(QString::asprintf("frame-%03d.png", frame++)));
        } else {
            page.type(step);
        }
    }
    page.click("barView");
}

/// The scene from the last of some keys on, a frame every 35 ms, row by row. A dot among the keys lets 140 ms pass.
void strip(SpellsPage& page, const QString& before, const QString& keys, const QString& file)
{
    constexpr int rows = 4;
    constexpr int columns = 4;
    page.press(Qt::Key_Backspace);
    page.type(before);
    page.driver().step(2);
    for (const QChar key : keys)
        key == '.' ? page.driver().step(0.14) : page.type(key);
    const QSize size = page.grab("spellView").size();
    QImage sheet(size.width() * columns, size.height() * rows, QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (int frame = 0; frame < rows * columns; ++frame) {
        painter.drawImage(frame % columns * size.width(), frame / columns * size.height(), page.grab("spellView"));
        page.driver().step(0.035);
    }
    painter.end();
    sheet.save(file);
}

} // namespace
} // namespace espalier::test

int main(int argc, char** argv)
{
    using namespace espalier::test;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    const QDir folder(QApplication::arguments().value(1));
    if (argc != 2 || !folder.exists()) {
        qCritical("usage: record_spellbar FOLDER");
        return 2;
    }
    SpellsPage page(contentAt(inSourceTree("app/examples/arcana")), {460, 420});
    page.driver().step(0);
    film(page, folder);
    strip(page, "q", "e", folder.filePath("strip-fire-and-water.png"));
    strip(page, "rrrr", "e", folder.filePath("strip-four-lightnings.png"));
    strip(page, "", "qeqe", folder.filePath("strip-two-merges.png"));
    strip(page, "", "q.e.r. q", folder.filePath("strip-quick-cast.png"));
    strip(page, "42", "4", folder.filePath("strip-limit.png"));
    strip(page, "q42", "3", folder.filePath("strip-cancel.png"));
    page.click("bothViews");
    strip(page, "q42", "e", folder.filePath("strip-orbit.png"));
}
