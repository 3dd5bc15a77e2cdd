#include "model/picture/picture.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/poster.h"
#include "qml/shared/tree/skill_painter.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <cmath>

namespace espalier::test {
namespace {

using painting::Theme;

painting::TreeScene sceneOf(std::initializer_list<std::string> mods)
{
    const auto content = std::make_shared<const content::Content>(contentOf(mods));
    return {content, 0, picture::open(*content, picture::Effort::Quick).tree(0)};
}

QImage posterOf(std::initializer_list<std::string> mods)
{
    return QImage::fromData(painting::posterAsPng(std::vector{sceneOf(mods)}, Theme::light()).value());
}

/// The first skill, as the canvas paints it.
QImage cardOf(std::initializer_list<std::string> mods)
{
    QImage image(280, 200, QImage::Format_RGB32);
    image.fill(Theme::light().background);
    QPainter painter(&image);
    painting::SkillPainter(painter, sceneOf(mods), Theme::light()).paint(0, {90, 60});
    painter.end();
    return image;
}

std::string modWith(const QString& fields)
{
    return "mod: {id: m}\ndisciplines: [{id: d}, {id: e}]\ntags: {id: fire}\nskills:\n"
           "  - {id: far, discipline: e}\n  - {id: a, discipline: d, " +
           fields.toStdString() + "}\n";
}

bool hasPixelOf(const QImage& image, const QColor& color)
{
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == color.rgb())
                return true;
        }
    }
    return false;
}

/// WCAG's ratio, which depends on lightness alone and so holds for any kind of colour vision.
double contrastOf(const QColor& one, const QColor& other)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFactHasItsOwnMark_data()
    {
        QTest::addColumn<QString>("frame");
        for (const std::string_view frame : content::frameNames)
            QTest::newRow(std::string(frame).c_str()) << "frame: " + painting::oneLine(frame) + ", ";
    }

    void eachFactHasItsOwnMark()
    {
        QFETCH(const QString, frame);
        QList<QImage> seen{
            cardOf({modWith(frame + "cost: 1"), "mod: {id: p, depends: m}\npatches: {skill: a, set: {cost: 1}}"})};
        for (const char* fields :
             {"cost: 1", "cost: 2", "ranks: 3", "ranks: 3, cost: [1, 2, 3]", "excludes: far", "requires: far",
              "pin: {slot: 6}", "neighbours: far", "start: true", "requires: [{tag: fire, count: 3}]",
              "requires: [{tag: fire, count: 2}]", "cost: {points: 1, gold: 5}", "cost: {points: 1, gold: 6}",
              "size: small", "size: large", "color: '#c03030'", "options: [{id: x}, {id: y}]"}) {
            const QImage image = cardOf({modWith(frame + QLatin1String(fields))});
            QVERIFY2(!seen.contains(image), fields);
            seen += image;
        }
    }

    void aCycleIsDrawnInTheErrorColour()
    {
        const std::string child = "  - {id: b, discipline: d, requires: a}\n";
        QVERIFY(hasPixelOf(posterOf({modWith("requires: b") + child}), Theme::light().error));
        QVERIFY(!hasPixelOf(posterOf({modWith("cost: 1") + child}), Theme::light().error));
    }

    void tiersAreLabelledBands()
    {
        const std::vector scenes{
            sceneOf({"mod: {id: m}\n"
                     "disciplines: {id: d, tiers: [{id: low}, {id: top, name: Master, min_spent: 1}]}\n"
                     "skills: [{id: a, discipline: d}, {id: b, discipline: d, tier: top}]"})};
        const QByteArray svg = painting::posterAsSvg(scenes, Theme::light()).value();
        for (const char* text : {">low<", ">Master<", ">1 spent<"})
            QVERIFY2(svg.contains(text), text);
        QVERIFY(svg.contains(Theme::light().band.name().toUtf8()));
    }

    void namesFitTheirCards()
    {
        QCOMPARE(painting::Label::fit("Knots", 13, 88).lines, QStringList{"Knots"});
        QCOMPARE(painting::Label::fit("Dead Reckoning Lore", 13, 88).lines.join(u' '), "Dead Reckoning Lore");
        for (const QString& name : {QString(200, u'W'), QString(60, u'海'), QStringLiteral("a b ").repeated(50)}) {
            const painting::Label label = painting::Label::fit(name, 13, 88);
            QVERIFY(label.width <= 90);
            QVERIFY(label.lines.size() <= 2);
            QVERIFY(label.lines.join(u' ').contains(u'…'));
        }
    }

    void coloursStandOutWithoutTheirHue()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& text : {theme.text, theme.mutedText}) {
                QVERIFY(contrastOf(text, theme.card) >= 4.5);
                QVERIFY(contrastOf(text, theme.band) >= 4.5);
            }
            for (const QColor& ink :
                 {theme.link, theme.markedLink, theme.accent, theme.needed, theme.ledTo, theme.error, theme.warning}) {
                QVERIFY2(contrastOf(ink, theme.band) >= 3, qPrintable(ink.name()));
                QVERIFY2(contrastOf(ink, theme.onColor) >= 3, qPrintable(ink.name()));
            }
        }
    }
};

} // namespace

ESPALIER_TEST(LooksTest)

} // namespace espalier::test

#include "looks_test.moc"
