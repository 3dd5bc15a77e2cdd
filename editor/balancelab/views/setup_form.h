#pragma once

#include "editor/balancelab/search/lab_setup.h"

#include <QScrollArea>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace espalier::editor {

class LabRunner;

/// The lab's question: a stat, what the player has, and a build to start from. It scrolls if there are many counters.
class SetupForm : public QScrollArea {
    Q_OBJECT

public:
    explicit SetupForm(LabRunner& runner, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    QComboBox* addChoice(const char* name, const QString& label, std::string LabChoices::* choice);
    void showSetup(const LabSetup& setup);
    void showAmounts(const std::vector<LabSetup::Supply>& supplies);
    void addAmount(const std::string& name);

    LabRunner& m_runner;
    QFormLayout* m_form;
    QComboBox* m_stat;
    QComboBox* m_build;
    QComboBox* m_chartedPool;
    std::vector<std::string> m_names;
    std::vector<QSpinBox*> m_amounts; // as m_names
};

} // namespace espalier::editor
