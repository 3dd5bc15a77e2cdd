#include "model/content/text.h"
#include "tests/support/suite.h"

namespace espalier::test {

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void foldsCaseInAnyScript()
    {
        QCOMPARE(content::folded("ОГОНЬ Straße"), "огонь strasse");
        QCOMPARE(content::folded("E\u0301pe\u0301e"), "\u00E9p\u00E9e");
        QCOMPARE(content::folded("Not UTF-8 \xFF"), "not utf-8 \xFF");
    }
};

ESPALIER_TEST(TextTest)

} // namespace espalier::test

#include "text_test.moc"
