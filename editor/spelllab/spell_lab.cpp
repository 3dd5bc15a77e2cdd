#include "editor/spelllab/spell_lab.h"

#include "editor/document/document.h"
#include "editor/models/fields/field_groups.h"
#include "editor/models/plain_text.h"
#include "editor/spelllab/combinations/combinations_page.h"
#include "editor/spelllab/entry_page.h"
#include "editor/spelllab/matrix_page.h"
#include "editor/spelllab/rule_sentence.h"
#include "editor/spelllab/spell_book_page.h"
#include "model/check/spells/test_recording.h"
#include "model/edit/entries/new_entries.h"
#include "model/edit/spells/pair_edits.h"
#include "model/spell/from_content.h"
#include "qml/bridge/preview.h"

#include <QAction>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include <functional>
#include <utility>

namespace espalier::editor {
namespace {

TableColumn ifUsed(std::string field)
{
    return {.path = std::move(field), .onlyIfUsed = true};
}

Cell sentenceCell(const content::Content& content, int rule)
{
    return {.text = RuleSentence::of(content, content.rules[rule])};
}

/// Adds what the recorded cast comes to for this player.
content::Value withStatsOf(const content::Value& fields, const qml::RecordedTest& test,
                           const progress::Progress& player, std::string_view editedModId)
{
    using content::Kind;
    const content::Content& content = player.content();
    std::vector<int> bar;
    bar.reserve(test.bar.size());
    for (const std::string& id : test.bar)
        bar.push_back(content.find(Kind::Element, id));
    std::erase(bar, content::none);
    return check::withCastStats(fields, content.find(Kind::Mod, editedModId), player, bar,
                                content.find(Kind::Spell, test.spell));
}

} // namespace

SpellLab::SpellLab(Document& document, QWidget* parent) : Panel(parent), m_document(document), m_tabs(new QTabWidget)
{
    using content::Kind;
    using Type = content::Rule::Type;
    setObjectName(QStringLiteral("spellLab"));
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Spell lab"));
    m_tabs->tabBar()->setAccessibleName(tr("Pages of the spell lab"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);

    addEntryPage(Kind::Element, tr("Elements"),
                 {{"name"}, {"id"}, {"key"}, {"color"}, {"icon"}, {"locked"}, ifUsed("effects"), {"data"}},
                 {makeCommand("addElement", tr("Add Element"), [this] {
                     askText(tr("New Element"), tr("Name:"), {}, std::bind_front(&SpellLab::addElement, this));
                 })});
    addEntryPage(Kind::Rule, tr("Rules"),
                 {{.path = "sentence",
                   .title = tr("Rule"),
                   .help = tr("The first from the top that fits is applied"),
                   .compute = sentenceCell},
                  {"combine"},
                  {"into"},
                  {"cancel"},
                  {"absorb"},
                  {"by"},
                  {"limit"},
                  {"max"},
                  ifUsed("ordered"),
                  ifUsed("adjacent"),
                  {"id"}},
                 {makeCommand("addCombine", tr("Combine"), [this] { addRule(Type::Combine); }),
                  makeCommand("addCancel", tr("Cancel"), [this] { addRule(Type::Cancel); }),
                  makeCommand("addAbsorb", tr("Absorb"), [this] { addRule(Type::Absorb); }),
                  makeCommand("addLimit", tr("Limit"), [this] { addRule(Type::Limit); })});

    auto* matrix = new MatrixPage(document);
    connect(matrix, &MatrixPage::ruleRequested, this, &SpellLab::showRule);
    addTab(matrix, tr("Matrix"));

    addEntryPage(
        Kind::Spell, tr("Spells"),
        {{"name"}, {"recipe"}, {"match"}, ifUsed("without"), {"mode"}, {"locked"}, ifUsed("effects"), {"id"}, {"data"}},
        {makeCommand("addSpell", tr("Add Spell"), [this] {
            askText(tr("New Spell"), tr("Name:"), {}, std::bind_front(&SpellLab::addSpell, this));
        })});

    auto* book = new SpellBookPage(document);
    connect(book, &SpellBookPage::playRequested, this,
            [this](const std::vector<std::string>& ids, const std::string& mode) { play(ids, mode); });
    addTab(book, tr("Spell Book"));

    auto* combinations = new CombinationsPage(document);
    connect(combinations, &CombinationsPage::playRequested, this,
            [this](const std::vector<std::string>& ids, const std::string& mode) { play(ids, mode); });
    connect(combinations, &CombinationsPage::spellRequested, this, &SpellLab::makeSpellFromBar);
    addTab(combinations, tr("Combinations"));

    addEntryPage(Kind::Test, tr("Tests"),
                 {{"press"}, {"mode"}, {"bar"}, {"spell"}, ifUsed("take"), ifUsed("have"), ifUsed("expect")},
                 {makeCommand("addTest", tr("Add Test"), [this] { addTest(); }),
                  makeCommand("playTest", tr("Play"), [this] { playSelectedTest(); })});
    addEntryPage(Kind::Spellbar, tr("Bar"), {{"slots"}, {"when_full"}, {"chain"}, {"keep_after_cast"}, {"modes"}}, {});

    connect(&document.selection(), &Selection::revealRequested, this, &SpellLab::reveal);
    connect(&document, &Document::contentChanged, this, &SpellLab::offerPages);
    offerPages();
}

SpellLab::~SpellLab() = default;

void SpellLab::addEntryPage(content::Kind kind, const QString& title, std::vector<TableColumn> columns,
                            const QList<QAction*>& commands)
{
    m_pages[kind] = new EntryPage(m_document, kind, title, std::move(columns), commands);
    addTab(m_pages[kind], title);
}

void SpellLab::addTab(Panel* page, const QString& title)
{
    connect(page, &Panel::sourceRequested, this, &Panel::sourceRequested);
    m_tabs->addTab(page, title);
}

void SpellLab::offerPages()
{
    const bool offersAll = hasSpells(m_document.content()) || !m_document.content().tests.empty();
    m_tabs->tabBar()->setVisible(offersAll);
    if (offersAll) {
        setFocusProxy(m_tabs);
        return;
    }
    EntryPage* elements = m_pages[content::Kind::Element];
    m_tabs->setCurrentWidget(elements);
    setFocusProxy(elements);
}

QAction* SpellLab::makeCommand(const char* name, const QString& text, const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QString::fromLatin1(name));
    connect(action, &QAction::triggered, this, run);
    return action;
}

void SpellLab::attach(qml::Preview& preview)
{
    m_preview = &preview;
    connect(preview.spellDriver(), &qml::SpellDriver::testRecorded, this, &SpellLab::recordTest);
    connect(preview.spells(), &qml::SpellPlayground::tuneRequested, this, &SpellLab::tune);
    connect(preview.spells(), &qml::SpellPlayground::ruleRequested, this, &SpellLab::showRule);
}

void SpellLab::play(const std::vector<std::string>& elementIds, const std::optional<std::string>& mode)
{
    if (!m_preview)
        return;
    Q_EMIT previewRequested();
    m_preview->setPage(qml::Preview::SpellsPage);
    m_preview->spellDriver()->play(elementIds, mode);
}

void SpellLab::showRule(const QString& id)
{
    const content::Content& content = m_document.content();
    if (const int rule = content.find(content::Kind::Rule, id.toStdString()); rule != content::none)
        m_document.selection().reveal({content::Kind::Rule, content.rules[rule].id});
}

void SpellLab::reveal(const content::Target& target)
{
    const auto page = m_pages.find(target.kind);
    if (page == m_pages.end())
        return;
    m_tabs->setCurrentWidget(page->second);
    Q_EMIT raiseRequested();
    page->second->reveal(target);
}

void SpellLab::tune(const QString& field, const QString& value)
{
    const StepId joined = std::exchange(m_tunedField, field) == field ? m_tuningStep : StepId::None;
    Transaction tuning = m_document.begin(tr("Tune the Spellbar"), joined);
    m_tuningStep = tuning.step();
    m_document.report(tuning.update([&](const edit::Snapshot& snapshot) {
        return edit::setField(snapshot, {content::Kind::Spellbar, {}}, field.toStdString(),
                              value.isEmpty() ? content::Value() : content::Value::ofPlain(value.toStdString()));
    }));
}

void SpellLab::add(const QString& title, content::Kind kind, const content::Value& fields, std::string_view field)
{
    const Result<edit::Added> added = edit::addEntries(m_document.snapshot(), kind, {&fields, 1});
    if (!m_document.apply(title, edit::snapshotOf(added)))
        return;
    const content::Target target{kind, added->ids.front()};
    m_document.selection().reveal(target);
    if (!field.empty())
        m_pages[kind]->editField(target, field);
}

void SpellLab::recordTest(const qml::RecordedTest& test)
{
    using content::Value;
    Value fields = Value::ofMap({{"press", spell::idList(test.press)}, {"bar", spell::idList(test.bar)}})
                       .with("mode", test.mode.empty() ? Value() : Value::ofText(test.mode))
                       .with("spell", Value::ofText(test.spell.empty() ? "none" : test.spell));
    if (const int mod = m_document.snapshot().editedMod(); m_preview && mod != content::none)
        fields = withStatsOf(fields, test, m_preview->player()->progress(), m_document.content().mods[mod].id);
    add(tr("Record Test"), content::Kind::Test, fields, {});
}

void SpellLab::addElement(const QString& name)
{
    using content::Value;
    add(tr("Add Element"), content::Kind::Element,
        Value::ofMap({{"name", Value::ofText(name.trimmed().toStdString())}})
            .with("key", edit::freeElementKey(m_document.content())),
        {});
}

bool SpellLab::hasElements()
{
    return !m_document.content().elements.empty() || m_document.report(fail(tr("Add an element first.").toStdString()));
}

void SpellLab::addRule(content::Rule::Type type)
{
    if (!hasElements())
        return;
    const content::Value fields = edit::fieldsOfNewRule(m_document.content(), type);
    add(tr("Add Rule"), content::Kind::Rule, fields, fields.members().front().key);
}

void SpellLab::addSpell(const QString& name)
{
    using content::Value;
    if (!hasElements())
        return;
    add(tr("Add Spell"), content::Kind::Spell,
        Value::ofMap({{"name", Value::ofText(name.trimmed().toStdString())},
                      {"recipe", spell::idList({m_document.content().elements.front().id})}}),
        "recipe");
}

void SpellLab::makeSpellFromBar(const std::vector<std::string>& elementIds, const std::string& mode,
                                const std::string& rivalId)
{
    using content::Kind;
    using content::Value;
    const Value fields = Value::ofMap({{"recipe", spell::idList(elementIds)}})
                             .with("mode", mode.empty() ? Value() : Value::ofText(mode));
    askText(tr("New Spell"), tr("Name:"), {}, [this, fields, rivalId](const QString& name) {
        content::Target made{Kind::Spell, {}};
        // Behind the spell that the bar casts so far, the new one would never be cast.
        const Result<edit::Snapshot> edited =
            edit::addNamed(m_document.snapshot(), Kind::Spell, name.trimmed().toStdString(), fields)
                .and_then([&](const edit::Added& added) {
                    made.id = added.ids.front();
                    return rivalId.empty() ? added.snapshot : edit::moveEntry(added.snapshot, made, rivalId);
                });
        if (m_document.apply(tr("Add Spell"), edited))
            m_document.selection().reveal(made);
    });
}

void SpellLab::addTest()
{
    if (!hasElements())
        return;
    const content::Value one = spell::idList({m_document.content().elements.front().id});
    add(tr("Add Test"), content::Kind::Test, content::Value::ofMap({{"press", one}, {"bar", one}}), "press");
}

void SpellLab::playSelectedTest()
{
    const std::vector<content::Target>& selected = m_document.selection().entries();
    if (selected.empty() || selected.back().kind != content::Kind::Test) {
        m_document.report(fail(tr("Select a test to play.").toStdString()));
        return;
    }
    const content::Content& content = m_document.content();
    const content::Test& test = content.tests[content.find(selected.back())];
    play(spell::idsOf(content, test.press),
         test.spell || !test.expect.empty() ? std::optional(test.mode) : std::nullopt);
}

} // namespace espalier::editor
