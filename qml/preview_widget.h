#pragma once

#include "qml/bridge/preview.h"

#include <QQuickWidget>

namespace espalier::qml {

/// The skill menu and the spellbar as a player gets them. It does no work while it is hidden, and loads its QML only
/// after its window has been drawn once.
class PreviewWidget : public QQuickWidget {
    Q_OBJECT

public:
    explicit PreviewWidget(QWidget* parent = nullptr);
    ~PreviewWidget() override;

    /// Cheap enough to call on every edit. The picture must be of this content.
    void setContent(content::ContentPointer content, picture::Picture picture);
    /// The tab that the skill menu shows, by full id.
    void setDiscipline(const std::string& id);
    /// Empty for the mods' own texts.
    void setLanguage(const std::string& language);
    void showPage(Preview::Page page);
    /// Starts the player anew with these supplies and takes, each `skill` or `skill/option`, and shows the skill menu.
    /// An unknown take changes nothing. A refused one is left out, and the first such is the error.
    Result<void> loadBuild(std::span<const std::string> takes, std::span<const content::Supply> supplies);

    Preview& preview() { return m_preview; }

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void load();
    void enterByTab(Qt::FocusReason reason);

    Preview m_preview;
};

} // namespace espalier::qml
