#include "editor/storage/exchange/containers.h"
#include "model/content/limits.h"
#include "tests/support/scratch.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace espalier;
using bridges::Container;
using bridges::FileSet;

namespace {

const FileSet nestedFiles{{"data/a.json", "{}"}, {"data/deep/ä.png", std::string("\x89\0\r\n", 4)}, {"empty", ""}};

template <typename T>
QString failureOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().message);
}

} // namespace

class ContainersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Scratch> m_disk;

    Result<FileSet> read(const QString& name, const bridges::Format& format = {.container = Container::Zip}) const
    {
        return storage::readContainer(m_disk->path(name), format);
    }

    Result<void> write(const QString& name, Container container, const FileSet& files) const
    {
        return storage::writeContainer(m_disk->path(name), container, files);
    }

private Q_SLOTS:
    void init() { m_disk = std::make_unique<test::Scratch>(); }

    void theFirstFileTakesTheChosenNameAndTheOthersGoBesideIt()
    {
        QVERIFY(write("out/chosen", Container::File, {{"a.json", "1"}, {"b.h", "2"}}));
        QCOMPARE(m_disk->files(), (test::Scratch::Files{{"out/chosen", "1"}, {"out/b.h", "2"}}));
        QCOMPARE(read("out/chosen", {}).value(), (FileSet{{"chosen", "1"}}));
    }

    void aFolderComesBackWhole()
    {
        QVERIFY(write("out", Container::Folder, nestedFiles));
        QCOMPARE(m_disk->read("out/data/a.json"), "{}");
        QCOMPARE(read("out/").value(), nestedFiles);
    }

    void aZipComesBackWhole()
    {
        QVERIFY(write("out.jar", Container::Zip, nestedFiles));
        QCOMPARE(test::unzipped(m_disk->read("out.jar").toStdString()).at("data/a.json"), "{}");
        QCOMPARE(read("out.jar").value(), nestedFiles);
    }

    void readsOnlyWhatTheFormatNeeds()
    {
        const FileSet files{{"a.json", "1"}, {".git/b.json", "2"}, {"__MACOSX/._a.json", "3"}, {"c.class", "4"}};
        const bridges::Format format{.container = Container::Folder,
                                     .needsFile = [](std::string_view name) { return name.ends_with(".json"); }};
        QVERIFY(write("folder", Container::Folder, files));
        QVERIFY(write("zip", Container::Zip, files));
        QCOMPARE(read("folder", format).value(), FileSet{files.front()});
        QCOMPARE(read("zip", format).value(), FileSet{files.front()});
    }

    void writesNothingIfANameLeadsOutside()
    {
        for (const Container container : {Container::File, Container::Folder, Container::Zip})
            QVERIFY(failureOf(write("in/out", container, {{"a", "1"}, {"../b", "2"}})).contains("../b"));
        QCOMPARE(m_disk->files(), test::Scratch::Files());
    }

    void refusesAZipWhoseNamesLeadOutside()
    {
        QVERIFY(write("a.zip", Container::Zip, {{"up/secret", "1"}}));
        m_disk->write("a.zip", m_disk->read("a.zip").replace("up/secret", "../secret"));
        QVERIFY(failureOf(read("a.zip")).contains("\"../secret\" leaves"));
    }

    void followsOnlyLinksThatStayInside()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link makes shortcuts here");
#endif
        m_disk->write("in/real/a", "1");
        m_disk->write("private/a", "2");
        QVERIFY(QFile::link(m_disk->path("in/real"), m_disk->path("in/alias")));
        QVERIFY(QFile::link(m_disk->path("in"), m_disk->path("in/real/up")));
        QCOMPARE(read("in").value(), (FileSet{{"alias/a", "1"}, {"real/a", "1"}}));

        QVERIFY(QFile::link(m_disk->path("private"), m_disk->path("in/out")));
        QVERIFY(failureOf(read("in")).contains("\"out\" leaves the folder"));
        QVERIFY(!write("in", Container::Folder, {{"out/a", "3"}}));
        QCOMPARE(m_disk->read("private/a"), "2");
    }

    void refusesAFilePastTheLimit()
    {
        const FileSet huge{{"huge", std::string(limits::fileBytes + 1, 'x')}};
        QVERIFY(write("zip", Container::Zip, huge));
        m_disk->write("folder/huge", "");
        QVERIFY(QFile::resize(m_disk->path("folder/huge"), limits::fileBytes + 1));
        for (const auto& files : {read("zip"), read("folder"), read("folder/huge", {})})
            QVERIFY2(failureOf(files).endsWith("/huge: the file is larger than 32 MiB"), qPrintable(failureOf(files)));
    }

    void saysWhyASourceCannotBeRead()
    {
        m_disk->write("text.zip", "text");
        QVERIFY(failureOf(read("text.zip")).contains("text.zip: this is no zip file"));
        QVERIFY(failureOf(read("absent")).startsWith("cannot read"));
    }
};

ESPALIER_TEST(ContainersTest)
#include "containers_test.moc"
