#pragma once

#include "editor/panels/panel.h"

class QLabel;

namespace espalier::editor {

class InspectorModel;
class InspectorView;

/// The fields of the selected entries or, with nothing selected, of the mod.
class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(Document& document, QWidget* parent = nullptr);

    /// Opens a field's editor, such as that of `icon` or `depends`.
    void editField(std::string_view path);

private:
    QWidget* makeHeading();
    void showHeading();
    void showHelp();

    InspectorModel* m_model;
    InspectorView* m_view;
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_help;
    Cell m_heading;
};

} // namespace espalier::editor
