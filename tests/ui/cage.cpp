#include "tests/ui/cage.h"

#include "tests/ui/user.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMutex>
#include <QThread>

#include <array>

namespace espalier::test {
namespace {

constexpr std::array swallowedSchemes{"file", "http", "https"};

#ifdef Q_OS_WIN
/// There the path also leads to the DLLs that Qt loads late.
constexpr std::array cagedVariables{"HOME", "VISUAL", "EDITOR"};
#else
constexpr std::array cagedVariables{"HOME", "PATH", "VISUAL", "EDITOR"};
#endif

struct Warnings {
    QMutex mutex;
    QStringList texts;
    QtMessageHandler nextHandler = nullptr;
};

Warnings& cagedWarnings()
{
    static Warnings warnings;
    return warnings;
}

void collectWarning(QtMsgType type, const QMessageLogContext& context, const QString& text)
{
    // What the offscreen platform cannot do is no fault of the editor's.
    if (text.startsWith("This plugin does not support"))
        return;
    Warnings& warnings = cagedWarnings();
    if (type == QtWarningMsg || type == QtCriticalMsg) {
        const QMutexLocker lock(&warnings.mutex);
        warnings.texts << text;
    }
    warnings.nextHandler(type, context, text);
}

} // namespace

Cage::Cage(const User& user) : m_user(user)
{
    for (const char* variable : cagedVariables) {
        m_environment[variable] = qgetenv(variable);
        qputenv(variable, QFile::encodeName(user.folder().path()));
    }
    for (const char* scheme : swallowedSchemes)
        QDesktopServices::setUrlHandler(QLatin1String(scheme), this, "swallow");
    cagedWarnings().texts.clear();
    cagedWarnings().nextHandler = qInstallMessageHandler(collectWarning);
    qApp->installEventFilter(this);
    connect(&m_watchdog, &QTimer::timeout, this, &Cage::leaveNestedLoop);
    m_watchdog.start(30);
}

Cage::~Cage()
{
    qInstallMessageHandler(cagedWarnings().nextHandler);
    for (const char* scheme : swallowedSchemes)
        QDesktopServices::unsetUrlHandler(QLatin1String(scheme));
    for (const auto& [variable, value] : m_environment)
        qputenv(variable, value);
}

QString Cage::complaints() const
{
    const QMutexLocker lock(&cagedWarnings().mutex);
    return cagedWarnings().texts.join(u'\n');
}

void Cage::swallow(const QUrl& /*url*/) {}

bool Cage::eventFilter(QObject* watched, QEvent* event)
{
    auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
    if (dialog && (qobject_cast<QFileDialog*>(dialog) || dialog->windowTitle() == "Text Editor"))
        dialog->setEnabled(false);
    return false;
}

/// Some of Qt's own widgets wait for their menu or dialog, and nobody else can act until it closes.
void Cage::leaveNestedLoop()
{
    if (QThread::currentThread()->loopLevel() > 0 && m_user.front() != &m_user.window())
        m_user.front()->close();
}

} // namespace espalier::test
