#pragma once

#include "editor/models/inspector_model.h"
#include "editor/panels/inspector_panel.h"
#include "tests/editor/panels/driver.h"

namespace espalier::test {

struct InspectorBench : Bench<editor::InspectorPanel> {
    using Bench::Bench;

    void select(const std::string& id, content::Kind kind = content::Kind::Skill)
    {
        document.selection().set({{kind, "harbour:" + id}});
    }
    const editor::InspectorModel& model() const { return *static_cast<editor::InspectorModel*>(view.model()); }
    QModelIndex cell(std::string_view path) const { return model().valueIndex(path); }
    QString tag(std::string_view path) const { return cell(path).data(editor::Cell::tagRole).toString(); }
    void open(std::string_view path) { click(view, cell(path)); }
    void revert(std::string_view path)
    {
        click(view, cell(path).siblingAtColumn(editor::InspectorModel::RevertColumn));
    }
};

} // namespace espalier::test
