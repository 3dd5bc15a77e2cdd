#pragma once

#include <QLineEdit>

class QCompleter;

namespace espalier::editor {

class CandidateModel;

/// Makes it match any part of a candidate, and list candidates as cells.
void dressCompleter(QCompleter& completer, const QFontMetrics& metrics);

/// A line for entries, which completes any part of an id or a name. Down lists all that there are.
class CompletingEdit : public QLineEdit {
    Q_OBJECT

public:
    struct Options {
        bool several = false; ///< parted by commas
        bool anyWord = false; ///< the candidates are only suggestions
    };

    CompletingEdit(CandidateModel& candidates, Options options, QWidget* parent);

    /// Shows ids with commas between them, as names where those are clear.
    void showIds(const QString& ids);
    /// What was typed, with ids in place of names.
    QStringList spelled() const;

Q_SIGNALS:
    /// Enter was pressed while the list was open, which no event filter gets to see.
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listAll();

    CandidateModel& m_candidates;
    Options m_options;
};

} // namespace espalier::editor
