#pragma once

#include "editor/document/worker.h"
#include "editor/spelllab/combinations/combination_listing.h"

#include <QAbstractTableModel>

namespace espalier::editor {

/// Every reachable bar, a row each. Listing, filtering and sorting run in the background, and meanwhile it shows the
/// last answer. A cell's text is made when it is asked for, so a row takes only a few bytes.
class CombinationsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit CombinationsModel(QObject* parent = nullptr) : QAbstractTableModel(parent) {}

    void setContent(content::ContentPointer content);
    const CombinationQuery& query() const { return m_query; }
    void setQuery(const CombinationQuery& query);

    /// Null until the first answer.
    const ListingPointer& listing() const { return m_listing; }
    bool isBusy() const { return m_worker.isBusy(); }

    CombinationColumn kindOf(int column) const;
    /// The column that the listing is sorted by, or -1.
    int sortedColumn() const;
    /// For a row of spell::Combinations. Invalid if it is filtered out.
    QModelIndex indexOf(int combination) const;
    int combinationAt(const QModelIndex& index) const { return m_listing->rows[index.row()]; }
    /// These two also take a row of spell::Combinations.
    QString barText(int combination) const;
    QString keysText(int combination) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    void sort(int column, Qt::SortOrder order = Qt::AscendingOrder) override;

Q_SIGNALS:
    /// The listing or `isBusy` has changed.
    void updated();

private:
    static constexpr int firstStatColumn = 3;

    void startWork();
    void adopt(ListingPointer listing);
    int statIndexOf(int column) const { return m_listing->all->varyingStats()[column - firstStatColumn]; }
    const content::Stat& statOf(int column) const { return m_listing->content->stats[statIndexOf(column)]; }
    QString textOf(int combination, int column) const;
    QString toolTipOf(int combination, int column) const;

    content::ContentPointer m_content;
    CombinationQuery m_query;
    ListingPointer m_listing;
    Worker m_worker;
};

} // namespace espalier::editor
