#include "model/spell/element_look.h"
#include "tests/support/suite.h"

namespace espalier::spell {

class ElementLookTest : public QObject {
    Q_OBJECT

    static content::Element elementOf(const std::string& id, const std::string& color = {})
    {
        content::Element element;
        element.id = id;
        element.color = color;
        return element;
    }

private Q_SLOTS:
    void theColourIsItsOwnOrFollowsFromItsId()
    {
        QCOMPARE(lookOf(elementOf("m:fire", "#10A0ff"), "Fire"), (ElementLook{0x10a0ff, 0x08507f, "Fi"}));
        QCOMPARE(lookOf(elementOf("m:fire"), "Feuer").color, 0xff7a33U);
        const std::uint32_t quas = lookOf(elementOf("m:quas"), "Quas").color;
        QCOMPARE(lookOf(elementOf("other:quas"), "Renamed").color, quas);
        QCOMPARE_NE(lookOf(elementOf("m:wex"), "Quas").color, quas);
    }

    void theLettersComeFromTheName_data()
    {
        QTest::addColumn<QString>("letters");
        QTest::newRow("Steam") << "St";
        QTest::newRow(" Dark  Fire Ball") << "DF";
        QTest::newRow("dark_fire") << "df";
        QTest::newRow("Огонь ") << "Ог";
        QTest::newRow("火") << "火";
        QTest::newRow(" ") << "";
    }

    void theLettersComeFromTheName()
    {
        QFETCH(QString, letters);
        QCOMPARE(QString::fromStdString(lookOf(elementOf("m:a"), QTest::currentDataTag()).letters), letters);
    }

    void theStandInIconKeepsTextAsText()
    {
        QVERIFY(svgOfLook(lookOf(elementOf("m:a"), "<&")).ends_with(">&#60;&#38;</text></svg>"));
    }
};

ESPALIER_TEST(ElementLookTest)

} // namespace espalier::spell

#include "element_look_test.moc"
