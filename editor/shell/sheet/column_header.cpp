#include "editor/shell/sheet/column_header.h"

#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/bridges/csv/columns/headings.h"

#include <QComboBox>

namespace espalier::editor {
namespace {

constexpr int columnBoxMargin = 4;

} // namespace

ColumnHeader::ColumnHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setDefaultAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTextElideMode(Qt::ElideRight);
    setDefaultSectionSize(20 * fontMetrics().averageCharWidth());
    setMinimumSectionSize(10 * fontMetrics().averageCharWidth());
    connect(this, &QHeaderView::sectionResized, this, &ColumnHeader::placeBoxes);
}

void ColumnHeader::showColumns(std::span<const bridges::SheetColumn> columns)
{
    while (m_boxes.size() > std::ssize(columns))
        delete m_boxes.takeLast();
    while (m_boxes.size() < std::ssize(columns))
        m_boxes << makeBox(static_cast<int>(m_boxes.size()));
    for (int at = 0; at < m_boxes.size(); ++at) {
        const bridges::SheetColumn& column = columns[at];
        const QString path = column.isLeftOut ? toQString(bridges::leftOutChoice)
                             : column.field   ? toQString(column.path())
                                              : QStringLiteral("data");
        QComboBox& box = *m_boxes[at];
        box.setCurrentIndex(box.findData(path));
        box.setAccessibleName(tr("Read %1 as").arg(toQString(column.heading)));
        box.setToolTip(plainToolTip(column.field ? fieldHelp(*column.field) : toQString(column.path())));
    }
    placeBoxes();
}

void ColumnHeader::placeBoxes()
{
    for (int at = 0; at < m_boxes.size(); ++at) {
        const int boxHeight = m_boxes[at]->sizeHint().height();
        m_boxes[at]->setGeometry(sectionViewportPosition(at) + columnBoxMargin, height() - boxHeight - columnBoxMargin,
                                 sectionSize(at) - 2 * columnBoxMargin, boxHeight);
    }
}

QSize ColumnHeader::sizeHint() const
{
    QSize size = QHeaderView::sizeHint();
    if (!m_boxes.isEmpty())
        size.setHeight(fontMetrics().height() + m_boxes.first()->sizeHint().height() + 3 * columnBoxMargin);
    return size;
}

void ColumnHeader::updateGeometries()
{
    QHeaderView::updateGeometries();
    placeBoxes();
}

QComboBox* ColumnHeader::makeBox(int column)
{
    auto* box = new QComboBox(viewport());
    box->addItem(tr("Game data"), QStringLiteral("data"));
    box->addItem(tr("Leave out"), toQString(bridges::leftOutChoice));
    box->insertSeparator(box->count());
    for (const content::Field& field : content::fieldsOf(content::Kind::Skill)) {
        if (field.type != content::FieldType::Data)
            box->addItem(fieldLabel(field.name), toQString(field.name));
        if (field.type == content::FieldType::Needs)
            box->addItem(tr("Level needed"), QStringLiteral("needs.level"));
    }
    box->setMaxVisibleItems(box->count());
    connect(box, &QComboBox::activated, this,
            [this, box, column] { Q_EMIT chosen(column, box->currentData().toString()); });
    box->show();
    return box;
}

} // namespace espalier::editor
