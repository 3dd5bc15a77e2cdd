#include "editor/models/translations_model.h"

#include "editor/document/document.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"
#include "model/edit/entry_edits.h"

#include <QLocale>

#include <algorithm>
#include <set>

namespace espalier::editor {
namespace {

/// Which text of its entry a row shows. Those of its tiers, options or cast modes follow, in their order.
enum TextPart : std::uint8_t { NamePart, DescriptionPart, FirstInnerPart };

constexpr int kindCount = static_cast<int>(content::allKinds.size());

// A row's type says both the entry's kind and the part.
KeyedModel::Row textRow(std::string key, content::Kind kind, int item, int part)
{
    return {.key = std::move(key), .type = part * kindCount + static_cast<int>(kind), .item = item};
}

content::Kind translatedKind(const KeyedModel::Row& row)
{
    return static_cast<content::Kind>(row.type % kindCount);
}

int translatedPart(const KeyedModel::Row& row)
{
    return row.type / kindCount;
}

int innerTextCount(const content::Content& content, content::Kind kind, int item)
{
    if (kind == content::Kind::Discipline)
        return static_cast<int>(content.disciplines[item].tiers.size());
    if (kind == content::Kind::Skill)
        return 2 * static_cast<int>(content.skills[item].options.size());
    return kind == content::Kind::Spellbar ? static_cast<int>(content.spellbar.modes.size()) : 0;
}

/// As in content::Translation.
std::string translatedField(const content::Content& content, content::Kind kind, int item, int part)
{
    const auto ownField = [](int ownPart) { return ownPart == NamePart ? "name" : "description"; };
    const int inner = part - FirstInnerPart;
    if (inner < 0)
        return ownField(part);
    if (kind == content::Kind::Skill)
        return content.skills[item].options[inner / 2].translatedField(ownField(inner % 2));
    return kind == content::Kind::Discipline ? content.disciplines[item].tiers[inner].translatedField()
                                             : content.spellbar.modes[inner].translatedField();
}

void addTextRows(std::vector<KeyedModel::Row>& rows, const content::Content& content, content::Kind kind, int item)
{
    const content::Entry& entry = content.entry(kind, item);
    const auto isTranslated = [&entry](std::string_view field) {
        return std::ranges::find(entry.translations, field, &content::Translation::field) != entry.translations.end();
    };
    // Players never see a rule's name unless it was given one.
    const bool isNamed = kind != content::Kind::Rule || entry.name != content::localPart(entry.id);
    for (int part = kind == content::Kind::Spellbar ? FirstInnerPart : NamePart;
         part < FirstInnerPart + innerTextCount(content, kind, item); ++part) {
        const std::string field = translatedField(content, kind, item, part);
        const std::string* original = originalText(content, kind, item, field);
        if (original && ((part == NamePart ? isNamed : !original->empty()) || isTranslated(field)))
            rows.push_back(textRow(part == NamePart ? entry.id : entry.id + ' ' + field, kind, item, part));
    }
}

QString textOrEmpty(const content::Translation* translation)
{
    return translation ? toQString(translation->text) : QString();
}

QString languageTitle(const QString& code)
{
    const QLocale::Language language = QLocale(code).language();
    return language == QLocale::C ? code : QStringLiteral("%1 (%2)").arg(QLocale::languageToString(language), code);
}

} // namespace

TranslationsModel::TranslationsModel(Document& document, QObject* parent) : SheetModel(document, parent)
{
    invalidate();
}

KeyedModel::Plan TranslationsModel::planFor(const content::Content& content)
{
    // No language's code has a space in it.
    Plan plan{.columns = {{"the entry", tr("Entry")}, {"the original", tr("Original")}}};
    std::set<std::string> languages(content.languages.begin(), content.languages.end());
    languages.insert(m_addedLanguages.begin(), m_addedLanguages.end());
    for (const std::string& language : languages)
        plan.columns.push_back({language, languageTitle(toQString(language))});

    for (const content::Kind kind : content::namedKinds) {
        for (int item = 0; item < content.count(kind); ++item)
            addTextRows(plan.rows, content, kind, item);
    }
    std::ranges::stable_partition(plan.rows, [](const Row& row) {
        return translatedKind(row) != content::Kind::Discipline || translatedPart(row) < FirstInnerPart;
    });
    addTextRows(plan.rows, content, content::Kind::Spellbar, 0);
    addTextRows(plan.rows, content, content::Kind::Mod, document().snapshot().editedMod());
    plan.renamedKey = [this](const Row& row) -> std::optional<std::string> {
        const std::string& former = shown().entry(translatedKind(row), row.item).id;
        const auto id = presentId({translatedKind(row), former});
        return id ? std::optional(*id + row.key.substr(former.size())) : std::nullopt;
    };
    return plan;
}

std::string TranslationsModel::fieldOf(const Row& row) const
{
    return translatedField(shown(), translatedKind(row), row.item, translatedPart(row));
}

Cell TranslationsModel::entryCellOf(const Row& row) const
{
    const content::Kind kind = translatedKind(row);
    const int inner = translatedPart(row) - FirstInnerPart;
    if (kind == content::Kind::Spellbar)
        return {.text = kindLabel(kind), .tag = tr("cast mode")};
    Cell cell = nameCell(kind, row.item);
    if (inner < 0)
        cell.tag = kind == content::Kind::Mod ? tr("mod's %1").arg(toQString(fieldOf(row))) : toQString(fieldOf(row));
    else if (kind == content::Kind::Discipline)
        cell.tag = tr("tier");
    else
        cell.tag = inner % 2 == NamePart ? tr("option") : tr("option's description");
    return cell;
}

const content::Translation* TranslationsModel::translationOf(const Row& row, int column) const
{
    if (column < FirstLanguageColumn)
        return nullptr;
    return shown().entry(translatedKind(row), row.item).translationOf(fieldOf(row), columnKey(column));
}

bool TranslationsModel::isOutdated(const content::Translation* translation, content::Kind kind, int entry) const
{
    return translation && translation->mod == editedMod() && translation->translatedFrom &&
           *translation->translatedFrom != *originalText(shown(), kind, entry, translation->field);
}

bool TranslationsModel::isOutdated(const Row& row, int column) const
{
    return isOutdated(translationOf(row, column), translatedKind(row), row.item);
}

QString TranslationsModel::textOf(const Row& row, int column) const
{
    if (column == OriginalColumn)
        return toQString(*originalText(shown(), translatedKind(row), row.item, fieldOf(row)));
    return textOrEmpty(translationOf(row, column));
}

Cell TranslationsModel::cellOf(const Row& row, int column) const
{
    if (column == EntryColumn)
        return entryCellOf(row);
    Cell cell{.text = textOf(row, column).simplified()};
    if (isOutdated(row, column)) {
        cell.badge = Cell::Badge::Warning;
        cell.tag = tr("outdated");
    } else if (const content::Translation* translation = translationOf(row, column);
               translation && translation->inherited) {
        cell.tone = Cell::Tone::Borrowed;
    }
    return cell;
}

QString TranslationsModel::toolTipOf(const QModelIndex& index) const
{
    QString text = SheetModel::toolTipOf(index);
    if (!isOutdated(rowAt(index), index.column()))
        return text;
    const std::string former = translationOf(rowAt(index), index.column())->translatedFrom.value_or("");
    return tr("%1\n\nOutdated: it was translated from “%2”.").arg(text, toQString(former).simplified());
}

bool TranslationsModel::needsTranslating(int row) const
{
    const Row& texts = rowAt(index(row, EntryColumn));
    for (int column = FirstLanguageColumn; column < columnCount(); ++column) {
        if (!translationOf(texts, column) || isOutdated(texts, column))
            return true;
    }
    return false;
}

bool TranslationsModel::hasOutdated() const
{
    const content::Content& content = shown();
    for (const content::Kind kind : content::allKinds) {
        for (int item = 0; item < content.count(kind); ++item) {
            if (std::ranges::any_of(content.entry(kind, item).translations,
                                    [&](const content::Translation& one) { return isOutdated(&one, kind, item); }))
                return true;
        }
    }
    return false;
}

bool TranslationsModel::confirm(const QModelIndexList& cells)
{
    std::vector<edit::Translated> changes;
    for (const QModelIndex& cell : cells) {
        if (isOutdated(rowAt(cell), cell.column()))
            changes.push_back(translated(cell, textOf(rowAt(cell), cell.column())));
    }
    return changes.empty() ||
           document().apply(tr("Confirm Translations"), edit::setTranslations(document().snapshot(), changes));
}

edit::Translated TranslationsModel::translated(const QModelIndex& index, const QString& text) const
{
    return {columnKey(index.column()), *targetAt(index), fieldOf(rowAt(index)), text.toStdString()};
}

int TranslationsModel::addLanguage(const QString& code)
{
    const std::string language = content::lowered(code.trimmed().toStdString());
    if (!content::isId(language)) {
        document().report(fail(tr("A language goes by a code such as de or pt-br.").toStdString()));
        return -1;
    }
    keepColumn(language);
    invalidate();
    catchUp();
    return columnOf(language);
}

std::optional<content::Target> TranslationsModel::targetAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return std::nullopt;
    const content::Kind kind = translatedKind(rowAt(index));
    return content::Target{kind, shown().entry(kind, rowAt(index).item).id};
}

Qt::ItemFlags TranslationsModel::flags(const QModelIndex& index) const
{
    return SheetModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() >= FirstLanguageColumn);
}

QVariant TranslationsModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::EditRole && index.column() >= OriginalColumn)
        return textOf(rowAt(index), index.column());
    return SheetModel::data(index, role);
}

void TranslationsModel::keepColumn(const std::string& language)
{
    m_addedLanguages.insert(language);
}

CellEdit TranslationsModel::editAt(const QModelIndex& index)
{
    keepColumn(columnKey(index.column()));
    auto translate = [language = columnKey(index.column()), field = fieldOf(rowAt(index))](
                         const edit::Snapshot& snapshot, auto targets, const QString& text) -> Result<edit::Snapshot> {
        const content::Target& target = targets.front();
        const int entry = snapshot.content().find(target);
        if (entry == content::none ||
            text == textOrEmpty(snapshot.content().entry(target.kind, entry).translationOf(field, language)))
            return snapshot;
        return edit::setTranslation(snapshot, language, target, field, text.toStdString());
    };
    return {.title = tr("Translate"), .targets = {*targetAt(index)}, .apply = std::move(translate)};
}

bool TranslationsModel::setTexts(const QString& title, const QList<CellText>& texts)
{
    std::vector<edit::Translated> changes;
    for (const auto& [index, text] : texts) {
        if (index.column() < FirstLanguageColumn || text == textOf(rowAt(index), index.column()))
            continue;
        changes.push_back(translated(index, text));
        keepColumn(columnKey(index.column()));
    }
    return changes.empty() || document().apply(title, edit::setTranslations(document().snapshot(), changes));
}

} // namespace espalier::editor
