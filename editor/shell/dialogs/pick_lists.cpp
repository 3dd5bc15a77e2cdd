#include "editor/shell/dialogs/pick_lists.h"

#include "editor/models/base/document_model.h"
#include "editor/models/fields/field_groups.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "editor/shell/commands/menus.h"
#include "qml/shared/icons/icons.h"

#include <QAction>
#include <QPointer>

namespace espalier::editor {
namespace {

QString whereIs(const content::Content& content, content::Kind kind, int index)
{
    const int discipline = kind == content::Kind::Skill ? content.skills[index].discipline : content::none;
    if (discipline != content::none)
        return QuickPicker::tr("Skill in %1").arg(toQString(content.disciplines[discipline].name));
    return kind == content::Kind::Spellbar ? QuickPicker::tr("Settings") : kindLabel(kind);
}

} // namespace

PickList entryPicks(const content::ContentPointer& content, std::function<void(const content::Target&)> goTo)
{
    PickList list{.prompt = QuickPicker::tr("Go to a skill, or anything else with a name")};
    const auto entries = std::make_shared<std::vector<std::pair<content::Kind, int>>>();
    for (const content::Kind kind : content::allKinds) {
        if (kind == content::Kind::Spellbar && !hasSpells(*content))
            continue;
        for (int index = 0; index < content->count(kind); ++index) {
            const content::Entry& entry = content->entry(kind, index);
            const QString name = kind == content::Kind::Spellbar ? QuickPicker::tr("Spellbar") : toQString(entry.name);
            list.picks.push_back({name, toQString(entry.id), whereIs(*content, kind, index)});
            entries->emplace_back(kind, index);
        }
    }
    list.iconOf = [content, entries](int pick) {
        const auto [kind, index] = entries->at(pick);
        const Cell cell = entryCell(*content, kind, index);
        return QIcon(QPixmap::fromImage(painting::iconOrPlaceholder(cell.image, cell.text, 40)));
    };
    list.choose = [content, entries, goTo = std::move(goTo)](int pick) {
        const auto [kind, index] = entries->at(pick);
        goTo({kind, content->entry(kind, index).id});
    };
    return list;
}

PickList commandPicks(const QMenuBar& menuBar)
{
    PickList list{.prompt = QuickPicker::tr("Run a command")};
    QList<QPointer<QAction>> actions;
    for (const MenuCommand& command : menuCommands(menuBar)) {
        if (!command.action->isEnabled())
            continue;
        list.picks.push_back({command.title, command.menu + u' ' + command.title,
                              command.action->shortcut().toString(QKeySequence::NativeText)});
        actions << command.action;
    }
    QPixmap blank(20, 20);
    blank.fill(Qt::transparent);
    list.iconOf = [actions, blank](int pick) {
        return actions[pick] && !actions[pick]->icon().isNull() ? actions[pick]->icon() : QIcon(blank);
    };
    list.choose = [actions](int pick) {
        if (actions[pick])
            actions[pick]->trigger();
    };
    return list;
}

} // namespace espalier::editor
