#include "editor/storage/read/load.h"
#include "model/check/check.h"
#include "qml/shared/icons/icons.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace espalier::test {

class ExamplesTest : public QObject {
    Q_OBJECT

    static content::Content load(const QString& folder)
    {
        return content::merge(storage::loadMods({inSourceTree("app/examples/" + folder)}).value());
    }

private Q_SLOTS:
    void haveNoProblemsAndAreBundledWhole()
    {
        for (const QString& folder : QDir(":/examples").entryList()) {
            for (const content::Diagnostic& problem : check::checkAll(load(folder)))
                QFAIL(toLine(problem).c_str());
            const QDir source(inSourceTree("app/examples"));
            for (QDirIterator file(source.filePath(folder), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
                QVERIFY2(QFile::exists(":/examples/" + source.relativeFilePath(file.next())),
                         qPrintable(file.filePath()));
        }
        QCOMPARE(QDir(":/examples").entryList().join(u' '), "arcana firewarden orrery tidewater tidewater-whaling");
    }

    void everySkillHasAnIconAndADescription()
    {
        const content::Content content = load("tidewater-whaling");
        QVERIFY(content.skills.size() > 100);
        for (const content::Skill& skill : content.skills) {
            QVERIFY2(content.bytesOf(skill.icon), skill.id.c_str());
            QVERIFY2(!skill.description.empty(), skill.id.c_str());
        }
    }

    void everyBuiltInIconDrawsSomething()
    {
        constexpr int side = 32;
        const QFileInfoList icons = QDir(":/icons").entryInfoList();
        QVERIFY(icons.size() >= 100);
        for (const QFileInfo& icon : icons) {
            QFile file(icon.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QImage image = painting::decodeIcon(file.readAll().toStdString(), side).value_or(QImage());
            int inked = 0;
            for (int pixel = 0; pixel < image.width() * image.height(); ++pixel)
                inked += qAlpha(image.pixel(pixel % side, pixel / side)) > 127;
            QVERIFY2(inked > side * side / 8, qPrintable(icon.fileName()));
        }
    }
};

ESPALIER_TEST(ExamplesTest)

} // namespace espalier::test

#include "examples_test.moc"
