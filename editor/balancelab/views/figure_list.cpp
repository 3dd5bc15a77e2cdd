#include "editor/balancelab/views/figure_list.h"

#include "editor/models/plain_text.h"

#include <QHeaderView>

namespace espalier::editor {

FigureList::FigureList(const QString& title, QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(title);
    setHeaderLabels({title, {}});
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    const auto choose = [this](const QTreeWidgetItem* item) {
        if (const QString skill = item->data(0, Qt::UserRole).toString(); !skill.isEmpty())
            Q_EMIT skillChosen(skill.toStdString());
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void FigureList::setRows(const std::vector<Row>& rows)
{
    const int count = static_cast<int>(rows.size());
    while (topLevelItemCount() > count)
        delete topLevelItem(topLevelItemCount() - 1);
    for (int index = 0; index < count; ++index) {
        const Row& row = rows[index];
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        if (item->text(0) != row.name)
            item->setSelected(false);
        item->setText(0, row.name);
        item->setToolTip(0, plainToolTip(row.name));
        item->setData(0, Qt::UserRole, toQString(row.skill));
        item->setText(1, row.figure);
        item->setData(1, Qt::TextAlignmentRole, (Qt::AlignRight | Qt::AlignVCenter).toInt());
    }
}

QSize FigureList::sizeHint() const
{
    return {11 * fontMetrics().height(), 8 * fontMetrics().height()};
}

QSize FigureList::minimumSizeHint() const
{
    return {4 * fontMetrics().height(), 2 * fontMetrics().height()};
}

} // namespace espalier::editor
