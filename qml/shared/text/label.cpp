#include "qml/shared/text/label.h"

#include "qml/shared/thread_cache.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <numeric>

namespace espalier::painting {
namespace {

constexpr qreal smallestUnbrokenScale = 0.92;
constexpr qreal smallestNameScale = 0.72;

/// The halves of a name that are most alike in width, or the whole if it has no place to break.
QStringList halvesOf(const QString& name, const QFontMetricsF& metrics)
{
    const qreal whole = metrics.horizontalAdvance(name);
    QStringList best{name};
    qreal bestWidth = whole;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, name);
    for (auto at = breaks.toNextBoundary(); at > 0 && at < name.size(); at = breaks.toNextBoundary()) {
        const qreal first = metrics.horizontalAdvance(name.left(at));
        if (const qreal width = std::max(first, whole - first); width < bestWidth) {
            bestWidth = width;
            best = {name.left(at).trimmed(), name.mid(at)};
        }
        if (first > whole / 2)
            break;
    }
    return best;
}

qreal widestOf(const QStringList& lines, const QFontMetricsF& metrics)
{
    qreal width = 0;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    return width;
}

/// As much of a name as fits on two lines.
QStringList cutToFit(const QString& name, const QList<qsizetype>& differences, const QFontMetricsF& metrics, int width)
{
    const auto linesAt = [&](qsizetype reach) { return halvesOf(abridged(name, differences, reach), metrics); };
    qsizetype fits = 0;
    for (qsizetype tooFar = name.size(); fits + 1 < tooFar;) {
        const qsizetype reach = std::midpoint(fits, tooFar);
        (widestOf(linesAt(reach), metrics) <= width ? fits : tooFar) = reach;
    }
    QStringList lines = linesAt(fits);
    for (QString& line : lines)
        line = metrics.elidedText(line, Qt::ElideMiddle, width);
    return lines;
}

Label fitLabel(const QString& name, int pixels, int width, const QList<qsizetype>& differences)
{
    const QFontMetricsF metrics(fontOf(pixels));
    const qreal whole = metrics.horizontalAdvance(name);
    if (whole <= width)
        return {{name}, pixels, whole};

    QStringList lines = whole * smallestUnbrokenScale <= width ? QStringList{name} : halvesOf(name, metrics);
    const qreal scale = std::clamp(width / widestOf(lines, metrics), smallestNameScale, 1.0);
    pixels = std::max(static_cast<int>(pixels * scale), qRound(pixels * smallestNameScale));
    const QFontMetricsF smaller(fontOf(pixels));
    const bool isCut = widestOf(lines, smaller) > width + 2;
    if (isCut)
        lines = cutToFit(name, differences, smaller, width + 2);
    return {lines, pixels, widestOf(lines, smaller), isCut};
}

Label cachedLabel(const QString& name, int pixels, int width, const QList<qsizetype>& differences)
{
    static ThreadCache<std::pair<QString, QList<qsizetype>>, Label> caches(4'000);
    auto& cache = caches.local();
    const std::pair key(name, QList<qsizetype>{pixels, width} + differences);
    if (const Label* known = cache.object(key))
        return *known;
    Label label = fitLabel(name, pixels, width, differences);
    cache.insert(key, new Label(label));
    return label;
}

} // namespace

QFont fontOf(int pixels, bool bold)
{
    static QThreadStorage<QHash<std::pair<int, bool>, QFont>> fontsByThread;
    auto& fonts = fontsByThread.localData();
    const auto known = fonts.constFind({pixels, bold});
    if (known != fonts.cend())
        return *known;
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return *fonts.insert({pixels, bold}, font);
}

QString wholeLine(std::string_view text)
{
    QString line = QString::fromUtf8(QByteArrayView(text));
    std::ranges::replace_if(
        line, [](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); },
        QChar(u' '));
    return line.simplified();
}

QString oneLine(std::string_view text)
{
    constexpr std::size_t startBytes = 200;
    constexpr std::size_t endBytes = 40;
    if (text.size() <= startBytes + endBytes)
        return wholeLine(text);
    QString line = wholeLine(text.substr(0, startBytes)) + u'…' + wholeLine(text.substr(text.size() - endBytes));
    // A cut may fall inside a character.
    return line.remove(QChar::ReplacementCharacter);
}

QString initialsOf(const QString& name, int most)
{
    QString initials;
    bool inWord = false;
    for (const char32_t letter : name.toUcs4()) {
        const bool isLetter = QChar::isLetterOrNumber(letter);
        if (isLetter && !inWord && most-- > 0)
            initials += QString::fromUcs4(&letter, 1).toUpper();
        inWord = isLetter || letter == U'\'' || letter == U'’' || QChar::isMark(letter);
    }
    return initials;
}

void paintCentred(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& color)
{
    // Capitals are about 0.72 of a font's size high.
    const QPointF toBaseline(-QFontMetricsF(font).horizontalAdvance(text) / 2, font.pixelSize() * 0.36);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(centre + toBaseline, text);
}

Label Label::fit(const QString& name, int pixels, int width, const std::function<const NameSet&()>& others)
{
    const Label label = cachedLabel(name, pixels, width, {});
    return label.isCut && others ? cachedLabel(name, pixels, width, others().differencesOf(name)) : label;
}

QRectF Label::bounds() const
{
    const qreal height = lineHeight() * (static_cast<qreal>(lines.size()) + 0.5);
    return {-width / 2 - 2, -height / 2, width + 4, height};
}

void Label::paint(QPainter& painter, const QColor& color) const
{
    qreal y = -lineHeight() * static_cast<qreal>(lines.size() - 1) / 2;
    for (const QString& line : lines) {
        paintCentred(painter, {0, y}, line, fontOf(pixels), color);
        y += lineHeight();
    }
}

} // namespace espalier::painting
