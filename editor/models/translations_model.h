#pragma once

#include "editor/models/sheet_model.h"

namespace espalier::editor {

/// A row for each name and description, and a column for each language.
class TranslationsModel : public SheetModel {
    Q_OBJECT

public:
    enum Columns { EntryColumn, OriginalColumn, FirstLanguageColumn };

    explicit TranslationsModel(Document& document, QObject* parent = nullptr);

    /// Shows a column for a language such as `de` or `pt-br`, and returns it; -1 if that is no language's code.
    int addLanguage(const QString& code);
    bool lacksTranslation(int row) const;

    bool setTexts(const QString& title, const QList<CellText>& texts) override;

    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    CellEdit editAt(const QModelIndex& index) override;

private:
    /// Lets a language's column outlast its last translation.
    void keepColumn(const std::string& language);
    QString textOf(const Row& row, int column) const;

    std::vector<std::string> m_addedLanguages;
};

} // namespace espalier::editor
