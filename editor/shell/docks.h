#pragma once

#include <QObject>
#include <QSize>

#include <vector>

class QAction;
class QDockWidget;
class QMainWindow;

namespace espalier::editor {

enum class Dock : std::uint8_t { Outline, Mods, Inspector, Preview, Problems, Patches };

/// With `Most`, an inspector above or below the preview steps aside.
enum class PreviewRoom : std::uint8_t { Usual, More, Most };

/// The docks around the workspace: where they start, where the user left them, and moving among them by keyboard.
class Docks : public QObject {
    Q_OBJECT

public:
    explicit Docks(QMainWindow& window);

    void fill(Dock dock, QWidget* content);
    /// A dock beside Problems for the duration of some task. The user cannot close it.
    QDockWidget* addTemporary(const char* name, const QString& title, QWidget* content);
    /// Deletes it later.
    void removeTemporary(QDockWidget& dock);
    /// Puts them where they were last left.
    void restore();
    void remember();

    /// The Patches dock, and its place in the menu, exist only for a mod that has patches.
    void offerPatches(bool isOffered);

    /// Opens it if it is closed, and brings it to the front.
    void bringUp(Dock dock);
    /// Also gives it the focus.
    void enter(Dock dock);
    /// Makes it tall enough to work in, if it is not.
    void makeRoomFor(Dock dock) { makeRoomFor(*at(dock)); }
    /// Enlarges the preview for a while; `remember` does not store that size.
    void setPreviewRoom(PreviewRoom room);

    /// The actions that show each dock, reset all and move the focus; a null stands for a separator.
    QList<QAction*> actions() const { return m_actions; }

private:
    QDockWidget* at(Dock dock) const { return m_docks[static_cast<int>(dock)]; }
    void add(const char* name, const QString& title);
    void arrangeAfresh();
    void placeBesideProblems(QDockWidget& dock);
    void makeRoomFor(QDockWidget& dock);
    void showPatchesIfOffered();
    bool isInspectorInPreviewsColumn() const;
    void resizePreview(QSize size);
    void moveFocus(int step);

    QMainWindow& m_window;
    std::vector<QDockWidget*> m_docks; ///< by Dock, and then the temporary ones
    QList<QAction*> m_actions;
    PreviewRoom m_previewRoom = PreviewRoom::Usual;
    QSize m_usualPreviewSize;
    int m_usualProblemsHeight = 0;
    bool m_inspectorSteppedAside = false;
    bool m_offersPatches = false;
};

} // namespace espalier::editor
