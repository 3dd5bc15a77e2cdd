#pragma once

#include "editor/models/document_model.h"

namespace espalier::editor {

/// The document's problems, errors first.
class ProblemsModel : public DocumentModel {
    Q_OBJECT

public:
    enum Columns { MessageColumn, RemedyColumn, PlaceColumn, CodeColumn };

    explicit ProblemsModel(Document& document, QObject* parent = nullptr);

    const content::Diagnostic& problemAt(const QModelIndex& index) const { return m_problems[rowAt(index).item]; }

    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    std::optional<SourceLocation> locationAt(const QModelIndex& index) const override;

    bool canFix(const QModelIndex& index) const;
    /// A fix names a line, so one asked for while the problems are an edit behind waits for them.
    void fix(const QModelIndex& index);
    /// Whether it is a warning that its entry can be told to allow.
    bool canSilence(const QModelIndex& index) const;
    void silence(const QModelIndex& index);

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;

private:
    void takeProblems();

    std::vector<content::Diagnostic> m_problems;
    bool m_current = true;
    std::optional<std::string> m_waitingFix;
};

} // namespace espalier::editor
