#include "model/content/content.h"
#include "model/yaml/parse.h"
#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace espalier;
using namespace espalier::test;

/// Runs the `espalier` lines of the manual's `sh` blocks, page by page in a copy of the examples, and loads its
/// `yaml` blocks. A line that ends in `# fails` must fail.
class ManualTest : public QObject {
    Q_OBJECT

    static QStringList blocksOf(const QString& page, const QString& language)
    {
        const QRegularExpression fence("^( *)```" + language + "\n(.*?)^\\1```",
                                       QRegularExpression::MultilineOption |
                                           QRegularExpression::DotMatchesEverythingOption);
        QStringList blocks;
        for (const auto& match : fence.globalMatch(QString::fromUtf8(Scratch().read(inSourceTree(page)))))
            blocks.append(match.captured(2));
        return blocks;
    }

    static QStringList commandsOf(const QString& page)
    {
        static const QRegularExpression command("^ *(?:build/bin/)?espalier (.*)", QRegularExpression::MultilineOption);
        QStringList lines;
        for (const auto& match : command.globalMatch(blocksOf(page, "sh").join(u'\n').remove("\\\n")))
            lines.append(match.captured(1));
        return lines;
    }

    static void addPages(const std::function<QStringList(const QString&)>& partsOf)
    {
        QTest::addColumn<QStringList>("parts");
        QStringList pages{"README.md"};
        for (const QString& name : QDir(inSourceTree("docs")).entryList({"*.md"}))
            pages.append("docs/" + name);
        int total = 0;
        for (const QString& page : std::as_const(pages)) {
            if (const QStringList parts = partsOf(page); !parts.isEmpty()) {
                QTest::newRow(qPrintable(page)) << parts;
                ++total;
            }
        }
        QVERIFY(total > 0);
    }

private Q_SLOTS:
    void commandsRun_data() { addPages(commandsOf); }

    void commandsRun()
    {
        QFETCH(QStringList, parts);
        const Scratch scratch;
        scratch.copy(inSourceTree("app/examples"));
        scratch.copy(inSourceTree("app/examples"), "app/examples");
        for (const QString& line : std::as_const(parts)) {
            QStringList words = QProcess::splitCommand(line.section(" # ", 0, 0).replace(u'\'', u'"'));
            const qsizetype redirection = words.indexOf(u">");
            const Run run = runEspalier(scratch.path(), words.mid(0, redirection));
            QVERIFY2(run.status == (line.endsWith(u"# fails") ? 1 : 0), line.toUtf8() + '\n' + run.err);
            if (redirection >= 0)
                scratch.write(words.value(redirection + 1), run.out);
        }
    }

    void yamlLoads_data()
    {
        addPages([](const QString& page) { return blocksOf(page, "yaml"); });
    }

    void yamlLoads()
    {
        using enum content::Code;
        QFETCH(QStringList, parts);
        for (const QString& block : std::as_const(parts)) {
            content::SourceMod mod{
                .files = {std::make_shared<const content::SourceFile>(yaml::parse("block", block.toStdString()))}};
            if (content::headerOf(mod).id.empty())
                mod.files.push_back(
                    std::make_shared<const content::SourceFile>(yaml::parse("mod", "mod: {id: manual}")));
            const std::vector mods{std::make_shared<const content::SourceMod>(mod)};
            for (const content::Diagnostic& problem : content::merge(mods).problems) {
                const bool isMisread = QList({Syntax, DuplicateKey, BadValue, UnknownKey}).contains(problem.code);
                QVERIFY2(!isMisread, (content::toLine(problem) + '\n' + block.toStdString()).c_str());
            }
        }
    }
};

ESPALIER_TEST(ManualTest)
#include "manual_test.moc"
