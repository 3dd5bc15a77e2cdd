#include "qml/preview_widget.h"

#include "qml/bridge/icon_provider.h"

#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QTimer>

Q_IMPORT_QML_PLUGIN(Espalier_PreviewPlugin)

namespace espalier::qml {
namespace {

/// Long enough for the window around it to be drawn first.
constexpr int loadingDelayMs = 30;

} // namespace

PreviewWidget::PreviewWidget(QWidget* parent) : QQuickWidget(parent)
{
    setObjectName(QStringLiteral("preview"));
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::StrongFocus);
    setResizeMode(SizeRootObjectToView);
    setMinimumSize(300, 220);
    setClearColor(palette().window().color());
    m_preview.setPalette(palette());
}

PreviewWidget::~PreviewWidget()
{
    // The scene goes before the objects that it is bound to.
    setSource({});
}

void PreviewWidget::setContent(content::ContentPointer content, picture::Picture picture)
{
    m_preview.player()->setContent(std::move(content), std::move(picture));
}

void PreviewWidget::setDiscipline(const std::string& id)
{
    m_preview.skillMenu()->showDiscipline(id);
}

void PreviewWidget::setLanguage(const std::string& language)
{
    m_preview.player()->setLanguage(language);
}

void PreviewWidget::showPage(Preview::Page page)
{
    m_preview.setPage(page);
}

Result<void> PreviewWidget::loadBuild(std::span<const std::string> takes, std::span<const content::Supply> supplies)
{
    Player& player = *m_preview.player();
    std::vector<content::Take> found;
    for (const std::string& typed : takes) {
        Result<content::Take> take = stats::lookUpTake(*player.content(), typed);
        if (!take)
            return tl::unexpected(take.error());
        found.push_back(std::move(*take));
    }
    const std::vector<stats::Refusal> refusals = player.load(found, supplies);
    showPage(Preview::SkillsPage);
    if (!refusals.empty())
        return fail(takes[refusals.front().position] + ": " + refusals.front().reason);
    return {};
}

QSize PreviewWidget::sizeHint() const
{
    return {460, 420};
}

bool PreviewWidget::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Show:
        m_preview.setShown(true);
        if (source().isEmpty())
            QTimer::singleShot(loadingDelayMs, this, &PreviewWidget::load);
        break;
    case QEvent::Hide:
        m_preview.setShown(false);
        break;
    case QEvent::FocusIn:
        m_preview.setFocused(true);
        enterByTab(static_cast<QFocusEvent*>(event)->reason());
        break;
    case QEvent::FocusOut:
        m_preview.setFocused(false);
        break;
    case QEvent::PaletteChange:
        setClearColor(palette().window().color());
        m_preview.setPalette(palette());
        break;
    default:
        break;
    }
    return QQuickWidget::event(event);
}

// Left to itself, the scene's tab order would go round for ever and never let the focus out.
bool PreviewWidget::focusNextPrevChild(bool next)
{
    QQuickItem* current = quickWindow()->activeFocusItem();
    const bool isLast = !rootObject() || (current && current == rootObject()->nextItemInFocusChain(!next));
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    return isLast ? QWidget::focusNextPrevChild(next) : QQuickWidget::focusNextPrevChild(next);
}

void PreviewWidget::enterByTab(Qt::FocusReason reason)
{
    if (rootObject() && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason))
        rootObject()->nextItemInFocusChain(reason == Qt::TabFocusReason)->forceActiveFocus(reason);
}

void PreviewWidget::load()
{
    if (!source().isEmpty())
        return;
    engine()->addImportPath(QStringLiteral(":/"));
    engine()->addImageProvider(IconProvider::name(), new IconProvider(m_preview.player()->icons()));
    setSource(QUrl(QStringLiteral("qrc:/Espalier/Preview/PreviewRoot.qml")));
    if (QQuickItem* root = rootObject())
        root->setProperty("preview", QVariant::fromValue(&m_preview));
}

} // namespace espalier::qml
