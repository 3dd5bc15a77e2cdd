#include "editor/models/balance_model.h"
#include "editor/models/fields/candidate_model.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/fields/formula_help.h"
#include "editor/models/fields/icons_model.h"
#include "editor/models/inspector_model.h"
#include "editor/models/outline_model.h"
#include "editor/models/plain_text.h"
#include "editor/models/problems_model.h"
#include "editor/models/translations_model.h"
#include "model/edit/skills/link_edits.h"
#include "tests/editor/models/sample_mods.h"
#include "tests/support/documents.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QUndoStack>

namespace espalier::editor {
namespace {

using content::Kind;
using content::Value;

QStringList everythingIn(const QAbstractItemModel& model, const QModelIndex& parent = {})
{
    QStringList texts;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            const QModelIndex index = model.index(row, column, parent);
            texts << index.data().toString() + u'|' + index.data(Cell::tagRole).toString();
        }
        texts << everythingIn(model, model.index(row, 0, parent));
    }
    return texts;
}

std::vector<std::unique_ptr<KeyedModel>> modelsOf(Document& document)
{
    std::vector<std::unique_ptr<KeyedModel>> models;
    models.push_back(std::make_unique<OutlineModel>(document));
    auto inspector = std::make_unique<InspectorModel>(document);
    inspector->setShowsSpareFields(true);
    models.push_back(std::move(inspector));
    models.push_back(std::make_unique<ProblemsModel>(document));
    models.push_back(std::make_unique<BalanceModel>(document));
    models.push_back(std::make_unique<TranslationsModel>(document));
    models.push_back(
        std::make_unique<EntryTableModel>(document, Kind::Rule, std::vector<TableColumn>{{"id"}, {"combine"}}));
    return models;
}

Result<edit::Snapshot> randomEdit(const edit::Snapshot& snapshot, const content::Target& target, test::Dice& dice)
{
    const std::string word = "w" + std::to_string(dice.below(4));
    const content::Content& content = snapshot.content();
    switch (dice.below(8)) {
    case 0:
        return edit::addEntries(snapshot, Kind::Skill,
                                std::array{Value::ofMap(
                                    {{"name", Value::ofText(word)}, {"discipline", Value::ofText("harbour:sailing")}})})
            .map([](const edit::Added& added) { return added.snapshot; });
    case 1:
        return edit::removeEntries(snapshot, target.kind, std::array{target.id});
    case 2:
        return edit::renameEntry(snapshot, target, word);
    case 3:
        return edit::setField(snapshot, target, "data." + word, Value::ofInteger(dice.below(9)));
    case 4:
        return edit::setTranslation(snapshot, word, target, "name", "Knoten");
    case 5:
        return edit::moveEntry(snapshot, target, {});
    case 6:
        return edit::setField(snapshot, target, "discipline", Value::ofText("harbour:gunnery"));
    default:
        if (content.skills.empty())
            return fail("no skills");
        return edit::addLink(snapshot, {dice.pick(content.skills).id, dice.pick(content.skills).id});
    }
}

} // namespace

class DocumentModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followEditsAndUndo_data()
    {
        QTest::addColumn<bool>("addOn");
        QTest::newRow("one mod") << false;
        QTest::newRow("add-on") << true;
    }

    void followEditsAndUndo()
    {
        QFETCH(bool, addOn);
        const auto document =
            addOn ? test::documentOf({test::harbourMod, test::whalingMod}) : test::documentOf({test::harbourMod});
        const auto models = modelsOf(*document);
        for (const auto& model : models) {
            new QAbstractItemModelTester(model.get(), model.get());
            connect(model.get(), &QAbstractItemModel::modelReset, this, [] { QFAIL("a model was reset"); });
        }

        test::Dice dice(addOn ? 1 : 2);
        for (int step = 0; step < 50; ++step) {
            const Kind kind = dice.chance(60) ? Kind::Skill : dice.pick(content::namedKinds);
            const int count = document->content().count(kind);
            if (count == 0 || dice.chance(25)) {
                document->undoStack().setIndex(dice.below(document->undoStack().count() + 1));
            } else {
                const content::Target target{kind, document->content().entry(kind, dice.below(count)).id};
                document->selection().set({target});
                document->apply("Edit", randomEdit(document->snapshot(), target, dice));
            }
            QVERIFY(test::settle(*document));
            const auto fresh = modelsOf(*document);
            for (std::size_t i = 0; i < models.size(); ++i)
                QCOMPARE(everythingIn(*models[i]), everythingIn(*fresh[i]));
        }
        QVERIFY(document->undoStack().count() > 0);
    }

    void labelsComeFromNames()
    {
        QCOMPARE(fieldLabel("keep_after_cast"), "Keep after cast");
        QCOMPARE(fieldLabel("max_backlog_ms"), "Max backlog (ms)");
        QCOMPARE(fieldLabel("catch_up_percent"), "Catch up (%)");
        QCOMPARE(fieldLabel("like"), "Based on");
    }

    void aRenamedEntryKeepsItsRowAndAReplacedOneDoesNot()
    {
        const auto document = test::documentOf({test::harbourMod});
        OutlineModel outline(*document);
        BalanceModel table(*document);
        outline.setDemand([] { return false; });
        table.setDemand([] { return false; });
        const content::Target knots{Kind::Skill, "harbour:knots"};
        const content::Target splices{Kind::Skill, "harbour:splices"};
        const content::Target powder{Kind::Skill, "harbour:powder"};
        const QList<QPersistentModelIndex> rows{outline.rowOf(knots), table.rowOf(splices), outline.rowOf(powder)};

        QVERIFY(document->apply("Rename", edit::renameEntry(document->snapshot(), knots, "bends")));
        QVERIFY(document->apply("Rename", edit::renameEntry(document->snapshot(), splices, "joins")));
        QVERIFY(table.removeEntries({powder}));
        QVERIFY(table.addEntry(Kind::Skill, 1));
        outline.catchUp();
        table.catchUp();
        QCOMPARE(outline.keyAt(rows[0]), "harbour:bends");
        QCOMPARE(table.keyAt(rows[1]), "harbour:joins");
        QVERIFY(!rows[2].isValid());
    }

    void theOutlinePlansOnlyTheSkillsThatChanged()
    {
        struct CountingOutline : OutlineModel {
            using OutlineModel::OutlineModel;

            Plan planFor(const content::Content& content) override
            {
                Plan plan = OutlineModel::planFor(content);
                planned = plan.rows[1].children.size() + plan.rows[2].children.size();
                return plan;
            }

            std::size_t planned = 0;
        };
        const auto document = test::documentOf({test::harbourMod});
        CountingOutline outline(*document);
        QVERIFY(outline.addEntry(Kind::Skill, 0));
        QCOMPARE(outline.planned, 1U);
        QVERIFY(outline.removeEntries({{Kind::Skill, "harbour:tacking"}}));
        QCOMPARE(outline.planned, 0U);
        QCOMPARE(everythingIn(outline), everythingIn(OutlineModel(*document)));
    }

    void translatesOptionsAndCastModes()
    {
        const auto document =
            test::documentOf({std::string(test::talentsMod) + "spellbar: {modes: [{id: self, name: On Self}]}\n"});
        TranslationsModel texts(*document);
        const int german = texts.addLanguage("de");
        for (const QString& original :
             QStringList{"Fury", "Hit hard. Often.", "On Self", "Keystone", "Damage", "Pyro"}) {
            const QModelIndex row =
                texts.match(texts.index(0, TranslationsModel::OriginalColumn), Qt::DisplayRole, original).value(0);
            QVERIFY2(texts.setData(row.siblingAtColumn(german), original + " (de)"), qPrintable(original));
            QCOMPARE(texts.index(row.row(), german).data().toString(), original + " (de)");
        }
    }

    void findsTheMistakeInAFormula_data()
    {
        QTest::addColumn<bool>("ofStat");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("position");
        QTest::newRow("sound") << true << "max(damage, [crit]) * 2" << -1;
        QTest::newRow("unclosed") << true << "2 * (crit" << 9;
        QTest::newRow("unknown") << true << "crit + größe" << 9;
        QTest::newRow("itself") << true << "1 + dps" << 4;
        QTest::newRow("rank in a stat") << true << "crit * rank" << 7;
        QTest::newRow("list") << false << "1, 2, 3" << -1;
        QTest::newRow("pools") << false << "points: 1, gold: 5" << -1;
        QTest::newRow("stat in a cost") << false << "rank * crit" << 7;
    }

    void findsTheMistakeInAFormula()
    {
        QFETCH(const bool, ofStat);
        QFETCH(const QString, text);
        const auto document = test::documentOf({test::talentsMod});
        const FieldSlot slot = ofStat ? FieldSlot{Kind::Stat, {2}, "formula"} : FieldSlot{Kind::Skill, {0}, "cost"};
        const auto mistake =
            mistakeIn(text, {document->snapshot().sharedContent(), 0, slot, content::findField(slot.kind, slot.path)});
        QTEST(mistake ? mistake->position : -1, "position");
    }

    void inspectorHasEveryFieldOfEveryKind()
    {
        const auto document =
            test::documentOf({std::string(test::harbourMod) +
                              "tests: [{press: [fire]}]\ntags: [{id: t}]\nstats: [{id: s}]\nbuilds: [{id: b}]\n"});
        InspectorModel model(*document);
        model.setShowsSpareFields(true);
        for (const Kind kind : content::allKinds) {
            document->selection().set({{kind, document->content().entry(kind, 0).id}});
            QCOMPARE(model.kind(), kind);
            for (const content::Field& field : content::fieldsOf(kind)) {
                const bool isData = field.type == content::FieldType::Data;
                const QModelIndex cell = isData ? model.newKeyIndex() : model.valueIndex(field.name);
                QVERIFY2(cell.flags() & (Qt::ItemIsEditable | Qt::ItemIsUserCheckable),
                         std::string(field.name).c_str());
                QVERIFY(!model.helpAt(cell).isEmpty());
            }
        }
    }

    void listsToChooseFromAreSoundModels()
    {
        const auto document = test::documentOf({test::harbourMod});
        document->selection().set({{Kind::Skill, "harbour:knots"}});
        const InspectorModel fields(*document);
        CandidateModel skills(
            candidatesFor(fields.valueIndex("requires").data(FieldModel::ContextRole).value<FieldContext>()));
        const QAbstractItemModelTester skillsTester(&skills);
        QCOMPARE(skills.rowCount(), 4);
        QCOMPARE(skills.spelling("close tacking"), "tacking");

        content::SourceMod mod;
        mod.assets = std::make_shared<const content::Assets>(
            content::Assets{{"icons/rope_coil.svg", {.bytes = std::make_shared<const std::string>("<svg/>")}}});
        IconsModel icons(mod, {80, 80});
        const QAbstractItemModelTester iconsTester(&icons);
        QCOMPARE(icons.index(0).data().toString(), "rope coil");
    }
};

ESPALIER_TEST(DocumentModelsTest)

} // namespace espalier::editor

#include "document_models_test.moc"
