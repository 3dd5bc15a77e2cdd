#include "editor/storage/image_size.h"
#include "tests/editor/storage/stored_mods.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>

using namespace espalier;
using namespace espalier::test;

namespace {

QByteArray imageOf(int width, int height, const char* format)
{
    QImage image(width, height, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QStringList codesWithIcon(const Scratch& scratch, const QByteArray& icon)
{
    scratch.write("m/mod.yaml", "mod: {id: m}\ndisciplines: [{id: d, icon: '" + icon + "'}]");
    return problemCodes(mergedAt(scratch, {"m"}));
}

} // namespace

class IconsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsSizesFromHeaders_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char* format : {"png", "jpeg", "bmp"})
            QTest::newRow(format) << imageOf(300, 7, format);
        QTest::newRow("gif") << "GIF89a" + QByteArray::fromHex("2c010700");
        QTest::newRow("webp") << "RIFF....WEBPVP8X........" + QByteArray::fromHex("2b0100060000");
        QTest::newRow("lossless webp") << "RIFF....WEBPVP8L....." + QByteArray::fromHex("2b810100");
        QTest::newRow("lossy webp") << "RIFF....WEBPVP8 .........." + QByteArray::fromHex("2c010700");
        QTest::newRow("svg") << QByteArray("<?xml version='1.0'?><!-- x --><svg width='300px' height='7'/>");
    }

    void readsSizesFromHeaders()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(storage::declaredImageSize(bytes).value(), QSizeF(300, 7));
        QVERIFY(storage::declaredImageSize(bytes.left(5)).value_or(QSizeF()).isEmpty());
    }

    void holdsTheLimitExactly()
    {
        const Scratch scratch{{"m/wide.png", imageOf(4096, 1, "png")}, {"m/tall.png", imageOf(1, 4097, "png")}};
        QCOMPARE(codesWithIcon(scratch, "wide.png"), QStringList());
        QCOMPARE(codesWithIcon(scratch, "tall.png"), QStringList{"limit"});
    }

    void aFileThatIsNoImageIsMissing()
    {
        const auto codesWithFile = [](const QByteArray& bytes) {
            return codesWithIcon(Scratch{{"m/a.svg", bytes}}, "a.svg");
        };
        const QByteArray words = QByteArray("é ").repeated(20'000);
        for (const QByteArray& bytes :
             QByteArrayList{"", "version https://git-lfs.github.com/spec/v1\nsize 12\n",
                            "<!DOCTYPE html><html><svg/></html>", "<!doctype html>" + words, words})
            QCOMPARE(codesWithFile(bytes), QStringList{"missing-icon"});
        for (const QByteArray& bytes :
             QByteArrayList{"<!--" + words + "--><svg/>", "<!--  " + words + "--><svg/>", "<svg id='" + words + "'/>",
                            "<!DOCTYPE svg [<!ENTITY a '" + words + "'>]><svg/>", "\xef\xbb\xbf<svg/>"})
            QCOMPARE(codesWithFile(bytes), QStringList());
    }

    void aFileThatIsNoImageKeepsItsBytes()
    {
        const Scratch scratch{{"m/a.svg", "no image"}};
        QCOMPARE(codesWithIcon(scratch, "a.svg"), QStringList{"missing-icon"});
        QCOMPARE(*readOne(scratch.path("m")).assets->at("a.svg").bytes, "no image");
    }

    void findsAnIconInAnyLetterCase()
    {
        const Scratch scratch{{"m/Icons/Oar.SVG", "<svg/>"}};
        QCOMPARE(codesWithIcon(scratch, "icons/oar.svg"), QStringList());
        QCOMPARE(*readOne(scratch.path("m")).assets->at("icons/oar.svg").bytes, "<svg/>");
        QCOMPARE(codesWithIcon(scratch, "icons/sail.svg"), QStringList{"missing-icon"});
    }

    void takesOnlyImagesThatAreNotHidden()
    {
        const Scratch scratch{{"m/.git/logo.png", "private"}, {"m/taxes.txt", "private"}};
        for (const char* icon : {".git/logo.png", "taxes.txt"}) {
            QCOMPARE(codesWithIcon(scratch, icon), QStringList{"missing-icon"});
            QVERIFY(!readOne(scratch.path("m")).assets->at(icon).bytes);
        }
    }

    void readsNothingOutsideTheMod()
    {
        const Scratch scratch{{"private/a.svg", "<svg/>"}, {"m/mod.yaml", ""}};
        QCOMPARE(codesWithIcon(scratch, "../private/a.svg"), QStringList{"unsafe-path"});
        QCOMPARE(codesWithIcon(scratch, scratch.path("private/a.svg").toUtf8()), QStringList{"unsafe-path"});
#ifndef Q_OS_WIN
        QVERIFY(QFile::link("../private/a.svg", scratch.path("m/a.svg")));
        for (const char* icon : {"a.svg", "A.svg"})
            QCOMPARE(codesWithIcon(scratch, icon), QStringList{"unsafe-path"});
        // A linked folder might hold YAML, so it is reported in its own right.
        QVERIFY(QFile::link("../private", scratch.path("m/art")));
        for (const char* icon : {"art/a.svg", "art/absent.svg"})
            QCOMPARE(codesWithIcon(scratch, icon), QStringList({"unsafe-path", "unsafe-path"}));
#endif
    }
};

ESPALIER_TEST(IconsTest)
#include "icons_test.moc"
