#pragma once

#include "editor/models/base/document_model.h"
#include "model/edit/fixes/broken_references.h"

namespace espalier::editor {

/// The document's problems, errors first.
class ProblemsModel : public DocumentModel {
    Q_OBJECT

public:
    enum Columns { MessageColumn, RemedyColumn, OtherRemedyColumn, PlaceColumn, CodeColumn };

    explicit ProblemsModel(Document& document, QObject* parent = nullptr);

    const content::Diagnostic& problemAt(const QModelIndex& index) const { return m_problems[rowAt(index).item]; }

    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    std::optional<SourceLocation> locationAt(const QModelIndex& index) const override;

    bool canFix(const QModelIndex& index) const;
    /// A fix names a line, so one asked for while the problems are an edit behind waits for them. An id that means
    /// nothing, and is no slip of the keyboard, has no obvious fix, so `choiceNeeded` asks.
    void fix(const QModelIndex& index);
    /// Whether it is about an id that can be pointed at another entry, or dropped.
    bool canChoose(const QModelIndex& index) const;
    /// Leads to `choiceNeeded`, and waits as `fix` does.
    void choose(const QModelIndex& index);
    /// Whether it is about a patch whose base has changed. `fix` keeps that patch.
    bool canDrop(const QModelIndex& index) const;
    /// Waits as `fix` does.
    void drop(const QModelIndex& index);
    /// Whether it is a warning that its entry can be told to allow.
    bool canSilence(const QModelIndex& index) const;
    void silence(const QModelIndex& index);

Q_SIGNALS:
    void choiceNeeded(const QModelIndex& index, const espalier::edit::BrokenReference& broken);

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;

private:
    struct Request {
        std::string problem;
        void (ProblemsModel::*run)(const QModelIndex&);
    };

    void takeProblems();
    bool hasObviousFix(const content::Diagnostic& problem) const;

    std::vector<content::Diagnostic> m_problems;
    bool m_hasNewProblems = true; ///< since the rows were made
    bool m_current = true;        ///< false while the problems are those of an earlier snapshot
    std::optional<Request> m_waiting;
};

} // namespace espalier::editor
