#pragma once

#include "editor/document/session/session.h"
#include "editor/shell/main_window.h"
#include "tests/support/scratch.h"

#include <QPoint>

#include <functional>

namespace espalier::editor {
class Canvas;
}

namespace espalier::test {

/// Runs the event loop until the condition holds. False if that takes a minute.
[[nodiscard]] bool waitUntil(const std::function<bool()>& condition);

/// Someone at the editor's real window, with a folder of their own. Their mouse and key events enter where the
/// window system's do, so shortcuts, focus and modality work as they do for a person. A step that cannot be taken,
/// such as a click on a button that is not there, ends the program with the reason.
class User {
public:
    /// Starts with no settings, as on a first run. Files are written before `launch`.
    User();
    ~User();

    const Scratch& folder() const { return m_folder; }
    /// Starts the editor, or starts it again, on a path in the folder or on nothing.
    void launch(const QString& mod = {});
    /// Waits until the editor has nothing left to do.
    void settle() const;

    editor::MainWindow& window() const { return *m_window; }
    editor::Document& document() const { return m_window->session()->document(); }
    const content::Content& content() const { return document().content(); }
    editor::Canvas& canvas() const;
    /// The popup or dialog that takes the input, or else the window.
    QWidget* front() const;
    /// The open dialog's object name; empty if there is none.
    QString dialogName() const;
    /// What the toast says; empty if it is not showing.
    QString toast() const;

    /// The visible widget in front with this object name, accessible name or text.
    QWidget* find(const QString& name) const;
    template <typename Widget>
    Widget& get(const QString& name) const
    {
        return dynamic_cast<Widget&>(*required(find(name), name));
    }

    /// Such as `Ctrl+S`.
    void press(const QString& keys) const;
    void type(const QString& text) const;
    /// Types, and presses Enter.
    void enter(const QString& text) const;

    void hover(QWidget& widget, QPoint at) const;
    void click(QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(QWidget& widget, QPoint at) const;
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const;
    void turnWheel(QWidget& widget, QPoint at, int notches) const;
    /// Clicks the middle of what `find` finds.
    void click(const QString& name) const;
    /// Clicks through the menu bar, as in `{"File", "Export", "Pack"}`.
    void pickFromMenu(const QStringList& path) const;
    /// Types a path in the folder into the open file dialog.
    void chooseFile(const QString& name) const;

    /// Where a skill is in the canvas's viewport, once it has come to rest.
    QPoint placeOf(const std::string& skill) const;
    void clickSkill(const std::string& skill) const;
    void dragSkillOnto(const std::string& skill, const std::string& target) const;
    /// Double-clicks on empty space, and names the skill.
    void addSkill(const QString& name) const;
    /// Clicks the value with this label in the inspector, and enters a new one.
    void setField(const QString& label, const QString& value) const;

    /// Writes a picture for the manual, if ESPALIER_SCREENSHOTS names a folder.
    void photograph(const QString& name) const;

    /// Delivers what is pending, and does a window manager's job of activating the front window.
    void catchUp() const;

private:
    static QWidget* required(QWidget* widget, const QString& name);

    Scratch m_folder;
    std::unique_ptr<editor::MainWindow> m_window;
};

} // namespace espalier::test
