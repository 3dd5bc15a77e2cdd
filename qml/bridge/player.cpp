#include "qml/bridge/player.h"

#include "model/progress/saved_progress.h"
#include "qml/bridge/icon_provider.h"

namespace espalier::qml {

Player::Player(QObject* parent)
    : QObject(parent), m_content(std::make_shared<const content::Content>(content::merge({}))), m_progress(m_content),
      m_icons(std::make_shared<IconStore>())
{
}

void Player::setContent(content::ContentPointer content, picture::Picture picture)
{
    m_sheet.reset();
    m_content = std::move(content);
    m_picture = std::move(picture);
    Q_EMIT contentChanged();
}

const progress::Progress& Player::progress() const
{
    if (&m_progress.content() != m_content.get())
        m_progress = progress::carryOver(m_progress, m_content);
    return m_progress;
}

const stats::Sheet& Player::sheet() const
{
    if (!m_sheet)
        m_sheet.emplace(*m_content);
    m_sheet->follow(progress());
    return *m_sheet;
}

void Player::act(const std::function<void(progress::Progress&)>& change)
{
    progress();
    change(m_progress);
    Q_EMIT progressChanged();
}

std::vector<stats::Refusal> Player::load(std::span<const content::Take> takes,
                                         std::span<const content::Supply> supplies)
{
    std::vector<stats::Refusal> refusals;
    act([&](progress::Progress& progress) {
        progress = progress::Progress(m_content);
        for (const auto& [name, amount] : supplies)
            progress.supply(name, amount);
        refusals = stats::takeAll(progress, takes);
    });
    return refusals;
}

void Player::setLanguage(const std::string& language)
{
    if (std::exchange(m_language, language) != language)
        Q_EMIT contentChanged();
}

QString Player::nameOf(const content::Entry& entry) const
{
    return QString::fromStdString(entry.nameIn(m_language));
}

QUrl Player::iconOf(const content::Entry& entry) const
{
    return m_icons->urlOf(m_content->bytesOf(entry.icon));
}

} // namespace espalier::qml
