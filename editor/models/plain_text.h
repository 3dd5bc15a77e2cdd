#pragma once

#include <QString>

#include <string_view>

/// Users' text, made to show as typed. A QLabel needs `setTextFormat(Qt::PlainText)` instead.
namespace espalier::editor {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Qt would take a tooltip that looks like markup for markup. Line breaks are kept, and long lines wrap.
inline QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.left(longest) + QChar(u'…') : text;
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(shown.toHtmlEscaped());
}

/// For menus, tabs and buttons, where `&` marks a mnemonic.
inline QString plainCaption(QString text)
{
    return text.replace(u'&', QStringLiteral("&&")).simplified();
}

} // namespace espalier::editor
