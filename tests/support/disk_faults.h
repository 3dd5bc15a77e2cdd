#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace espalier::test {

/// While it lives, the system refuses to let a file of this process grow past a size, midway through a write, as it
/// does on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{room, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

/// Permissions do not bind root. While this lives, a test that runs as root is the user `nobody`.
class OrdinaryUser {
public:
    OrdinaryUser()
    {
        constexpr uid_t nobody = 65534;
        if (m_wasRoot && setresuid(nobody, nobody, 0) != 0)
            qFatal("Cannot give up root");
    }

    ~OrdinaryUser()
    {
        if (m_wasRoot && setresuid(0, 0, 0) != 0)
            qFatal("Cannot become root again");
    }

    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool m_wasRoot = geteuid() == 0;
};

} // namespace espalier::test
#endif
