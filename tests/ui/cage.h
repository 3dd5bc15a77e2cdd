#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>
#include <QUrl>

#include <map>

namespace espalier::test {

class User;

/// While it lives, random input can reach nothing outside the user's folder and start no program: the dialogs that
/// choose a file or a text editor take no input, no program can be found by name, and URLs go nowhere. It also collects
/// Qt's warnings.
class Cage : public QObject {
    Q_OBJECT

public:
    explicit Cage(const User& user);
    ~Cage() override;

    /// The warnings so far, one a line.
    QString complaints() const;

public Q_SLOTS:
    void swallow(const QUrl& url);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void leaveNestedLoop();

    const User& m_user;
    std::map<const char*, QByteArray> m_environment;
    QTimer m_watchdog;
};

} // namespace espalier::test
