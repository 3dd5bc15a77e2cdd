#include "qml/shared/tree/poster.h"

#include "model/content/links/link_graph.h"
#include "qml/shared/surface/svg_writer.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/link_painter.h"
#include "qml/shared/tree/skill_painter.h"
#include "qml/shared/tree/tier_bands.h"

#include <QBuffer>
#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace espalier::painting {
namespace {

constexpr qreal posterMargin = 36;
constexpr qreal posterHeading = 56;
constexpr qreal mostPngSide = 32'000;
constexpr qreal mostPngPixels = 64e6;

/// Whether some skill has words beside its frame.
bool hasWideMarks(const TreeScene& scene)
{
    return std::ranges::any_of(scene.entries(), [&content = scene.content()](int skill) {
        return !content.skills[skill].cost.byPool.empty() || !content.links->tagCountsOf(skill).empty();
    });
}

/// The part of the scene that the poster shows.
QRectF panelOf(const TreeScene& scene)
{
    const QRectF bounds = scene.bounds();
    const qreal side = posterMargin + std::max(hasWideMarks(scene) ? cardSize.width() : 0.0,
                                               std::round((3 * cardSize.width() - bounds.width()) / 2));
    return bounds.adjusted(-side, -posterMargin - posterHeading, side,
                           posterMargin + (scene.hasMarkedLinks() ? posterMargin : 0));
}

QSizeF posterSize(std::span<const TreeScene> scenes)
{
    QSizeF size(0, 0);
    for (const TreeScene& scene : scenes)
        size = {size.width() + panelOf(scene).width(), std::max(size.height(), panelOf(scene).height())};
    return size.expandedTo({posterMargin, posterMargin});
}

/// An SVG also holds the whole name of what is painted.
void paintTitled(QPainter& painter, std::string_view name, const std::function<void()>& paint)
{
    if (SvgWriter* svg = SvgWriter::of(painter))
        svg->group(wholeLine(name), paint);
    else
        paint();
}

void paintSkills(QPainter& painter, const TreeScene& scene, const Theme& theme)
{
    SkillPainter skills(painter, scene, theme);
    for (int i = 0; i < scene.count(); ++i)
        paintTitled(painter, scene.skill(i).name, [&] { skills.paintForPlayers(i, scene.rect(i).topLeft()); });
}

void paintPanel(QPainter& painter, const TreeScene& scene, const Theme& theme)
{
    const QRectF panel = panelOf(scene);
    const QFont font = fontOf(22, true);
    const QString name = oneLine(scene.discipline().name);
    paintTitled(painter, scene.discipline().name, [&] {
        paintCentred(painter, {panel.center().x(), panel.top() + posterMargin},
                     QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, panel.width() - posterMargin), font,
                     theme.text);
    });
    const qreal inset = posterMargin / 2;
    QRectF banded = panel.adjusted(inset, 0, -inset, 0);
    if (isSideways(scene.direction()))
        banded.setCoords(panel.left(), scene.bounds().top(), panel.right(), scene.bounds().bottom() + posterMargin);
    paintTierBands(painter, scene, banded, theme);
    paintLinks(painter, scene, scene.inkIn(panel), panel, theme);
    paintExclusions(painter, scene, panel, theme);
    if (scene.hasMarkedLinks())
        paintLinkLegend(painter, scene, {panel.left() + posterMargin, panel.bottom() - 0.75 * posterMargin}, theme);
    paintSkills(painter, scene, theme);
    paintLinkNotes(painter, scene, panel, theme);
}

void paintPoster(QPaintDevice& device, std::span<const TreeScene> scenes, const Theme& theme, qreal scale)
{
    QPainter painter(&device);
    painter.fillRect(0, 0, device.width(), device.height(), theme.background);
    qreal left = 0;
    for (const TreeScene& scene : scenes) {
        const QRectF panel = panelOf(scene);
        painter.setTransform(QTransform::fromScale(scale, scale).translate(left - panel.left(), -panel.top()));
        paintPanel(painter, scene, theme);
        left += panel.width();
    }
}

qreal largestScaleOf(QSizeF size, qreal mostPixels)
{
    return std::min(mostPngSide / std::max(size.width(), size.height()),
                    std::sqrt(mostPixels / (size.width() * size.height())));
}

/// Null if there is not enough memory.
QImage posterImage(std::span<const TreeScene> scenes, const Theme& theme, qreal scale)
{
    QImage image((posterSize(scenes) * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    if (!image.isNull())
        paintPoster(image, scenes, theme, scale);
    return image;
}

} // namespace

Result<QByteArray> posterAsSvg(std::span<const TreeScene> scenes, const Theme& theme)
{
    int skills = 0;
    for (const TreeScene& scene : scenes)
        skills += scene.count();
    if (skills > mostPosterSkills)
        return fail("an SVG holds at most " + std::to_string(mostPosterSkills) + " skills, and this would have " +
                    std::to_string(skills));
    SvgWriter svg(posterSize(scenes).toSize(), QStringLiteral("Skill trees"));
    paintPoster(svg, scenes, theme, 1);
    return svg.document();
}

Result<QByteArray> posterAsPng(std::span<const TreeScene> scenes, const Theme& theme, qreal scale)
{
    const QSizeF size = posterSize(scenes);
    const qreal largest = largestScaleOf(size, mostPngPixels);
    if (largest < scale && detailAt(largest) < Detail::Name)
        return fail("at " + std::to_string(qRound64(size.width())) + " by " + std::to_string(qRound64(size.height())) +
                    " pixels the drawing is too large for a PNG; write an SVG instead");
    const QImage image = posterImage(scenes, theme, std::min(scale, largest));
    if (image.isNull())
        return fail("there is not enough memory for the image");
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        return fail("the image could not be encoded");
    return buffer.data();
}

QImage posterPreview(std::span<const TreeScene> scenes, const Theme& theme)
{
    constexpr qreal mostPixels = 12e6;
    return posterImage(scenes, theme, std::min(1.0, largestScaleOf(posterSize(scenes), mostPixels)));
}

} // namespace espalier::painting
