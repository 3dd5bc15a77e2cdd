#include "editor/shell/workbench.h"

#include "editor/balancelab/balance_lab.h"
#include "editor/canvas/canvas.h"
#include "editor/document/session/session.h"
#include "editor/models/fields/field_labels.h"
#include "editor/panels/balance_workspace.h"
#include "editor/panels/inspector_panel.h"
#include "editor/panels/mods_panel.h"
#include "editor/panels/outline_panel.h"
#include "editor/panels/patches_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/translations_panel.h"
#include "editor/preview/saved_builds.h"
#include "editor/shell/canvas_seat.h"
#include "editor/shell/commands/actions.h"
#include "editor/shell/commands/compare_commands.h"
#include "editor/shell/commands/history_actions.h"
#include "editor/shell/dialogs/pick_lists.h"
#include "editor/shell/feedback/activity.h"
#include "editor/shell/feedback/base_change_alert.h"
#include "editor/shell/feedback/feedback.h"
#include "editor/shell/feedback/summary_bar.h"
#include "editor/spelllab/spell_lab.h"
#include "model/check/patches/patch_list.h"
#include "model/progress/saved_progress.h"
#include "qml/preview_widget.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QStatusBar>

#include <utility>

namespace espalier::editor {
namespace {

bool isOnCanvas(content::Kind kind)
{
    return kind == content::Kind::Skill || kind == content::Kind::Discipline;
}

QString labHint()
{
    return Workbench::tr("Change a skill, and the lab searches again. Click the chart for a build with fewer points.");
}

QString hintFor(Workspace workspace)
{
    switch (workspace) {
    case Workspace::Tree:
        return Workbench::tr("F1 lists the gestures and shortcuts, and Ctrl+Shift+P finds any command.");
    case Workspace::Balance:
        return Workbench::tr(
            "Type to edit a cell, or *1.1 or +2 to scale a selection. Blocks can be copied to and from a spreadsheet.");
    case Workspace::Spells:
        return Workbench::tr("Press F5 and then the elements' keys to try the rules as they stand.");
    case Workspace::Translations:
        break;
    }
    return Workbench::tr("Each language has a column. An empty cell falls back on the mod's own text.");
}

} // namespace

Workbench::Workbench(Session& session, Feedback& feedback, QMainWindow& parent)
    : QMainWindow(&parent), m_document(session.document()), m_feedback(feedback), m_saving(session, feedback),
      m_exporting(session, feedback, [this] { return m_canvas->treeScene(); }), m_docks(*this),
      m_workspaces(new Workspaces([this](Workspace workspace) { return makePage(workspace); })),
      m_canvas(new Canvas(m_document)),
      m_comparing(std::make_unique<CompareCommands>(session, feedback, *m_canvas, m_docks)),
      m_inspector(new InspectorPanel(m_document)), m_treeActions(new QActionGroup(this)),
      m_summary(std::make_unique<SummaryBar>(m_document)), m_searching(feedback.makeActivity("searching"))
{
    setWindowFlags(Qt::Widget);
    setCentralWidget(m_workspaces);
    feedback.setStage(m_workspaces);
    setFocusProxy(m_workspaces);
    m_workspaces->page(Workspace::Tree);
    fillDocks(session);
    makeActions();
    parent.statusBar()->addWidget(m_summary.get(), 1);

    const auto showProblems = [this] { m_docks.enter(Dock::Problems); };
    connect(m_summary.get(), &SummaryBar::problemsRequested, this, showProblems);
    connect(&m_exporting, &ExportCommands::problemsRequested, this, showProblems);
    connect(m_comparing.get(), &CompareCommands::entryRequested, this, &Workbench::goTo);
    connect(&session, &Session::notice, this, [this](const QString& text) { m_feedback.tell(text); });
    connect(&m_document, &Document::editRefused, this, [this](const QString& reason) { m_feedback.refuse(reason); });
    connect(&m_document, &Document::searchingChanged, this, &Workbench::followSearch);
    connect(m_searching.get(), &Activity::cancelled, &m_document, &Document::cancelSearch);
    connect(m_workspaces, &Workspaces::switched, this, &Workbench::followWorkspace);
    connect(&m_document.selection(), &Selection::revealRequested, this, [this](const content::Target& target) {
        if (isOnCanvas(target.kind) && m_workspaces->current() == Workspace::Spells)
            m_workspaces->switchTo(Workspace::Tree);
    });

    // Loading QML is slow, so it waits until the tree is painted or, if there is no tree, until `settled`.
    const auto onceAndLater = static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection);
    connect(m_canvas, &Canvas::treePainted, this, &Workbench::finishSettingUp, onceAndLater);
    const content::Content& content = m_document.content();
    if (content.disciplines.empty())
        connect(&m_document, &Document::settled, this, &Workbench::finishSettingUp, onceAndLater);

    followSearch();
    m_workspaces->switchTo(Workspace::Tree);
    if (content.disciplines.empty() && !content.elements.empty()) {
        // Queued, so that the docks have their sizes by then.
        QMetaObject::invokeMethod(this, [this] { m_workspaces->enter(Workspace::Spells); }, Qt::QueuedConnection);
    }
}

Workbench::~Workbench()
{
    if (m_shownBefore)
        m_docks.remember();
    m_document.disconnect(this);
    // The spell lab goes before the preview that it drives, and all panels before the commands that they call.
    delete takeCentralWidget();
}

void Workbench::showEvent(QShowEvent* event)
{
    // The docks are restored only now, when the window's size is known.
    if (!std::exchange(m_shownBefore, true))
        m_docks.restore();
    QMainWindow::showEvent(event);
}

void Workbench::fillDocks(Session& session)
{
    auto* problems = new ProblemsPanel(m_document);
    connect(problems, &ProblemsPanel::playRequested, this, [this](const std::vector<std::string>& press) {
        static_cast<SpellLab*>(m_workspaces->page(Workspace::Spells))->play(press);
    });
    m_outline = new OutlinePanel(m_document);
    m_docks.fill(Dock::Outline, adopt(m_outline));
    m_docks.fill(Dock::Mods, adopt(new ModsPanel(session)));
    m_docks.fill(Dock::Inspector, adopt(m_inspector));
    m_docks.fill(Dock::Problems, adopt(problems));

    m_docks.fill(Dock::Patches, adopt(new PatchesPanel(m_document)));
    const auto offerPatches = [this] { m_docks.offerPatches(check::hasPatches(m_document.snapshot().edited())); };
    connect(&m_document, &Document::contentChanged, this, offerPatches);
    offerPatches();
    connect(new BaseChangeAlert(m_document, m_feedback, this), &BaseChangeAlert::reviewRequested, this, [this] {
        m_docks.enter(Dock::Patches);
        m_docks.makeRoomFor(Dock::Patches);
    });
}

Panel* Workbench::adopt(Panel* panel)
{
    connect(panel, &Panel::sourceRequested, &m_saving, &SaveCommands::showSource);
    return panel;
}

QWidget* Workbench::makePage(Workspace workspace)
{
    switch (workspace) {
    case Workspace::Balance:
        return makeBalanceWorkspace();
    case Workspace::Spells:
        return makeSpellLab();
    case Workspace::Translations:
        return adopt(new TranslationsPanel(m_document));
    case Workspace::Tree:
        break;
    }
    auto* seat = new CanvasSeat(*m_canvas);
    seat->take();
    connect(seat, &CanvasSeat::taken, this, [this] { m_canvas->setHeat({}); });
    return seat;
}

QWidget* Workbench::makeBalanceWorkspace()
{
    auto* workspace = new BalanceWorkspace(m_document);
    auto* seat = new CanvasSeat(*m_canvas);
    auto* lab = new BalanceLab(m_document, *workspace, seat);
    const auto showHeat = [this, lab, seat] {
        if (seat->isAncestorOf(m_canvas))
            m_canvas->setHeat(lab->heat());
    };
    connect(seat, &CanvasSeat::taken, this, showHeat);
    connect(lab, &BalanceLab::heatChanged, this, showHeat);
    connect(seat, &CanvasSeat::sightChanged, this, [this](bool isInSight) {
        m_treeActions->setEnabled(isInSight);
        m_summary->setHint(isInSight ? labHint() : hintFor(Workspace::Balance));
    });
    connect(lab, &BalanceLab::notice, this, [this](const QString& text) { m_feedback.tell(text); });
    connect(lab, &BalanceLab::playRequested, this, &Workbench::playBuild);
    return adopt(workspace);
}

void Workbench::playBuild(const progress::Progress& build)
{
    finishSettingUp();
    qml::Player& player = *m_preview->preview().player();
    player.act([&](progress::Progress& owned) { owned = progress::carryOver(build, player.content()); });
    m_preview->showPage(qml::Preview::SkillsPage);
    m_docks.bringUp(Dock::Preview);
}

QWidget* Workbench::makeSpellLab()
{
    makePreview();
    auto* lab = new SpellLab(m_document);
    lab->attach(m_preview->preview());
    connect(lab, &SpellLab::raiseRequested, this, [this] { m_workspaces->switchTo(Workspace::Spells); });
    connect(lab, &SpellLab::previewRequested, this, [this] { m_docks.bringUp(Dock::Preview); });
    return adopt(lab);
}

void Workbench::makePreview()
{
    m_preview = new qml::PreviewWidget;
    const auto showContent = [this] {
        if (const DrawnContent& drawn = m_document.drawn(); drawn.content)
            m_preview->setContent(drawn.content, drawn.picture);
    };
    const auto showDiscipline = [this] { m_preview->setDiscipline(m_canvas->discipline()); };
    connect(&m_document, &Document::drawnChanged, m_preview, showContent);
    connect(m_canvas, &Canvas::disciplineChanged, m_preview, showDiscipline);
    showContent();
    showDiscipline();
    linkSavedBuilds(m_document, m_preview->preview());
    m_docks.fill(Dock::Preview, m_preview);
}

void Workbench::finishSettingUp()
{
    m_workspaces->page(Workspace::Spells);
}

void Workbench::makeActions()
{
    QAction* tidy = makeAction(this, "tidy", tr("&Tidy"), tr("Ctrl+T"), [this] { m_document.tidy(); });
    QAction* modDetails = makeAction(this, "modDetails", tr("&Mod Details"), {}, [this] {
        const std::string& id = m_document.content().mods[m_document.snapshot().editedMod()].id;
        m_document.selection().set({{content::Kind::Mod, id}});
        m_docks.enter(Dock::Inspector);
    });
    m_actions = {
        .save = m_saving.actions() + QList{m_comparing->menuAction()},
        .exports = m_exporting.actions(),
        .history = makeHistoryActions(m_document.undoStack(), this),
        .edit = m_canvas->editActions() << nullptr << makeAddMenu() << makeFieldMenu() << modDetails,
        .tree = m_canvas->treeActions() << nullptr << makeIconAction() << tidy,
        .workspaces = m_workspaces->switches(),
        .view = m_canvas->viewActions(),
        .panels = m_docks.actions(),
        .goTo = makeAction(this, "goTo", tr("&Go to Anything…"), tr("Ctrl+P"), [this] { goToAnything(); }),
        .tryIt = makeAction(this, "preview", tr("Tr&y It"), tr("F5"), [this] { toggleTrying(); }),
    };
    m_actions.tryIt->setCheckable(true);
    m_actions.tryIt->setIconVisibleInMenu(false);

    // The canvas must not be changed while it is out of sight.
    m_treeActions->setExclusive(false);
    for (QAction* action : m_canvas->editActions() + m_canvas->treeActions() + m_canvas->viewActions()) {
        if (action) {
            dressAction(*action);
            m_treeActions->addAction(action);
        }
    }
}

QAction* Workbench::makeIconAction()
{
    QAction* action = makeAction(this, "chooseIcon", tr("Choose Ic&on…"), tr("I"), [this] {
        m_docks.bringUp(Dock::Inspector);
        m_inspector->editField("icon");
        // Back to the tree afterwards, so that the arrow keys lead on to the next skill.
        if (QWidget* picker = QApplication::activePopupWidget())
            connect(picker, &QObject::destroyed, m_canvas, qOverload<>(&QWidget::setFocus));
    });
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_canvas->addAction(action);
    m_treeActions->addAction(action);
    return action;
}

QAction* Workbench::makeAddMenu()
{
    using enum content::Kind;
    auto* menu = new QMenu(tr("Add E&ntry"), this);
    for (const content::Kind kind : {Tag, Stat, Build, Element, Rule, Spell}) {
        menu->addAction(kindLabel(kind), this, [this, kind] {
            m_docks.bringUp(Dock::Outline);
            m_outline->add(kind);
        });
    }
    return menu->menuAction();
}

QAction* Workbench::makeFieldMenu()
{
    auto* menu = new QMenu(tr("Edit &Field"), this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const std::string_view field : m_inspector->fields()) {
            menu->addAction(fieldLabel(field), this, [this, field] {
                m_docks.bringUp(Dock::Inspector);
                m_inspector->editField(field);
            });
        }
    });
    return menu->menuAction();
}

void Workbench::followSearch()
{
    if (m_document.isSearching())
        m_searching->start(tr("Finding the best layout…"));
    else
        m_searching->finish();
}

void Workbench::followWorkspace(Workspace workspace)
{
    const bool inBalanceLab = workspace == Workspace::Balance && m_canvas->isVisible();
    m_treeActions->setEnabled(workspace == Workspace::Tree || inBalanceLab);
    m_summary->setHint(inBalanceLab ? labHint() : hintFor(workspace));
    m_actions.tryIt->setChecked(false);
    m_docks.setPreviewRoom(workspace == Workspace::Spells ? PreviewRoom::More : PreviewRoom::Usual);
    if (m_preview)
        m_preview->showPage(workspace == Workspace::Spells ? qml::Preview::SpellsPage : qml::Preview::SkillsPage);
}

void Workbench::toggleTrying()
{
    finishSettingUp();
    // In the spell lab one goes back and forth between the rules and the keys, and the preview stays large.
    const bool inLab = m_workspaces->current() == Workspace::Spells;
    const bool trying = inLab ? !m_preview->hasFocus() : m_actions.tryIt->isChecked();
    m_actions.tryIt->setChecked(trying && !inLab);
    if (trying)
        m_docks.enter(Dock::Preview);
    else
        m_workspaces->setFocus();
    if (!inLab)
        m_docks.setPreviewRoom(trying ? PreviewRoom::Most : PreviewRoom::Usual);
}

void Workbench::goToAnything()
{
    finishSettingUp();
    const auto enter = [this](const content::Target& target) {
        goTo(target);
        m_workspaces->setFocus();
    };
    (new QuickPicker(entryPicks(m_document.snapshot().sharedContent(), enter), this))->popUp();
}

void Workbench::goTo(const content::Target& target)
{
    if (m_document.content().find(target) == content::none)
        return;
    if (isOnCanvas(target.kind) && m_workspaces->current() != Workspace::Balance)
        m_workspaces->switchTo(Workspace::Tree);
    else if (BalanceWorkspace::hasTableOf(target.kind))
        m_workspaces->switchTo(Workspace::Balance);
    m_document.selection().reveal(target);
}

} // namespace espalier::editor
