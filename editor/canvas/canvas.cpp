#include "editor/canvas/canvas.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/changes/comparison_bar.h"
#include "editor/canvas/commands/canvas_commands.h"
#include "editor/canvas/widgets/discipline_tabs.h"
#include "editor/canvas/widgets/focus_bar.h"
#include "editor/canvas/widgets/heat_legend.h"
#include "editor/canvas/widgets/hint_bar.h"
#include "editor/canvas/widgets/minimap.h"
#include "editor/canvas/widgets/name_editor.h"
#include "editor/canvas/widgets/overlay.h"
#include "editor/canvas/widgets/search_bar.h"
#include "editor/canvas/widgets/web_buttons.h"
#include "editor/document/document.h"
#include "editor/input/icon_files.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace espalier::editor {
namespace {

/// The skill under a dragged image, or all selected skills if it is one of them.
std::vector<content::Target> iconTargetsAt(CanvasView& view, QPoint position)
{
    const Hit hit = view.hitAt(position);
    view.highlights().setHovered(hit);
    if (hit.skill.empty())
        return {};
    const content::Target target{content::Kind::Skill, hit.skill};
    const std::vector<content::Target>& selected = view.document().selection().entries();
    return std::ranges::count(selected, target) > 0 ? selected : std::vector{target};
}

} // namespace

Canvas::Canvas(Document& document, QWidget* parent)
    : QWidget(parent), m_view(new CanvasView(document, this)), m_tabs(new DisciplineTabs(*m_view, this)),
      m_search(new SearchBar(*m_view, this)),
      m_commands(new CanvasCommands(*m_view, *m_tabs, *new Minimap(*m_view), *m_search, this)),
      m_nameEditor(new NameEditor(document, this))
{
    new Invitation(*m_view);
    new UnreadNotice(*m_view);
    new JoinOffer(*m_view);
    new HeatLegend(*m_view);
    acceptIconDrops(*viewport(), document, [this](QPoint position) { return iconTargetsAt(*m_view, position); });

    auto* addTab = new QToolButton;
    addTab->setText(QStringLiteral("+"));
    addTab->setToolTip(tr("Add a discipline"));
    addTab->setAccessibleName(addTab->toolTip());
    addTab->setAutoRaise(true);
    connect(addTab, &QToolButton::clicked, &m_view->edits(), &TreeEdits::addDiscipline);

    auto* comparisonBar = new ComparisonBar(*m_view, this);
    connect(comparisonBar, &ComparisonBar::stopRequested, this, &Canvas::comparisonDismissed);

    auto* tabRow = new QHBoxLayout;
    tabRow->addWidget(m_tabs);
    tabRow->addWidget(addTab);
    tabRow->addStretch(1);
    tabRow->addWidget(new WebButtons(*m_view, *m_commands, this));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(tabRow);
    layout->addWidget(comparisonBar);
    layout->addWidget(new FocusBar(*m_view, this));
    layout->addWidget(m_search);
    layout->addWidget(m_view, 1);
    layout->addWidget(new HintBar(*m_view, this));
    setFocusProxy(m_view);
    setTabOrder(m_tabs, addTab);
    setTabOrder(addTab, m_view);

    connect(&m_view->edits(), &TreeEdits::nameWanted, this, &Canvas::askForName);
    connect(m_nameEditor, &NameEditor::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_nameEditor, &NameEditor::tabbed, m_commands->action("addChild"), &QAction::trigger);
    connect(m_tabs, &DisciplineTabs::laidOut, this, &Canvas::placeNameEditor, Qt::QueuedConnection);
    connect(&m_view->camera(), &Camera::moved, this, &Canvas::placeNameEditor);
    connect(&m_view->tree(), &ShownTree::treeSceneChanged, this, &Canvas::placeNameEditor);
    connect(&m_view->tree(), &ShownTree::disciplineChanged, this, &Canvas::disciplineChanged);
    connect(m_view, &CanvasView::painted, this, [this, &document] {
        if (m_view->treeScene() && &m_view->treeScene()->content() == document.drawn().content.get())
            Q_EMIT treePainted();
    });
}

Canvas::~Canvas()
{
    // The editor must not act on losing the focus to its own destruction.
    delete m_nameEditor;
    m_view->camera().disconnect(this);
}

QList<QAction*> Canvas::editActions() const
{
    return m_commands->editActions();
}

QList<QAction*> Canvas::treeActions() const
{
    return m_commands->treeActions();
}

QList<QAction*> Canvas::viewActions() const
{
    return m_commands->viewActions();
}

std::string Canvas::discipline() const
{
    return m_view->tree().discipline();
}

void Canvas::showDiscipline(const std::string& id)
{
    m_view->tree().show(id);
}

void Canvas::setHeat(Heat heat)
{
    m_view->highlights().setHeat(std::move(heat));
}

void Canvas::setComparison(ComparisonPointer comparison)
{
    m_view->highlights().setComparing(comparison != nullptr);
    m_view->changeMarks().setComparison(std::move(comparison));
}

const painting::TreeScene* Canvas::treeScene() const
{
    return m_view->treeScene();
}

QWidget* Canvas::viewport() const
{
    return m_view->viewport();
}

std::optional<QPoint> Canvas::positionOf(const std::string& skill) const
{
    const int index = m_view->treeScene() ? m_view->treeScene()->indexOf(skill) : content::none;
    if (index == content::none)
        return {};
    return m_view->camera().toViewAtRest(m_view->treeScene()->rect(index).center()).toPoint();
}

void Canvas::askForName(const content::Target& target, bool isNew)
{
    m_nameEditor->open(target, isNew);
    placeNameEditor();
}

void Canvas::placeNameEditor()
{
    const std::optional<content::Target> target = m_nameEditor->target();
    if (!target)
        return;
    QRect box(0, 0, 168, m_nameEditor->sizeHint().height() + 2);
    QRect room = m_view->geometry();
    const painting::TreeScene* treeScene = m_view->treeScene();
    if (target->kind == content::Kind::Discipline) {
        const QRect tab = m_tabs->tabRect(m_tabs->currentIndex()).translated(m_tabs->pos());
        box = {tab.topLeft(), tab.size().expandedTo(box.size())};
        room = rect();
    } else if (const int skill = treeScene ? treeScene->indexOf(target->id) : content::none; skill != content::none) {
        // Under a frame, since its caption may move to another side as the name grows.
        const painting::Outline outline = treeScene->outline(skill);
        const qreal below = outline.isCard() ? outline.size.height() / 3
                                             : outline.size.height() / 2 + box.height() / 2.0 / m_view->camera().zoom();
        const QPointF name = treeScene->centre(skill) + QPointF(0, below);
        box.moveCenter(m_view->camera().toView(name).toPoint() + room.topLeft());
    } else {
        // It takes keys at once, but stays out of sight until its skill has been laid out.
        m_nameEditor->move(-box.bottomRight() * 2);
        return;
    }
    box.moveLeft(std::max(room.left(), std::min(box.left(), room.right() - box.width())));
    box.moveTop(std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
    m_nameEditor->setGeometry(box);
}

} // namespace espalier::editor
