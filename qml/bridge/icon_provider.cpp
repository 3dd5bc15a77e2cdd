#include "qml/bridge/icon_provider.h"

#include <algorithm>

namespace espalier::qml {

QUrl IconStore::urlOf(const painting::IconBytes& bytes)
{
    if (!bytes)
        return {};
    const QMutexLocker lock(&m_mutex);
    const auto [entry, isNew] = m_numbers.try_emplace(bytes, static_cast<int>(m_icons.size()));
    if (isNew)
        m_icons.emplace_back(bytes);
    return {QStringLiteral("image://%1/%2").arg(IconProvider::name()).arg(entry->second)};
}

painting::IconBytes IconStore::bytesOf(int number) const
{
    const QMutexLocker lock(&m_mutex);
    return number >= 0 && number < std::ssize(m_icons) ? m_icons[number].lock() : nullptr;
}

IconProvider::IconProvider(std::shared_ptr<const IconStore> store)
    : QQuickImageProvider(QQuickImageProvider::Image), m_store(std::move(store))
{
}

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    constexpr int usualSide = 128;
    constexpr int largestSide = 512;
    const int asked = std::max(requestedSize.width(), requestedSize.height());
    QImage image = painting::iconOrPlaceholder(m_store->bytesOf(id.toInt()), QStringLiteral("?"),
                                               asked > 0 ? std::min(asked, largestSide) : usualSide);
    if (size)
        *size = image.size();
    return image;
}

} // namespace espalier::qml
