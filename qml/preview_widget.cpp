#include "qml/preview_widget.h"

#include "qml/bridge/icon_provider.h"

#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickItem>

Q_IMPORT_QML_PLUGIN(Espalier_PreviewPlugin)

namespace espalier::qml {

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

QSize PreviewWidget::sizeHint() const
{
    return {460, 420};
}

bool PreviewWidget::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Paint:
    case QEvent::Show:
        m_preview.setShown(true);
        if (source().isEmpty())
            QMetaObject::invokeMethod(this, &PreviewWidget::load, Qt::QueuedConnection);
        break;
    case QEvent::Hide:
        m_preview.setShown(false);
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_preview.setFocused(event->type() == QEvent::FocusIn);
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
