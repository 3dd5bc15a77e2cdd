#include "editor/panels/translations_panel.h"

#include "editor/models/translations_model.h"
#include "editor/panels/sheet_view.h"
#include "editor/panels/view_support.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace espalier::editor {

TranslationsPanel::TranslationsPanel(Document& document, QWidget* parent) : Panel(parent)
{
    auto* texts = new TranslationsModel(document, this);
    auto* view = new SheetView(*texts, {}, this);
    view->setAccessibleName(tr("Translations"));
    view->makeSortable();
    view->setNarrowestColumn(32);
    showWhenEmpty(*view, [] { return tr("There is nothing here to translate."); });
    connect(view, &SheetView::sourceRequested, this, &Panel::sourceRequested);

    QLineEdit* query = makeFilterBox(tr("Filter the texts"));
    connect(query, &QLineEdit::textChanged, view, &SheetView::setFilter);

    auto* missing = new QCheckBox(tr("Only untranslated"), this);
    missing->setAccessibleName(missing->text());
    connect(missing, &QCheckBox::toggled, view,
            [=](bool only) { view->setCondition([=](int row) { return !only || texts->lacksTranslation(row); }); });

    auto* addLanguage = new QAction(tr("Add Language…"), this);
    addLanguage->setObjectName(QStringLiteral("addLanguage"));
    connect(addLanguage, &QAction::triggered, this, [=, this] {
        askText(tr("Add Language"), tr("The language's code, such as de or pt-br:"), {},
                [=](const QString& code) { view->goToColumn(texts->addLanguage(code)); });
    });
    arrange(query, {missing, makeButton(addLanguage)}, view);
}

} // namespace espalier::editor
