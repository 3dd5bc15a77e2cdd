#include "editor/panels/inspector_panel.h"

#include "editor/input/icon_files.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/inspector_model.h"
#include "editor/models/plain_text.h"
#include "editor/panels/views/inspector_view.h"
#include "qml/shared/icons/icons.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace espalier::editor {
namespace {

constexpr int headingIconSide = 36;

} // namespace

InspectorPanel::InspectorPanel(Document& document, QWidget* parent)
    : Panel(parent), m_model(new InspectorModel(document, this)), m_view(new InspectorView(*m_model, this)),
      m_icon(new QLabel(this)), m_title(makeLabel()), m_subtitle(makeLabel()), m_help(makeFootnote(2)),
      m_more(new QAction(tr("More Fields"), this))
{
    m_view->setMinimumWidth(fontMetrics().averageCharWidth() * 36);
    m_title->setObjectName(QStringLiteral("title"));
    m_subtitle->setObjectName(QStringLiteral("subtitle"));
    m_more->setObjectName(QStringLiteral("moreFields"));
    m_more->setCheckable(true);
    arrange(makeHeading(), {makeButton(m_more)}, m_view);
    layout()->addWidget(m_help);

    connect(m_model, &KeyedModel::updated, this, &InspectorPanel::showHeading);
    connect(m_model, &KeyedModel::updated, this, &InspectorPanel::showHelp);
    connect(m_model, &KeyedModel::updated, this, &InspectorPanel::offerSpareFields);
    connect(m_more, &QAction::toggled, m_model, &InspectorModel::setShowsSpareFields);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &InspectorPanel::showHelp);
    connect(m_view, &InspectorView::sourceRequested, this, &Panel::sourceRequested);
    acceptIconDrops(*this, document, [this](QPoint) {
        const auto slot = m_model->slotAt(m_model->valueIndex("icon"));
        return slot ? m_model->targetsOf(*slot) : std::vector<content::Target>();
    });
    showHeading();
    showHelp();
    offerSpareFields();
}

QWidget* InspectorPanel::makeHeading()
{
    QFont font = m_title->font();
    font.setBold(true);
    m_title->setFont(font);
    m_subtitle->setForegroundRole(QPalette::PlaceholderText);
    m_icon->setFixedSize(headingIconSide, headingIconSide);

    auto* heading = new QWidget(this);
    auto* grid = new QGridLayout(heading);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_icon, 0, 0, 2, 1);
    grid->addWidget(m_title, 0, 1);
    grid->addWidget(m_subtitle, 1, 1);
    return heading;
}

void InspectorPanel::showHeading()
{
    const Cell heading = m_model->heading();
    if (heading == m_heading)
        return;
    m_heading = heading;
    m_title->setText(heading.text);
    m_subtitle->setText(heading.tag);
    m_icon->setVisible(heading.isDecorated());
    QImage icon =
        painting::iconOrPlaceholder(heading.image, heading.text, qRound(headingIconSide * devicePixelRatio()));
    icon.setDevicePixelRatio(devicePixelRatio());
    m_icon->setPixmap(QPixmap::fromImage(icon));
}

void InspectorPanel::showHelp()
{
    m_help->setText(m_model->helpAt(m_view->currentIndex()));
}

void InspectorPanel::offerSpareFields()
{
    QStringList labels;
    std::ranges::transform(m_model->spareFields(), std::back_inserter(labels), fieldLabel);
    m_more->setToolTip(plainToolTip(tr("Not used so far: %1").arg(labels.join(tr(", ")))));
    findChild<QToolButton*>(m_more->objectName(), Qt::FindDirectChildrenOnly)->setVisible(!labels.isEmpty());
}

std::vector<std::string_view> InspectorPanel::fields()
{
    m_model->catchUp();
    return m_model->fields();
}

void InspectorPanel::editField(std::string_view path)
{
    m_model->catchUp();
    m_model->showField(path);
    m_model->catchUp();
    m_view->setFocus();
    m_view->openEditor(path == "data" ? m_model->newKeyIndex() : m_model->valueIndex(path));
}

} // namespace espalier::editor
