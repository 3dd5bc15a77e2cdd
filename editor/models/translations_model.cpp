#include "editor/models/translations_model.h"

#include "editor/document/document.h"
#include "editor/models/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/text.h"
#include "model/edit/entry_edits.h"

#include <QLocale>

#include <algorithm>
#include <set>

namespace espalier::editor {
namespace {

constexpr std::array<std::string_view, 2> translatedFields{"name", "description"};

// A row's type says both the entry's kind and the field.
int rowType(content::Kind kind, int field)
{
    return static_cast<int>(kind) * 2 + field;
}

content::Kind translatedKind(const KeyedModel::Row& row)
{
    return static_cast<content::Kind>(row.type / 2);
}

std::string_view translatedField(const KeyedModel::Row& row)
{
    return translatedFields.at(row.type % 2);
}

QString translationOf(const content::Entry& entry, std::string_view language, std::string_view field)
{
    const auto found = std::find_if(entry.translations.rbegin(), entry.translations.rend(),
                                    [&](const auto& one) { return one.language == language && one.field == field; });
    return found == entry.translations.rend() ? QString() : toQString(found->text);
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
        for (int item = 0; item < content.count(kind); ++item) {
            const content::Entry& entry = content.entry(kind, item);
            // Players never see a rule's name unless it was given one.
            if (kind != content::Kind::Rule || entry.name != content::localPart(entry.id))
                plan.rows.push_back({.key = entry.id, .type = rowType(kind, 0), .item = item});
            if (!entry.description.empty())
                plan.rows.push_back({.key = entry.id + ' ', .type = rowType(kind, 1), .item = item});
        }
    }
    return plan;
}

QString TranslationsModel::textOf(const Row& row, int column) const
{
    const content::Entry& entry = shown().entry(translatedKind(row), row.item);
    if (column == OriginalColumn)
        return toQString(translatedField(row) == "name" ? entry.name : entry.description);
    return translationOf(entry, columnKey(column), translatedField(row));
}

Cell TranslationsModel::cellOf(const Row& row, int column) const
{
    if (column != EntryColumn)
        return {.text = textOf(row, column).simplified()};
    Cell cell = nameCell(translatedKind(row), row.item);
    cell.tag = fieldLabel(translatedField(row)).toLower();
    return cell;
}

bool TranslationsModel::lacksTranslation(int row) const
{
    for (int column = FirstLanguageColumn; column < columnCount(); ++column) {
        if (cellAt(index(row, column)).text.isEmpty())
            return true;
    }
    return false;
}

int TranslationsModel::addLanguage(const QString& code)
{
    const std::string language = content::lowered(code.trimmed().toStdString());
    if (!content::isId(language)) {
        document().apply({}, fail(tr("A language goes by a code such as de or pt-br.").toStdString()));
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
    if (std::ranges::count(m_addedLanguages, language) == 0)
        m_addedLanguages.push_back(language);
}

CellEdit TranslationsModel::editAt(const QModelIndex& index)
{
    keepColumn(columnKey(index.column()));
    auto translate = [language = columnKey(index.column()), field = translatedField(rowAt(index))](
                         const edit::Snapshot& snapshot, auto targets, const QString& text) -> Result<edit::Snapshot> {
        const content::Target& target = targets.front();
        const int entry = snapshot.content().find(target);
        if (entry == content::none ||
            text == translationOf(snapshot.content().entry(target.kind, entry), language, field))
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
        const std::string& language = columnKey(index.column());
        changes.push_back({language, *targetAt(index), std::string(translatedField(rowAt(index))), text.toStdString()});
        keepColumn(language);
    }
    return changes.empty() || document().apply(title, edit::setTranslations(document().snapshot(), changes));
}

} // namespace espalier::editor
