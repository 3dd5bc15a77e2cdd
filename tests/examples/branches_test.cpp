#include "editor/storage/read/load.h"
#include "model/content/text.h"
#include "model/edit/entry_edits.h"
#include "model/edit/skills/link_edits.h"
#include "model/picture/picture.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace espalier::test {

using content::Kind;
using content::Value;

/// A designer's working copy: edits are followed by the picture, as in the editor.
class Branch {
public:
    explicit Branch(edit::Snapshot start)
        : m_snapshot(std::move(start)), m_picture(picture::open(m_snapshot.content(), picture::Effort::Best))
    {
    }

    void addChild(const std::string& parent, const std::string& name)
    {
        const content::Content& content = m_snapshot.content();
        const int discipline = content.skills[content.find(Kind::Skill, parent)].discipline;
        const Value skill = Value::ofMap({{"name", Value::ofText(name)},
                                          {"discipline", Value::ofText(content.disciplines[discipline].id)},
                                          {"requires", Value::ofList({Value::ofText(parent)})}});
        advance(edit::addEntries(m_snapshot, Kind::Skill, std::vector{skill}).value().snapshot);
    }

    void set(const std::string& skill, const std::string& field, const Value& value)
    {
        advance(edit::setField(m_snapshot, {Kind::Skill, skill}, field, value).value());
    }

    void rename(const std::string& skill)
    {
        const std::string id = std::string(content::localPart(skill)) + "_renamed";
        advance(edit::renameEntry(m_snapshot, {Kind::Skill, skill}, id).value());
    }

    /// Another skill of its discipline, unless that would close a cycle.
    void addParent(const std::string& skill, Dice& dice)
    {
        const content::Content& content = m_snapshot.content();
        const int discipline = content.skills[content.find(Kind::Skill, skill)].discipline;
        const std::string& parent = content.skills[dice.pick(content.disciplines[discipline].skills)].id;
        advance(edit::addLink(m_snapshot, {parent, skill}).value_or(m_snapshot));
    }

    Scratch::Files files() const
    {
        const std::string arrangement =
            picture::arrangementText(m_picture, m_snapshot.content(), m_snapshot.editedMod());
        Scratch::Files files{{"mod.layout", QByteArray::fromStdString(arrangement)}};
        for (const content::FilePointer& file : m_snapshot.edited().files)
            files.insert(QString::fromStdString(file->name), QByteArray::fromStdString(file->text));
        return files;
    }

private:
    void advance(edit::Snapshot snapshot)
    {
        m_snapshot = std::move(snapshot);
        m_picture = picture::refine(picture::follow(m_picture, m_snapshot.content()), m_snapshot.content());
    }

    edit::Snapshot m_snapshot;
    picture::Picture m_picture;
};

namespace {

void changeAtRandom(Branch& branch, const std::string& skill, Dice& dice)
{
    if (dice.chance(15))
        return branch.rename(skill);
    if (dice.chance(20))
        return branch.addParent(skill, dice);
    const auto [field, text] = dice.pick(std::array{std::pair("name", "Renamed"), std::pair("description", "Reworded."),
                                                    std::pair("cost", "4"), std::pair("data.luck", "2")});
    branch.set(skill, field, Value::ofPlain(text));
}

/// The files in which git finds a conflict.
QStringList conflictsOf(const Scratch::Files& base, const Scratch::Files& ours, const Scratch::Files& theirs)
{
    QStringList conflicts;
    for (const QString& name : base.keys()) {
        if (ours[name] == base[name] || theirs[name] == base[name])
            continue;
        const Scratch folder{{"base", base[name]}, {"ours", ours[name]}, {"theirs", theirs[name]}};
        if (QProcess::execute(
                "git", {"merge-file", "--quiet", folder.path("ours"), folder.path("base"), folder.path("theirs")}) != 0)
            conflicts += name;
    }
    return conflicts;
}

} // namespace

class BranchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mergeInGit_data()
    {
        QTest::addColumn<int>("percentAdded");
        QTest::addColumn<bool>("inOneDiscipline");
        QTest::newRow("children") << 100 << false;
        QTest::newRow("children and changes") << 50 << false;
        QTest::newRow("children in one discipline") << 100 << true;
    }

    /// ESPALIER_TRIALS asks for more than 20.
    void mergeInGit()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("Needs git");
        QFETCH(int, percentAdded);
        QFETCH(bool, inOneDiscipline);
        const edit::Snapshot tidewater(storage::loadMods({inSourceTree("app/examples/tidewater")}).value(), 0);
        const content::Content& content = tidewater.content();
        const Branch base(tidewater);
        const int trials = std::max(20, qEnvironmentVariableIntValue("ESPALIER_TRIALS"));

        QStringList failures;
        for (int seed = 1; seed <= trials; ++seed) {
            Dice dice(seed);
            const content::Skill* first = &content.skills[dice.below(content.skills.size())];
            const content::Skill* second = first;
            while (second == first || (inOneDiscipline && second->discipline != first->discipline))
                second = &content.skills[dice.below(content.skills.size())];
            const auto edited = [&](const content::Skill& skill, const std::string& childName) {
                Branch branch = base;
                if (dice.chance(percentAdded))
                    branch.addChild(skill.id, childName);
                else
                    changeAtRandom(branch, skill.id, dice);
                return branch.files();
            };
            const Scratch::Files ours = edited(*first, "New A");
            if (const QStringList files = conflictsOf(base.files(), ours, edited(*second, "New B")); !files.isEmpty())
                failures += QString::fromStdString(first->id + " and " + second->id + " in ") + files.join(", ");
        }
        qInfo("%d of %d merged", trials - static_cast<int>(failures.size()), trials);
        QVERIFY2(20 * failures.size() <= trials, qPrintable(failures.join(u'\n')));
    }
};

ESPALIER_TEST(BranchesTest)

} // namespace espalier::test

#include "branches_test.moc"
