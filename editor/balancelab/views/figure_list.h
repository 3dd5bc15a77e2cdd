#pragma once

#include <QTreeWidget>

#include <string>
#include <vector>

namespace espalier::editor {

/// Names, each with a figure at the right.
class FigureList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString figure;
        std::string skill; ///< the full id, if the row is a skill's
    };

    explicit FigureList(const QString& title, QWidget* parent = nullptr);

    /// Keeps the place to which the list is scrolled.
    void setRows(const std::vector<Row>& rows);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void skillChosen(const std::string& id);
};

} // namespace espalier::editor
