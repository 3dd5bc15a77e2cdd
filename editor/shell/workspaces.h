#pragma once

#include <QStackedWidget>

#include <functional>
#include <vector>

class QActionGroup;

namespace espalier::editor {

enum class Workspace : std::uint8_t { Tree, Balance, Spells, Translations };

/// The middle of the window, which shows one way of working at a time. A page is made when it is first needed.
class Workspaces : public QStackedWidget {
    Q_OBJECT

public:
    using PageMaker = std::function<QWidget*(Workspace)>;

    explicit Workspaces(PageMaker makePage, QWidget* parent = nullptr);

    /// One for each workspace, in order; that of the current one is checked.
    QList<QAction*> switches() const;

    Workspace current() const { return m_current; }
    QWidget* page(Workspace workspace);
    void switchTo(Workspace workspace);
    /// Also gives it the focus.
    void enter(Workspace workspace);

Q_SIGNALS:
    void switched(espalier::editor::Workspace workspace);

private:
    void addSwitch(Workspace workspace, const char* name, const QString& text);

    PageMaker m_makePage;
    QActionGroup* m_switches;
    std::vector<QWidget*> m_pages;
    Workspace m_current = Workspace::Tree;
};

} // namespace espalier::editor
