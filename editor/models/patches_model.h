#pragma once

#include "editor/document/worker.h"
#include "editor/models/base/document_model.h"
#include "model/check/patches/patch_list.h"

namespace espalier::editor {

/// Each is one undo step.
void keepPatches(Document& document, const check::PatchFilter& isKept, int count);
void dropPatches(Document& document, const check::PatchFilter& isDropped, int count);

/// The edited mod's patches beside the values that they replace, the changed ones first. They are listed on a worker,
/// so the rows may be an edit behind.
class PatchesModel : public DocumentModel {
    Q_OBJECT

public:
    enum Columns { EntryColumn, FieldColumn, WasColumn, BaseColumn, PatchColumn, StateColumn };

    explicit PatchesModel(Document& document, QObject* parent = nullptr);

    const check::ListedPatch& patchAt(const QModelIndex& index) const;
    /// False until the first rows have come from the worker.
    bool isListed() const { return m_listing != nullptr; }
    int changedCount() const;
    /// Picks the patches of these rows, wherever later edits have moved them.
    check::PatchFilter filterFor(const QModelIndexList& rows) const;

    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    std::optional<SourceLocation> locationAt(const QModelIndex& index) const override;

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;

private:
    struct Listing {
        content::ContentPointer content;
        check::PatchList list;
        std::vector<Row> rows;
    };

    static Listing listingOf(const edit::Snapshot& snapshot);
    QString baseLabel(const check::ListedPatch& patch, const content::Value& value) const;
    QString patchLabel(const check::ListedPatch& patch) const;

    std::shared_ptr<const Listing> m_listing; ///< that the rows show
    std::shared_ptr<const Listing> m_latest;
    Worker m_worker;
};

} // namespace espalier::editor
