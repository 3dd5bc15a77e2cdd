#include "editor/balancelab/views/report_words.h"

#include "editor/models/plain_text.h"
#include "model/stats/stat_text.h"

#include <QStringList>

#include <set>

namespace espalier::editor {

QString ReportWords::statName() const
{
    return toQString(m_report.stat().name).simplified();
}

QString ReportWords::skillName(int skill) const
{
    return m_names.of(content::Kind::Skill, skill).simplified();
}

QString ReportWords::value(double value) const
{
    return toQString(stats::valueText(m_report.stat(), value));
}

QString ReportWords::change(double change) const
{
    return change == 0 ? value(0) : toQString(stats::changeText(m_report.stat(), change));
}

QString ReportWords::worth(const LabReport::Worth& worth) const
{
    return worth.isProved ? change(worth.amount) : tr("≈ %1").arg(change(worth.amount));
}

QString ReportWords::finding(const balance::SkillStudy::Finding& finding) const
{
    if (!finding.value)
        return finding.isProved ? tr("no build") : QString();
    return finding.isProved ? value(*finding.value) : tr("≥ %1").arg(value(*finding.value));
}

QString ReportWords::certainty(const balance::BestBuild& build) const
{
    if (build.isProved)
        return tr("Proved the best.");
    return build.bound ? tr("Not proved. No build is above %1.").arg(value(*build.bound)) : tr("Not proved.");
}

std::vector<ReportWords::Taken> ReportWords::skillsOf(const balance::BestBuild& build) const
{
    const progress::Progress player = m_report.playerWith(build);
    std::vector<Taken> skills;
    std::set<int> listed;
    for (const content::Take& take : m_report.allTakesOf(build)) {
        if (!listed.insert(take.skill).second)
            continue;
        QString name = skillName(take.skill);
        if (const int option = player.optionOf(take.skill); option != content::none) {
            const content::Option& picked = m_report.content().skills[take.skill].options[option];
            name = tr("%1 (%2)").arg(name, toQString(picked.name).simplified());
        }
        skills.push_back({take.skill, name, player.rankOf(take.skill)});
    }
    return skills;
}

QString ReportWords::point(int index) const
{
    constexpr int mostNamed = 40;
    const balance::BestBuild& build = m_report.curve.points[index].best;
    const std::vector<Taken> skills = skillsOf(build);
    QStringList names;
    for (const Taken& taken : skills) {
        if (names.size() == mostNamed) {
            names.append(tr("and %1 more").arg(skills.size() - mostNamed));
            break;
        }
        names.append(taken.rank > 1 ? tr("%1 ×%2").arg(taken.name, QString::number(taken.rank)) : taken.name);
    }
    QStringList lines{tr("%1: %2, with %4 limited to %3")
                          .arg(statName(), value(build.value.value_or(0)), QString::number(m_report.spentAt(index)),
                               toQString(m_report.setup.chartedPool)),
                      certainty(build)};
    if (!names.isEmpty())
        lines.append(names.join(tr(", ")));
    return lines.join(u'\n');
}

} // namespace espalier::editor
