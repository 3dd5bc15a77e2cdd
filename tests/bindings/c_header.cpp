#include "tests/bindings/c_header.h"

#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>

namespace espalier::test {

QString sourceText(const QString& path)
{
    QFile file(inSourceTree(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("Cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

QStringList capturesIn(const QString& text, const QString& pattern)
{
    QStringList captures;
    const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        captures << match.captured(1);
    return captures;
}

namespace c_header {
namespace {

QString declarations()
{
    return sourceText("model/runtime/espalier.h")
        .remove(QRegularExpression(R"(/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption));
}

} // namespace

QStringList functions()
{
    return capturesIn(declarations(), R"((espalier_\w+)\()");
}

QStringList structs()
{
    return capturesIn(declarations(), R"(\} (Espalier\w+);)");
}

QList<QStringList> enums()
{
    QList<QStringList> found;
    for (const QString& body : capturesIn(declarations(), R"(enum \{(.*?)\})"))
        found << capturesIn(body, R"(ESPALIER_(\w+))");
    return found;
}

} // namespace c_header
} // namespace espalier::test
