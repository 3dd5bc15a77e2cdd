#include "tests/bindings/c_header.h"
#include "tests/bindings/runner.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QUrl>

#include <espalier.h>

using namespace espalier;
using namespace espalier::test;

namespace {

/// Split at spaces, but for those in quotes.
QStringList wordsOf(const QString& text)
{
    QStringList words = capturesIn(text, "(\"[^\"]*\"|\\S+)");
    for (QString& word : words) {
        if (word.startsWith('"'))
            word = word.mid(1).chopped(1);
    }
    return words;
}

/// One spelling for each number. The last digits are dropped, since each platform has its own `pow` and `sin`.
QString normalised(const QString& field)
{
    bool isNumber = false;
    const double number = field.toDouble(&isNumber);
    return isNumber ? QString::number(number + 0.0, 'g', 12) : field;
}

QString shown(const QStringList& fields)
{
    return '[' + fields.join(" | ") + ']';
}

/// A C program cannot open a file by a name in UTF-8 on every system.
QString pathOfPack(const QString& name)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name));
}

} // namespace

/// Plays cases.txt, which tells its own notation, through every binding.
class CasesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    Runners m_runners;
    QMap<QString, QString> m_names{{"false", "0"}, {"true", "1"}, {"none", "-1"}};

    QString valueOf(const QString& word)
    {
        for (int kind = ESPALIER_DISCIPLINE; word.startsWith('@') && kind <= ESPALIER_BUILD; ++kind) {
            QString index = m_runners.front()->ask({"find", QString::number(kind), word.mid(1)}).value(0);
            if (index != "-1" && kind != ESPALIER_SPELLBAR) // which answers to any id
                return index;
        }
        return word.startsWith("0x") ? QString::number(word.toInt(nullptr, 16)) : m_names.value(word, word);
    }

    QStringList requestOf(const QString& text)
    {
        QStringList request;
        for (const QString& word : wordsOf(text)) {
            if (word.endsWith(".espack")) {
                request << word << pathOfPack(word);
            } else if (word.endsWith('/')) {
                for (const QString& file : m_folder.files(word).keys())
                    request << file << word + file;
            } else {
                request << valueOf(word);
            }
        }
        return request;
    }

    /// Also keeps what `$name` stands for, and blanks what `?` does.
    bool fits(QStringList& answer, const QStringList& expected)
    {
        for (int index = 0; index < expected.size(); ++index) {
            const QString& word = expected[index];
            if (word == "...")
                return index > 0 || !answer.isEmpty();
            if (index >= answer.size())
                return false;
            if (word == "?")
                answer[index].clear();
            else if (word.startsWith('$'))
                m_names[word] = answer[index];
            else if (word.startsWith('~') ? !answer[index].contains(word.mid(1))
                                          : word != "_" && answer[index] != normalised(valueOf(word)))
                return false;
        }
        return answer.size() == expected.size();
    }

    /// What went wrong, a line for each binding.
    QString faultsIn(const QString& step)
    {
        const QStringList request = requestOf(step.section(" =>", 0, 0));
        const QStringList expected = wordsOf(step.section(" =>", 1));
        QString faults;
        QStringList first;
        for (const auto& runner : m_runners) {
            QStringList answer = runner->ask(request);
            std::ranges::transform(answer, answer.begin(), normalised);
            const bool isRight = fits(answer, expected);
            if (runner == m_runners.front())
                first = answer;
            if (!isRight || answer != first)
                faults += QString("\n  %1 gave %2").arg(runner->name(), shown(answer)) +
                          (isRight ? ", but C " + shown(first) : QString());
        }
        return faults.isEmpty() ? faults : '\n' + step + faults;
    }

    void writeFaultyPacks()
    {
        const QByteArray keep = m_folder.read("keep.espack");
        m_folder.write(pathOfPack("кузница.espack"), m_folder.read("siege.espack"));
        m_folder.write("text.espack", "mod: {id: keep}");
        m_folder.write("cut.espack", keep.left(keep.size() / 2));

        // A zip has a file's checksum 16 bytes before its name, and 30 before the name in the directory.
        QByteArray damaged = keep;
        const QByteArray name = "mods/keep/entries-1.json";
        for (const qsizetype checksum : {keep.indexOf(name) - 16, keep.lastIndexOf(name) - 30})
            damaged[checksum] = static_cast<char>(~keep[checksum]);
        m_folder.write("damaged.espack", damaged);
    }

private Q_SLOTS:
    void initTestCase()
    {
        exportPack(m_folder, "keep", "tests/bindings/mods/keep");
        exportPack(m_folder, "siege", "tests/bindings/mods/siege.yaml", {"--alone"});
        exportPack(m_folder, "later", "tests/bindings/later/keep.yaml");
        exportPack(m_folder, "tidewater", "app/examples/tidewater");
        exportPack(m_folder, "whaling", "app/examples/tidewater-whaling", {"--alone"});
        exportPack(m_folder, "orrery", "app/examples/orrery");
        writeFaultyPacks();
        for (const QString& pack : QStringList{"keep", "later"}) {
            for (const auto& [name, bytes] : unzipped(m_folder.read(pack + ".espack").toStdString()))
                m_folder.write(pack + '/' + QString::fromStdString(name), QByteArray::fromStdString(bytes));
        }
        for (const QStringList& constants : c_header::enums()) {
            for (int value = 0; value < constants.size(); ++value)
                m_names[constants[value]] = QString::number(value);
        }
        m_runners = startRunners(m_folder);
    }

    void everyBindingAnswers_data()
    {
        QTest::addColumn<QStringList>("steps");
        const QString text = sourceText("tests/bindings/cases.txt")
                                 .remove(QRegularExpression("^#.*", QRegularExpression::MultilineOption))
                                 .replace(QRegularExpression("\n +"), " ");
        for (const QString& oneCase : text.split("\n== ").mid(1)) {
            const QStringList lines = oneCase.split('\n', Qt::SkipEmptyParts);
            QTest::newRow(qPrintable(lines.front())) << QStringList("load keep.espack => ok") + lines.mid(1);
        }
    }

    void everyBindingAnswers()
    {
        QFETCH(QStringList, steps);
        for (const QString& step : steps) {
            if (const QString faults = faultsIn(step); !faults.isEmpty())
                QTest::qFail(qUtf8Printable(faults), __FILE__, __LINE__);
        }
    }

    void cleanupTestCase() { m_runners.clear(); }
};

ESPALIER_TEST(CasesTest)
#include "cases_test.moc"
