#include "editor/shell/style/appearance.h"

#include "editor/shell/style/flat_style.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace espalier::editor {
namespace {

constexpr QLatin1String appearanceKey("appearance");

struct Swatch {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

constexpr auto swatches = std::to_array<Swatch>({
    {QPalette::Window, 0xf1f2f5, 0x262a32},      {QPalette::WindowText, 0x1d2129, 0xe4e7ec},
    {QPalette::Base, 0xffffff, 0x1d2027},        {QPalette::AlternateBase, 0xf6f7f9, 0x22262e},
    {QPalette::Text, 0x1d2129, 0xe4e7ec},        {QPalette::PlaceholderText, 0x646b78, 0x99a1af},
    {QPalette::Button, 0xf8f9fb, 0x343a45},      {QPalette::ButtonText, 0x1d2129, 0xe4e7ec},
    {QPalette::BrightText, 0xffffff, 0xffffff},  {QPalette::Light, 0xffffff, 0x4a5160},
    {QPalette::Midlight, 0xe4e7ec, 0x343a45},    {QPalette::Mid, 0xcfd3db, 0x434a57},
    {QPalette::Dark, 0xa5abb7, 0x15171c},        {QPalette::Shadow, 0x6b7280, 0x0b0c0f},
    {QPalette::Highlight, 0x0b6bb5, 0x2f74b8},   {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::Link, 0x0b6bb5, 0x6fb8f2},        {QPalette::LinkVisited, 0x0b6bb5, 0x6fb8f2},
    {QPalette::ToolTipBase, 0xffffff, 0x343a45}, {QPalette::ToolTipText, 0x1d2129, 0xe4e7ec},
});

QPalette makePalette(bool dark)
{
    QPalette palette;
    for (const Swatch& swatch : swatches)
        palette.setColor(swatch.role, QColor(dark ? swatch.dark : swatch.light));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x6b7280 : 0x9ea4b0));
    return palette;
}

/// The first call must come before the palette is replaced.
bool desktopIsDark()
{
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

void applyPalette(Appearance chosen)
{
    const QPalette palette = makePalette(chosen == Appearance::System ? desktopIsDark() : chosen == Appearance::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

void installAppearance()
{
    // Wine names its interface font by this alias, which Qt does not resolve.
    QFont::insertSubstitutions(QStringLiteral("MS Shell Dlg"),
                               {QStringLiteral("Tahoma"), QStringLiteral("DejaVu Sans")});
    desktopIsDark();
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    applyPalette(appearance());
}

Appearance appearance()
{
    const int stored = QSettings().value(appearanceKey).toInt();
    return static_cast<Appearance>(std::clamp(stored, 0, static_cast<int>(Appearance::Dark)));
}

void setAppearance(Appearance chosen)
{
    QSettings().setValue(appearanceKey, static_cast<int>(chosen));
    applyPalette(chosen);
}

} // namespace espalier::editor
