#pragma once

#include "editor/models/base/keyed_model.h"

#include <span>

namespace espalier::editor {

struct KeyedModel::Node {
    Row row;
    Node* parent = nullptr;
    std::vector<std::unique_ptr<Node>> children;
    std::vector<std::unique_ptr<Cell>> cells; ///< null until asked for
    mutable int lastPosition = 0;
    int planned = -1; ///< during an update: its position in the plan, or -1 if it goes

    /// During an update: the children that the plan speaks of.
    std::span<std::unique_ptr<Node>> changing()
    {
        return std::span(children).subspan(row.keptFirst, children.size() - row.keptFirst - row.keptLast);
    }
};

/// Takes a model to a plan. Rows and columns are removed before the new state is adopted and inserted after it, so
/// the model is consistent at every signal.
class KeyedModel::Update {
public:
    explicit Update(KeyedModel& model) : m_model(model) {}

    void run(Plan plan);

private:
    void match(Node& node, const std::vector<Row>& rows) const;
    static void retarget(Node& node, std::vector<Row>& rows);
    static std::unique_ptr<Node> build(Node& parent, Row row);

    void removeRows(Node& node, const std::vector<Row>& rows);
    void reorderRows(Node& node);
    void insertRows(Node& node, std::vector<Row>& rows);
    int removeColumns(const std::vector<Column>& columns);
    void insertColumns(const std::vector<Column>& columns, int first);
    void retitleColumns(const std::vector<Column>& columns);
    void compareCells(Node& node);
    void forgetCells(Node& node);

    KeyedModel& m_model;
    decltype(Plan::renamedKey) m_renamedKey;
};

} // namespace espalier::editor
