#include "editor/panels/cell_delegate.h"

#include "editor/models/cell.h"
#include "qml/painting/theme.h"

#include <QApplication>
#include <QPainter>

namespace espalier::editor {
namespace {

constexpr int tagMargin = 6;

QFont tagFont(const QStyleOptionViewItem& option)
{
    QFont font = option.font;
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

} // namespace

int CellDelegate::rowHeight(const QFontMetrics& metrics)
{
    return std::max(metrics.height() + 8, Cell::iconSide + 6);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString tag = index.data(Cell::tagRole).toString();
    if (tag.isEmpty()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }

    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QStyle* style = item.widget ? item.widget->style() : QApplication::style();
    const QRect room =
        style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).adjusted(tagMargin, 0, -tagMargin, 0);
    const QFontMetrics metrics(tagFont(option));
    const int spare =
        std::max(room.width() / 2, room.width() - item.fontMetrics.horizontalAdvance(item.text) - tagMargin);
    const QString shownTag = metrics.elidedText(tag, Qt::ElideRight, spare);
    item.text =
        item.fontMetrics.elidedText(item.text, Qt::ElideRight, room.width() - metrics.horizontalAdvance(shownTag));
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    painter->save();
    painter->setFont(tagFont(option));
    painter->setPen(option.state & QStyle::State_Selected ? option.palette.color(QPalette::HighlightedText)
                                                          : painting::Theme::of(option.palette).mutedText);
    painter->drawText(room, QStyle::visualAlignment(option.direction, Qt::AlignRight | Qt::AlignVCenter), shownTag);
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString tag = index.data(Cell::tagRole).toString();
    const int tagWidth = tag.isEmpty() ? 0 : QFontMetrics(tagFont(option)).horizontalAdvance(tag) + tagMargin;
    return {QStyledItemDelegate::sizeHint(option, index).width() + tagWidth + 2 * tagMargin,
            rowHeight(option.fontMetrics)};
}

} // namespace espalier::editor
