#pragma once

#include "tests/editor/document/sample.h"
#include "tests/support/scratch.h"

#include <QSignalSpy>
#include <QUndoStack>

namespace espalier::test {

/// The sample as the folder `m`, open in a session.
struct OpenSample {
    Scratch scratch{{"m/mod.yaml", sampleHeader}, {"m/skills.yaml", sampleSkills(12)}};
    std::unique_ptr<editor::Session> session = open();

    std::unique_ptr<editor::Session> open(const QString& name = "m") const
    {
        return sessionOf(editor::openMod(scratch.path(name)));
    }

    editor::Document& document() const { return session->document(); }

    /// Changes a file as another program would, and lets the session look.
    [[nodiscard]] bool writeOutside(const QString& name, const QByteArray& bytes) const
    {
        scratch.write(name, bytes);
        session->checkDisk();
        return settle(*session);
    }
};

/// Whether the save ends in `saved`.
[[nodiscard]] inline bool saves(editor::Session& session, const QString& newPath = {})
{
    const QSignalSpy saved(&session, &editor::Session::saved);
    session.saveAs(newPath);
    return settle(session) && saved.size() == 1;
}

} // namespace espalier::test
