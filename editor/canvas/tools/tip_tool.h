#pragma once

#include "editor/canvas/scene/hit.h"
#include "editor/canvas/tools/tool.h"

#include <QCoreApplication>

namespace espalier::editor {

/// Tells in words what a card's marks tell: in a tooltip, and of the current skill to a screen reader.
class TipTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TipTool)

public:
    explicit TipTool(CanvasView& view);

    bool handle(QEvent& event) override;

private:
    QString describe(const Hit& hit) const;
    QString describeSkill(const content::Content& content, int index) const;
    static QString describeCosts(const content::Skill& skill);
    static QStringList describeTraits(const content::Content& content, const content::Skill& skill);
    static QStringList describeLinks(const content::Content& content, int index);
    void announceSelection() const;

    QObject m_connections;
};

} // namespace espalier::editor
