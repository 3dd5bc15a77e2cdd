#pragma once

#include "model/bridges/csv/conditions/condition_reader.h"
#include "model/bridges/csv/sheet_numbers.h"
#include "model/bridges/csv/sheet_report.h"

namespace espalier::bridges {

/// Reads the cells of each row into a skill's fields, all but its id, discipline and tier.
class RowFields {
public:
    RowFields(const Sheet& sheet, const SkillIndex& index, const KnownEntries& known, SheetReport& report);

    /// A faulty cell is reported and left out.
    content::Value read(int row);
    /// Of the rows read so far.
    void addNotes();
    /// All that the sheet has a say in: its columns, and what its rows gave beyond those, such as `needs.level`.
    std::vector<std::string> paths() const;

private:
    using Value = content::Value;

    Result<Value> withCell(const Value& fields, int row, std::size_t at);
    Result<Value> withData(const Value& fields, std::size_t at, const std::string& key, const std::string& cell);
    Result<Value> withPrerequisites(const Value& fields, int row, std::size_t at);
    Value withConditions(Value fields, int row, const SheetConditions& conditions);
    Result<Value> readField(int row, std::size_t at, const Value& earlier) const;
    Result<Value> readSkills(int row, const std::string& cell, const Value& earlier) const;

    const Sheet& m_sheet;
    const SkillIndex& m_index;
    SheetReport& m_report;
    ConditionReader m_conditions;
    std::vector<NumberStyle> m_styles; ///< by column
    bool m_mayChoose;                  ///< false if a column gives the ways in
    std::set<std::string> m_morePaths;
    std::set<std::string> m_counters;
    std::vector<std::string> m_choiceLines;
    std::set<std::string> m_seenUnread;
    std::vector<std::string> m_unread; ///< each with its first line
};

} // namespace espalier::bridges
