#include "qml/shared/icons/element_icon.h"
#include "qml/shared/icons/icons.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace espalier::test {
namespace {

using painting::decodeIcon;

QByteArray svgOf(const QByteArray& body)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 8 8'>" +
           body + "</svg>";
}

QByteArray redBitmap(QSize size, const char* format = "png")
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QColor middleColorOf(const QByteArray& bytes)
{
    const auto image = decodeIcon(bytes.toStdString(), 16);
    return image ? image->pixelColor(8, 8) : QColor();
}

class IconsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatDrawingProgramsSave_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = svgOf("<rect width='8' height='8' fill='red'/>");
        QTest::newRow("plain") << plain;
        QTest::newRow("mark and prolog") << "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- made by -->\r\n" + plain;
        QTest::newRow("no view box") << QByteArray(
            "<svg xmlns='http://www.w3.org/2000/svg' width='9mm' height='9mm'><circle r='99' fill='red'/></svg>");
        QTest::newRow("entities") << "<!DOCTYPE svg [<!ENTITY fill 'red'>]>" + svgOf("<circle r='20' fill='&fill;'/>");
        QTest::newRow("classes") << svgOf("<style><![CDATA[.a{fill:red}]]></style><circle class='a' r='20'/>");
        QTest::newRow("editor's notes") << svgOf(
            "<e:view xmlns:e='urn:e'/><metadata>x</metadata><circle xmlns:e='urn:e' e:r='0' r='20' style='fill:red'/>");
        QTest::newRow("use") << svgOf("<defs><circle id='a' r='20' fill='red'/></defs><use href='#a'/>");
        QTest::newRow("linked gradient") << svgOf(
            "<linearGradient id='a'><stop stop-color='red'/></linearGradient>"
            "<linearGradient id='b' xlink:href='#a'/><circle r='20' fill='url(#b)'/>");
        QTest::newRow("dashes") << svgOf("<circle r='20' fill='red' stroke='blue' stroke-dasharray='1 1'/>");
        QTest::newRow("embedded image") << svgOf("<image width='8' height='8' xlink:href='data:image/png;base64," +
                                                 redBitmap({4, 4}).toBase64() + "'/>");
        QTest::newRow("png") << redBitmap({300, 300});
        QTest::newRow("bmp") << redBitmap({3, 3}, "bmp");
        QTest::newRow("widest png") << redBitmap({4096, 1024});
    }

    void readsWhatDrawingProgramsSave()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(middleColorOf(bytes), QColor(Qt::red));
    }

    void keepsProportionsInASquare()
    {
        const auto image = decodeIcon(redBitmap({40, 10}).toStdString(), 20);
        QCOMPARE(image->size(), QSize(20, 20));
        QCOMPARE(image->pixelColor(1, 10), QColor(Qt::red));
        QCOMPARE(image->pixelColor(10, 1).alpha(), 0);
    }

    void readsNoOtherFile()
    {
        const QTemporaryDir folder;
        const auto write = [&folder](const QString& name, const QByteArray& bytes) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 ? file.fileName().toUtf8() : QByteArray();
        };
        const QByteArray image =
            "<image width='8' height='8' xlink:href='" + write("red.png", redBitmap({8, 8})) + "'/>";
        const QByteArray sheet = write("red.css", "circle { fill: red }");
        const QByteArray shape = write("shape.xml", "<circle r='20' fill='red'/>");

        QCOMPARE(decodeIcon(svgOf(image).toStdString(), 16).error().message, "it uses an <image> from another file");
        QVERIFY(!middleColorOf(svgOf("<image width='8' height='8' href='data:image/svg+xml;base64," +
                                     svgOf(image).toBase64() + "'/>"))
                     .isValid());
        const QByteArray circle = "<circle r='20'/>";
        QCOMPARE(middleColorOf("<?xml-stylesheet type='text/css' href='" + sheet + "'?>" + svgOf(circle)),
                 QColor(Qt::black));
        QCOMPARE(middleColorOf(svgOf("<style>@import url(" + sheet + ");</style>" + circle)), QColor(Qt::black));
        QVERIFY(middleColorOf("<!DOCTYPE svg [<!ENTITY e SYSTEM '" + shape + "'>]>" + svgOf("&e;")) != Qt::red);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const QString intricate = "too intricate";
        QByteArray doubling = "<circle id='n0' r='1'/>";
        for (int i = 1; i < 25; ++i)
            doubling +=
                QStringLiteral("<g id='n%1'><use href='#n%2'/><use href='#n%2'/></g>").arg(i).arg(i - 1).toUtf8();
        QTest::newRow("empty") << QByteArray() << "not an SVG";
        QTest::newRow("words") << QByteArray("a sword") << "not an SVG";
        QTest::newRow("a mod") << QByteArray("mod: {id: harbour, name: Harbour, version: 1.0.0}\n").repeated(20)
                               << "not an SVG";
        QTest::newRow("cut short") << redBitmap({64, 64}).left(70) << "damaged";
        QTest::newRow("too wide") << redBitmap({4097, 1}) << "4096";
        QTest::newRow("doubling uses") << svgOf(doubling) << intricate;
        QTest::newRow("use of itself") << svgOf("<g id='a'><use href='#a'/></g>") << intricate;
        QTest::newRow("gradient loop") << svgOf("<linearGradient id='a' href='#a'/><circle r='1' fill='url(#a)'/>")
                                       << intricate;
        QTest::newRow("clip of itself")
            << svgOf("<clipPath id='a' clip-path='url(#a)'/><circle r='1' clip-path='url(#a)'/>") << intricate;
        QTest::newRow("variable of itself") << svgOf("<circle style='--a:var(--a)'/>") << intricate;
        QTest::newRow("deep") << svgOf(QByteArray("<g>").repeated(500) + QByteArray("</g>").repeated(500)) << intricate;
        QTest::newRow("nested entities") << "<!DOCTYPE svg [<!ENTITY a 'a'><!ENTITY b '&a;&a;'>]>" + svgOf("&b;")
                                         << intricate;
        QTest::newRow("fine dashes") << svgOf("<path d='M0 0L8 8' stroke='red' stroke-dasharray='0.000001'/>")
                                     << intricate;
        QTest::newRow("endless outline") << svgOf("<path d='M0 0" + QByteArray("L8 8 0 0").repeated(15'000) + "'/>")
                                         << intricate;
        QTest::newRow("endless layers") << svgOf(QByteArray("<circle r='8'/>").repeated(600)) << intricate;
        QTest::newRow("vast pen") << svgOf("<circle r='1' stroke='red' stroke-width='30000'/>") << intricate;
    }

    void refuses()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, reason);
        const auto image = decodeIcon(bytes.toStdString(), 64);
        QVERIFY(!image);
        QVERIFY2(QString::fromStdString(image.error().message).contains(reason), image.error().message.c_str());
    }

    void cachesByTheBytesThatAreAlive()
    {
        const auto bytes = std::make_shared<const std::string>(redBitmap({8, 8}).toStdString());
        QCOMPARE(painting::iconImage(bytes, 8).cacheKey(), painting::iconImage(bytes, 8).cacheKey());

        std::string reused = *bytes;
        QVERIFY(!painting::iconImage(painting::IconBytes(&reused, [](auto) {}), 8).isNull());
        reused = "no image";
        QVERIFY(painting::iconImage(painting::IconBytes(&reused, [](auto) {}), 8).isNull());
    }

    void equalLooksOfElementsShareTheirBytes()
    {
        content::Content content;
        content.elements.emplace_back().id = "m:a";
        const painting::IconBytes icon = painting::iconOfElement(content, 0, "Air");
        QCOMPARE(painting::iconOfElement(content, 0, "Air"), icon);
        QVERIFY(*painting::iconOfElement(content, 0, "Ash") != *icon);
    }

    void placeholdersTellSkillsApart()
    {
        const QImage knots = painting::iconOrPlaceholder(nullptr, "Knots", 32);
        QCOMPARE(knots.pixelColor(16, 4).alpha(), 255);
        QVERIFY(knots != painting::iconOrPlaceholder(nullptr, "Rowing", 32));
    }
};

} // namespace

ESPALIER_TEST(IconsTest)

} // namespace espalier::test

#include "icons_test.moc"
