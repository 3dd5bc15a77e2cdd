#pragma once

#include "model/picture/picture.h"
#include "model/progress/progress.h"
#include "model/stats/replay.h"
#include "model/stats/sheet.h"

#include <QObject>
#include <QUrl>

namespace espalier::qml {

class IconStore;

/// What both pages of the preview share: the content as it stands in the editor, and what its one player owns.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(QObject* parent = nullptr);

    void setContent(content::ContentPointer content, picture::Picture picture);
    /// Never null.
    const content::ContentPointer& content() const { return m_content; }
    const picture::Picture& picture() const { return m_picture; }

    /// Carried over to the present content when first asked for.
    const progress::Progress& progress() const;
    /// The stats of that progress. Valid until the content changes.
    const stats::Sheet& sheet() const;
    /// Changes the progress, and says so.
    void act(const std::function<void(progress::Progress&)>& change);
    /// Starts anew with only these supplies, and takes what the rules allow.
    std::vector<stats::Refusal> load(std::span<const content::Take> takes, std::span<const content::Supply> supplies);

    void setLanguage(const std::string& language);
    const std::string& language() const { return m_language; }
    QString nameOf(const content::Entry& entry) const;

    /// For an Image's `source`; empty if the entry has no usable icon.
    QUrl iconOf(const content::Entry& entry) const;
    const std::shared_ptr<IconStore>& icons() const { return m_icons; }

Q_SIGNALS:
    /// Comes on every edit, also for a hidden page, which should only note it. The progress may differ too.
    void contentChanged();
    void progressChanged();

private:
    content::ContentPointer m_content;
    picture::Picture m_picture;
    mutable progress::Progress m_progress;
    mutable std::optional<stats::Sheet> m_sheet;
    std::string m_language;
    std::shared_ptr<IconStore> m_icons;
};

} // namespace espalier::qml
