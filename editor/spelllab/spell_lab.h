#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"

#include <QPointer>

#include <map>

class QTabWidget;

namespace espalier::qml {
class Preview;
struct RecordedTest;
} // namespace espalier::qml

namespace espalier::editor {

class EntryPage;
struct TableColumn;

/// The workspace for elements, rules, spells and tests, with the matrix, the spell book and the combinations.
class SpellLab : public Panel {
    Q_OBJECT

public:
    explicit SpellLab(Document& document, QWidget* parent = nullptr);
    ~SpellLab() override;

    /// Plays sequences in this preview, and carries out what its Spells page asks for.
    void attach(qml::Preview& preview);

    /// Presses these elements in the preview, and then casts if a mode is given.
    void play(const std::vector<std::string>& elementIds, const std::optional<std::string>& mode = {});

    void recordTest(const qml::RecordedTest& test);
    /// Sets a field of `spellbar`. Changes of one field that follow one another are one undo step.
    void tune(const QString& field, const QString& value);
    void showRule(const QString& id);

Q_SIGNALS:
    /// The lab has something to show, and should be brought to the front.
    void raiseRequested();
    /// Likewise for the preview.
    void previewRequested();

private:
    void addEntryPage(content::Kind kind, const QString& title, std::vector<TableColumn> columns,
                      const QList<QAction*>& commands);
    void addTab(Panel* page, const QString& title);
    /// A mod with nothing of spells is shown only the elements, where they begin.
    void offerPages();
    QAction* makeCommand(const char* name, const QString& text, const std::function<void()>& run);
    void reveal(const content::Target& target);

    /// Tells the user if there are none.
    bool hasElements();
    void addElement(const QString& name);
    void addRule(content::Rule::Type type);
    void addSpell(const QString& name);
    void makeSpellFromBar(const std::vector<std::string>& elementIds, const std::string& mode,
                          const std::string& rivalId);
    void addTest();
    void playSelectedTest();
    /// Adds an entry and selects it. Unless `field` is empty, that is opened for editing.
    void add(const QString& title, content::Kind kind, const content::Value& fields, std::string_view field);

    Document& m_document;
    QTabWidget* m_tabs;
    std::map<content::Kind, EntryPage*> m_pages;
    QPointer<qml::Preview> m_preview;
    QString m_tunedField;
    StepId m_tuningStep = StepId::None;
};

} // namespace espalier::editor
