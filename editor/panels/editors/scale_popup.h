#pragma once

#include "editor/panels/editors/editor_popup.h"

#include <functional>

class QLineEdit;

namespace espalier::editor {

/// Asks how to change some cells at once, as by `*1.1` or `+2`.
class ScalePopup : public EditorPopup {
    Q_OBJECT

public:
    /// Enter calls `apply`, and closes the popup if that returns true.
    ScalePopup(qsizetype cells, const QString& typed, std::function<bool(const QString&)> apply, QWidget* parent);

protected:
    void accept() override;

private:
    QLineEdit* m_line;
    std::function<bool(const QString&)> m_apply;
};

} // namespace espalier::editor
