#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"
#include "tests/editor/models/sample_mods.h"
#include "tests/support/documents.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QUndoStack>

/// A user's hands and eyes. Input goes in at the window, as it does from the window system.
namespace espalier::test {

void showPanel(QWidget& panel);

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void typeText(const QString& text);
/// Types and presses Enter.
void enter(const QString& text);
void click(QWidget& widget, QPoint position = {}, Qt::KeyboardModifiers modifiers = {});
void click(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {});
/// Whether the widget took it.
bool dropFile(QWidget& widget, QPoint position, const QString& path);
/// By its accessible name.
void clickInPopup(const QString& name);
/// From the open menu.
void chooseMenuItem(const QString& text);

/// The first cell of a column, at any depth, that shows this text.
QModelIndex cellShowing(const QAbstractItemView& view, const QString& text, int column = 0);
QStringList columnTexts(const QAbstractItemView& view, int column, const QModelIndex& parent = {});

/// A field on one line, as YAML. The id is bare, unless two mods have it.
QString fieldOf(const editor::Document& document, content::Kind kind, std::string_view id, std::string_view path);
QString skillField(const editor::Document& document, std::string_view id, std::string_view path);
/// The edited mod's first file.
QString textOf(const editor::Document& document);
QStringList selectedIds(editor::Document& document);

/// A shown panel over a document of its own.
template <typename PanelType, typename ViewType = QAbstractItemView>
struct Bench {
    explicit Bench(std::initializer_list<std::string> mods = {harbourMod}) : owner(documentOf(mods))
    {
        QObject::connect(&document, &editor::Document::editRefused, &panel,
                         [this](const QString& reason) { refusals << reason; });
        showPanel(panel);
    }

    std::unique_ptr<editor::Document> owner;
    editor::Document& document = *owner;
    PanelType panel{document};
    ViewType& view = *static_cast<ViewType*>(panel.focusProxy());
    QStringList refusals;
};

inline constexpr char redSquare[] =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="#f00"/></svg>)";

} // namespace espalier::test
