#pragma once

#include "model/content/kind.h"
#include "model/content/value.h"

#include <QLineEdit>

namespace espalier::editor {

class Document;

/// Names a skill or a discipline in place. Each keystroke reaches the document at once, so saving never misses one.
/// A new entry's id follows its first name.
class NameEditor : public QLineEdit {
    Q_OBJECT

public:
    NameEditor(Document& document, QWidget* parent);

    void open(const content::Target& target, const QString& mergeKey, bool isNew);
    /// Unset while it is closed.
    const std::optional<content::Target>& target() const { return m_target; }

Q_SIGNALS:
    /// It was closed from the keyboard, so the focus needs somewhere to go.
    void finished();
    /// After `finished`, if the key was Tab.
    void tabbed();

protected:
    bool event(QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void applyName();
    void finish();
    void followWithId();

    Document& m_document;
    std::optional<content::Target> m_target;
    QString m_mergeKey;
    QString m_formerText;
    content::Value m_formerValue; ///< what the edited mod said
};

} // namespace espalier::editor
