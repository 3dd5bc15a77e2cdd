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
    /// The fields that the selection has, with those that are out of sight.
    std::vector<std::string_view> fields();

private:
    QWidget* makeHeading();
    void showHeading();
    void showHelp();
    void offerSpareFields();

    InspectorModel* m_model;
    InspectorView* m_view;
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_help;
    QAction* m_more;
    Cell m_heading;
};

} // namespace espalier::editor
