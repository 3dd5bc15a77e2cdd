#pragma once

#include "editor/panels/panel.h"

class QTabWidget;

namespace espalier::qml {
class Preview;
struct RecordedTest;
} // namespace espalier::qml

namespace espalier::editor {

class EntryPage;

/// The workspace for elements, rules, spells and tests, with the element matrix and the spell book.
class SpellLab : public Panel {
    Q_OBJECT

public:
    explicit SpellLab(Document& document, QWidget* parent = nullptr);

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
    void reveal(const content::Target& target);

    Document& m_document;
    QTabWidget* m_tabs;
    std::map<content::Kind, EntryPage*> m_pages;
    qml::Preview* m_preview = nullptr;
};

} // namespace espalier::editor
