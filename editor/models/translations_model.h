#pragma once

#include "editor/models/base/sheet_model.h"

#include <set>

namespace espalier::editor {

/// A row for each name and description, and a column for each language.
class TranslationsModel : public SheetModel {
    Q_OBJECT

public:
    enum Columns { EntryColumn, OriginalColumn, FirstLanguageColumn };

    explicit TranslationsModel(Document& document, QObject* parent = nullptr);

    /// Shows a column for a language such as `de` or `pt-br`, and returns it; -1 if that is no language's code.
    int addLanguage(const QString& code);
    /// Whether the row's text is missing or outdated in some language.
    bool needsTranslating(int row) const;
    bool hasOutdated() const;
    /// Takes the outdated translations among these cells to be right as they are.
    bool confirm(const QModelIndexList& cells);

    bool setTexts(const QString& title, const QList<CellText>& texts) override;

    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;
    CellEdit editAt(const QModelIndex& index) override;

private:
    /// Lets a language's column outlast its last translation.
    void keepColumn(const std::string& language);
    Cell entryCellOf(const Row& row) const;
    QString textOf(const Row& row, int column) const;
    std::string fieldOf(const Row& row) const;
    /// Null if there is none.
    const content::Translation* translationOf(const Row& row, int column) const;
    bool isOutdated(const content::Translation* translation, content::Kind kind, int entry) const;
    bool isOutdated(const Row& row, int column) const;
    edit::Translated translated(const QModelIndex& index, const QString& text) const;

    std::set<std::string> m_addedLanguages;
};

} // namespace espalier::editor
