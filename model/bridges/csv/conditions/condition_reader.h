#pragma once

#include "model/bridges/csv/conditions/near_names.h"
#include "model/bridges/csv/rows/skill_index.h"

#include <set>

namespace espalier::bridges {

/// What a cell of prerequisites asks.
struct SheetConditions {
    std::vector<content::Value> all; ///< items of `requires`
    std::vector<content::Value> any; ///< items of `requires_any`
    std::map<std::string, int> needs;
    std::vector<std::string> unread; ///< what is not understood, or only in part, as it is written
};

/// Reads prerequisites as rule books write them: `Dex 13, Dodge or Parry, must be an elf.`
class ConditionReader {
public:
    ConditionReader(const Sheet& sheet, const SkillIndex& index, const KnownEntries& known);

    /// `A or B` is understood once, and only if `mayChoose`. Fails on what is nearly a skill's name, and on an id
    /// that no skill has.
    Result<SheetConditions> read(int row, std::string_view cell, bool mayChoose);

private:
    /// One phrase. It may be a link and yet say more than that.
    struct Meaning {
        content::Value link;
        std::optional<std::pair<std::string, int>> need;
        bool isWhole = true;
    };

    std::vector<std::string_view> clausesOf(std::string_view cell) const;
    std::vector<std::string_view> partsOf(std::string_view clause) const;
    Result<void> addClause(SheetConditions& conditions, int row, std::string_view clause, bool mayChoose);
    Result<void> addChoice(SheetConditions& conditions, int row, std::string_view clause, bool mayChoose);
    Result<Meaning> meaningOf(int row, std::string_view phrase);
    Result<Meaning> linkTo(int row, std::string_view skill, int rank, bool isWhole) const;
    std::string_view skillBeforeQualifier(std::string_view phrase) const;
    Result<void> refuseSlip(int row, std::string_view phrase);
    bool isOwnName(int row, std::string_view written) const;

    const Sheet& m_sheet;
    const SkillIndex& m_index;
    NearNames m_nearNames;
    std::set<std::string> m_idStems; ///< the `sk` of the id `SK 12`, by which `SK 99` is no threshold
    bool m_listsWordIds = false;     ///< whether cells name rows by ids that are words, so that a lone word is one too
};

} // namespace espalier::bridges
