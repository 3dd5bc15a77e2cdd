#include "model/bridges/formats.h"
#include "model/content/value_json.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace espalier;
using content::Value;

namespace {

const std::string galleon = R"(
mod: {id: sea}
disciplines: [{id: deck, tiers: [{id: low}, {id: high, needs: {level: 2}}]}, {id: guns, requires: a}]
skills:
  - {id: a, discipline: deck, ranks: 3, description: "{speed} knots", data: {speed: [2, 4]}}
  - {id: b, discipline: deck, name: LOCTEXT(x), requires: {skill: a, rank: 2}, tier: high, excludes: c}
  - {id: c, discipline: guns, requires_any: [a], needs: {level: 5}}
elements: [{id: fire}]
)";

/// Unreal's importer wants each property in the JSON, of the right type, and nothing else. Gives the first misfit.
QString misfit(const QString& header, const QString& type, const Value& value)
{
    if (type.startsWith("TArray<") && value.isList()) {
        QString found;
        for (const Value& item : value.items())
            found += misfit(header, type.mid(7).chopped(1), item);
        return found;
    }
    const auto body = QRegularExpression("struct " + type + "\\b[^}]*").match(header);
    if (body.hasMatch()) {
        Value rest = value;
        for (const auto& property : QRegularExpression("Espalier\\) (.+?) (\\w+)(;| =)").globalMatch(body.captured())) {
            const std::string name = property.captured(2).toStdString();
            if (const QString found = misfit(header, property.captured(1), rest[name]); !found.isEmpty())
                return property.captured(2) + ": " + found;
            rest = rest.with(name, {});
        }
        return rest.members().empty() ? QString() : "extra " + QString::fromStdString(rest.members()[0].key);
    }
    const bool fits = (type == "int32" && value.type() == Value::Type::Integer) ||
                      (QStringList{"FName", "FText", "FString"}.contains(type) && value.type() == Value::Type::Text) ||
                      (type == "bool" && value.type() == Value::Type::Boolean) ||
                      (type.startsWith("TMap<") && value.isMap()) ||
                      (type == "FIntPoint" && value["X"].toInteger() && value["Y"].toInteger());
    return fits ? QString() : "no " + type;
}

} // namespace

class UnrealTest : public QObject {
    Q_OBJECT

    const test::Shipped m_sources{galleon};
    const bridges::Exported m_exported = bridges::findFormat("unreal")->write(m_sources.shipment(), "Sea").value();
    const Value m_rows = content::fromJsonText(m_exported.files.at(0).bytes).value();

private Q_SLOTS:
    void rowsFitTheirStructs()
    {
        QCOMPARE(m_exported.files.at(1).name, "SeaDisciplines.json");
        const QString header = QString::fromStdString(m_exported.files.at(2).bytes);
        const Value disciplines = content::fromJsonText(m_exported.files[1].bytes).value();
        QCOMPARE(m_rows.items().size() + disciplines.items().size(), 5U);
        for (const Value& row : m_rows.items())
            QCOMPARE(misfit(header, "FEspalierSkillRow", row.with("Name", {})), "");
        for (const Value& row : disciplines.items())
            QCOMPARE(misfit(header, "FEspalierDisciplineRow", row.with("Name", {})), "");
    }

    void holdsRowsSlotsAndArrowPaths()
    {
        const picture::Tree& tree = *m_sources.picture.tree(0);
        const Value& b = m_rows.items()[1];
        QCOMPARE(b["Name"].text(), "sea:b");
        QCOMPARE(b["Row"].toInteger(), tree.placeOf(1).row);
        QCOMPARE(b["Slot"].toInteger(), tree.placeOf(1).slot);
        std::vector<picture::Point> path;
        for (const Value& point : b["Requires"].items()[0]["Path"].items())
            path.push_back({static_cast<int>(*point["X"].toInteger()), static_cast<int>(*point["Y"].toInteger())});
        QVERIFY(path == tree.arrows.at(0).points);
        QVERIFY(m_rows.items()[2]["RequiresAny"].items()[0]["Path"].items().empty());
    }

    void spellsOutWhatAGameWouldHaveToWorkOut()
    {
        QCOMPARE(toJsonText(m_rows.items()[0]["Descriptions"]), "[\"2 knots\",\"4 knots\"]");
        QCOMPARE(toJsonText(m_rows.items()[2]["Excludes"]), "[\"sea:b\"]");
        QCOMPARE(m_rows.items()[1]["DisplayName"].text(), "INVTEXT(\"LOCTEXT(x)\")");
        QCOMPARE(m_exported.notes, std::vector<std::string>{"elements are left out: sea:fire"});
    }
};

ESPALIER_TEST(UnrealTest)
#include "unreal_test.moc"
