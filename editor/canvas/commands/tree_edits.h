#pragma once

#include "editor/document/document.h"
#include "model/edit/skills/clipboard.h"
#include "model/edit/skills/link_edits.h"

#include <QObject>
#include <QPointF>
#include <QPointer>

#include <functional>

namespace espalier::editor {

class ShownTree;
class WebGuide;

/// What the canvas does to its document. Each edit is one undo step, and leaves what it made selected.
class TreeEdits : public QObject {
    Q_OBJECT

public:
    TreeEdits(Document& document, ShownTree& tree, const WebGuide& guide);

    /// The last is the current one.
    std::vector<std::string> selectedSkills() const;
    /// Empty if no skill is selected.
    std::string currentSkill() const;
    void select(const std::vector<std::string>& skills);
    void selectAll();
    /// Steps through the links of the current skill.
    void selectNextLink();

    /// The kind of link that is made from a skill unless the user asks for another.
    edit::LinkKind usualLinkKind(const std::string& skill) const;

    /// These ask for the new entry's name. A skill that is added `at` a point of the scene goes into the tier that is
    /// there, or in a web is pinned there.
    void addSkill(std::optional<QPointF> at = {});
    void addChild(const std::string& parent);
    void addChild(const std::string& parent, edit::LinkKind kind, std::optional<QPointF> at);
    void addSibling(const std::string& skill);
    void addDiscipline();
    void askForName(const content::Target& target);

    void link(const edit::Link& link);
    /// Links the other selected skills to the current one.
    void linkSelected();
    void moveLink(const edit::Link& before, const edit::Link& after);
    /// To the next kind of link that the tree draws.
    void switchSelectedLinks();
    void switchSelectedLinks(edit::LinkKind kind);

    /// Also moves the pinned skills by so many tiers.
    void pin(std::span<const edit::Assignment> pins, int tierSteps = 0);
    void unpin(const std::vector<std::string>& skills);

    /// On by so many tiers, or back if negative.
    void shiftSelected(int tierSteps);
    /// While that menu lasts, skills are added at this point of the scene, and pasted into its tier.
    void aimAt(QPointF point, QObject* menu);

    void removeSelected(edit::Orphans orphans);
    /// Accepts the offer of `joinOffered`, which lasts until the next change.
    void joinOrphans();
    void removeDiscipline();

    void copy() const;
    void cut();
    void paste();
    void duplicate();

Q_SIGNALS:
    void nameWanted(const espalier::content::Target& target, bool isNew);
    void joinOffered(const QString& message);

private:
    struct Removal {
        Transaction transaction;
        std::vector<std::string> skills;
    };

    /// The clipboard cannot carry handles.
    struct LastCut {
        std::string text;
        std::vector<edit::Handle> handles;
    };

    using AddSkills = std::function<Result<edit::Added>(const edit::Snapshot&, const std::string& discipline)>;

    const content::Skill* skillOf(const std::string& id) const;
    /// To the discipline on show, which is made first if there is none.
    bool addSkills(const QString& title, const AddSkills& add);
    void addNamedSkill(content::Value fields, std::optional<QPointF> pinnedAt = {});
    bool remove(Removal& removal, edit::Orphans orphans);
    bool pasteClipping(const QString& title, const edit::Clipping& clipping);
    std::optional<QPointF> aim() const { return m_aimingMenu ? std::optional(m_aim) : std::nullopt; }
    int tierAt(std::optional<QPointF> point) const;

    Document& m_document;
    ShownTree& m_tree;
    const WebGuide& m_guide;
    std::optional<Removal> m_removal;
    LastCut m_cut;
    QPointF m_aim;
    QPointer<QObject> m_aimingMenu;
};

} // namespace espalier::editor
