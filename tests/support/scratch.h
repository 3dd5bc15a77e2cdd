#pragma once

#include <QMap>
#include <QTemporaryDir>

namespace espalier::test {

/// A temporary folder. Names are paths within it.
class Scratch {
public:
    using Files = QMap<QString, QByteArray>;

    Scratch() = default;
    Scratch(std::initializer_list<std::pair<QString, QByteArray>> files);

    QString path(const QString& name = {}) const;
    /// Makes folders as needed.
    void write(const QString& name, const QByteArray& bytes) const;
    /// Null if there is no such file.
    QByteArray read(const QString& name) const;
    /// Every file below a folder, hidden ones too, by its path from there.
    Files files(const QString& folder = {}) const;
    /// Copies what is in a folder outside, such as `inSourceTree("app/examples")`.
    void copy(const QString& from, const QString& name = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace espalier::test
