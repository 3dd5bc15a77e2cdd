#include "editor/models/fields/candidate_model.h"

#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/text.h"
#include "model/edit/fields/form_edits.h"
#include "model/progress/rulebook.h"

#include <algorithm>
#include <set>

namespace espalier::editor {
namespace {

using content::FieldType;
using content::Kind;

void appendEntries(std::vector<Candidate>& candidates, const FieldContext& context, Kind kind)
{
    std::ranges::move(entryCandidates(context, kind), std::back_inserter(candidates));
}

std::vector<Candidate> prerequisiteCandidates(const FieldContext& context)
{
    std::vector<Candidate> candidates = entryCandidates(context, Kind::Skill);
    if (context.field->name != "requires")
        return candidates;
    for (Candidate& tag : entryCandidates(context, Kind::Tag)) {
        tag.text.prepend(QLatin1Char(tagSign));
        tag.cell.text = CandidateModel::tr("Tagged %1").arg(tag.cell.text);
        candidates.push_back(std::move(tag));
    }
    return candidates;
}

/// A choice node is there once for each option.
std::vector<Candidate> takeCandidates(const FieldContext& context)
{
    std::vector<Candidate> candidates;
    auto skill = context.content->skills.begin();
    for (const Candidate& plain : entryCandidates(context, Kind::Skill)) {
        candidates.push_back(plain);
        for (const content::Option& option : skill++->options) {
            Candidate& choice = candidates.emplace_back(plain);
            choice.text += u'/' + toQString(option.id);
            choice.cell.text = CandidateModel::tr("%1: %2").arg(plain.cell.text, toQString(option.name).simplified());
            choice.cell.tag = choice.text;
        }
    }
    return candidates;
}

std::vector<Candidate> wordCandidates(const auto& words)
{
    std::vector<Candidate> candidates;
    for (const std::string& word : words) {
        if (!word.empty())
            candidates.push_back({toQString(word), {.text = toQString(word)}});
    }
    return candidates;
}

std::vector<Candidate> tierCandidates(const FieldContext& context)
{
    std::vector<Candidate> candidates;
    const int discipline = context.content->skills[context.slot.entries.front()].discipline;
    if (discipline != content::none) {
        for (const content::Tier& tier : context.content->disciplines[discipline].tiers)
            candidates.push_back({toQString(tier.id), {.text = toQString(tier.name.empty() ? tier.id : tier.name)}});
    }
    return candidates;
}

/// For `needs`, or with the pools for what a player has.
std::set<std::string> counterWords(const FieldContext& context)
{
    const progress::Rulebook rules(*context.content);
    std::set<std::string> words(rules.counters().begin(), rules.counters().end());
    words.insert("level");
    if (context.field->name == "have")
        words.insert(rules.pools().begin(), rules.pools().end());
    return words;
}

std::set<std::string> castModesOf(const content::Content& content)
{
    std::set<std::string> modes{std::string(content::mainModeWord)};
    for (const content::CastMode& mode : content.spellbar.modes)
        modes.insert(mode.id);
    for (const content::Spell& spell : content.spells)
        modes.insert(spell.modes.begin(), spell.modes.end());
    return modes;
}

} // namespace

std::vector<Candidate> entryCandidates(const FieldContext& context, Kind kind)
{
    const content::Content& content = *context.content;
    const EntryNames names(content, context.editedMod);
    const bool single = context.slot.kind == kind && context.slot.entries.size() == 1;
    std::vector<Candidate> candidates;
    for (int index = 0; index < content.count(kind); ++index) {
        if (single && index == context.slot.entries.front())
            continue;
        Cell cell = entryCell(content, kind, index);
        cell.tag = toQString(names.bareId(content.entry(kind, index).id));
        candidates.push_back({cell.tag, cell});
    }
    return candidates;
}

std::vector<Candidate> candidatesFor(const FieldContext& context)
{
    const content::Field& field = *context.field;
    if (field.name == "mode")
        return wordCandidates(castModesOf(*context.content));
    std::vector<Candidate> candidates;
    for (const std::string_view choice : field.choices)
        candidates.push_back({toQString(choice), {.text = keywordLabel(choice)}});

    switch (field.type) {
    case FieldType::Reference:
    case FieldType::References:
    case FieldType::Effects:
    case FieldType::Expectations:
        appendEntries(candidates, context, field.refers);
        break;
    case FieldType::Prerequisites:
        return prerequisiteCandidates(context);
    case FieldType::Takes:
        return takeCandidates(context);
    case FieldType::Options:
    case FieldType::Unlocks:
        appendEntries(candidates, context, Kind::Spell);
        [[fallthrough]];
    case FieldType::Parts:
        appendEntries(candidates, context, Kind::Element);
        break;
    case FieldType::Dependencies:
        appendEntries(candidates, context, Kind::Mod);
        break;
    case FieldType::Tier:
        return tierCandidates(context);
    case FieldType::Cost:
        return wordCandidates(progress::Rulebook(*context.content).pools());
    case FieldType::Needs:
        return wordCandidates(counterWords(context));
    case FieldType::Word: {
        std::set<std::string> words;
        for (int entry = 0; entry < context.content->count(context.slot.kind); ++entry)
            words.insert(content::fieldValue(*context.content, context.slot.kind, entry, field.name).text());
        return wordCandidates(words);
    }
    default:
        break;
    }
    return candidates;
}

CandidateModel::CandidateModel(std::vector<Candidate> candidates, QObject* parent)
    : QAbstractListModel(parent), m_candidates(std::move(candidates))
{
}

QString CandidateModel::spelling(const QString& typed) const
{
    const auto same = [&](const QString& text) { return text.compare(typed, Qt::CaseInsensitive) == 0; };
    if (const auto found = std::ranges::find_if(m_candidates, same, &Candidate::text); found != m_candidates.end())
        return found->text;
    const auto sameLabel = [&](const Candidate& candidate) { return same(candidate.cell.text); };
    if (std::ranges::count_if(m_candidates, sameLabel) != 1)
        return {};
    return std::ranges::find_if(m_candidates, sameLabel)->text;
}

QString CandidateModel::wording(const QString& text) const
{
    const auto found = std::ranges::find(m_candidates, text, &Candidate::text);
    // Only an entry has its id as a tag. A comma would part the name in two.
    const bool isPlain = found != m_candidates.end() && !found->cell.tag.isEmpty() && !found->cell.text.isEmpty() &&
                         !found->cell.text.contains(u',');
    return isPlain && spelling(found->cell.text) == text ? found->cell.text : text;
}

void CandidateModel::offerToCreate(QString name)
{
    if (!m_creatable)
        return;
    if (std::exchange(m_hasOffer, false)) {
        beginRemoveRows({}, rowCount() - 1, rowCount() - 1);
        m_candidates.pop_back();
        endRemoveRows();
    }
    if (name.startsWith(QLatin1Char(edit::newEntrySign)))
        name = name.mid(1).trimmed();
    if (name.isEmpty() || !spelling(name).isNull())
        return;
    beginInsertRows({}, rowCount(), rowCount());
    m_candidates.push_back({QLatin1Char(edit::newEntrySign) + name,
                            {.text = tr("Create the %1 “%2”").arg(toQString(content::nameOf(*m_creatable)), name),
                             .tone = Cell::Tone::Borrowed}});
    m_hasOffer = true;
    endInsertRows();
}

int CandidateModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_candidates.size());
}

QVariant CandidateModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Candidate& candidate = m_candidates[index.row()];
    if (role == Qt::EditRole)
        return candidate.cell.text + u' ' + candidate.text;
    if (role == WordingRole)
        return wording(candidate.text);
    return role == TextRole ? candidate.text : candidate.cell.data(role);
}

} // namespace espalier::editor
