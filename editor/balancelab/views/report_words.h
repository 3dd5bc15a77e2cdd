#pragma once

#include "editor/balancelab/search/lab_report.h"
#include "editor/models/fields/entry_names.h"

#include <QCoreApplication>

namespace espalier::editor {

/// What a report says, in plain text.
class ReportWords {
    Q_DECLARE_TR_FUNCTIONS(ReportWords)

public:
    /// A skill of a build, with all its ranks.
    struct Taken {
        int skill = content::none;
        QString name; ///< with its option
        int rank = 0;
    };

    explicit ReportWords(const LabReport& report) : m_report(report), m_names(report.content(), report.stat().place.mod)
    {
    }

    QString statName() const;
    QString skillName(int skill) const;
    QString value(double value) const;
    QString change(double change) const;
    /// With `≈` unless it is proved.
    QString worth(const LabReport::Worth& worth) const;
    /// With `≥` unless it is proved.
    QString finding(const balance::SkillStudy::Finding& finding) const;
    /// Whether it is proved, or else its bound.
    QString certainty(const balance::BestBuild& build) const;
    /// In the order of their first ranks.
    std::vector<Taken> skillsOf(const balance::BestBuild& build) const;
    /// Several lines on a point of the curve and its build.
    QString point(int index) const;

private:
    const LabReport& m_report;
    EntryNames m_names;
};

} // namespace espalier::editor
