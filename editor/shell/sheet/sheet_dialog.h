#pragma once

#include "editor/document/worker.h"
#include "editor/shell/sheet/sheet_preview.h"

#include <QDialog>
#include <QPointer>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace espalier::editor {

class PictureView;
class SheetTable;

/// Shows a spreadsheet, what each column is read as, and the trees that its import will give. Each change of a choice
/// imports it again, on another thread.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `openMod` may be null.
    SheetDialog(const QString& path, Document* openMod, QWidget* parent);

    bool isBusy() const { return m_worker.isBusy(); }
    /// It has a result once the dialog is accepted.
    const SheetPreview& preview() const { return *m_preview; }

    /// Waits for the import that is running, and does nothing if that has faults.
    void accept() override;

private:
    QLayout* makeChoices();
    void chooseColumn(int column, const QString& path);
    void refresh();
    void receive(SheetPreview preview);
    void listMessages();
    void addMessage(const QString& icon, const QString& text, int line = 0);
    QString statusText() const;

    SheetRequest m_request;
    QPointer<Document> m_openMod;
    std::shared_ptr<const SheetPreview> m_preview = std::make_shared<SheetPreview>();
    QComboBox* m_target;
    QCheckBox* m_deletesMissing;
    SheetTable* m_table;
    PictureView* m_picture;
    QListWidget* m_messages;
    QLabel* m_status;
    QPushButton* m_import;
    int m_wantedPreview = 0;
    bool m_acceptsWhenReady = false;
    Worker m_worker;
};

} // namespace espalier::editor
