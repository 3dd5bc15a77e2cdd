#include "editor/spelllab/combinations/combinations_page.h"

#include "editor/document/document.h"
#include "editor/models/plain_text.h"
#include "editor/panels/views/cell_delegate.h"
#include "editor/panels/views/combo_choices.h"
#include "editor/panels/views/view_support.h"
#include "editor/spelllab/combinations/combinations_model.h"
#include "editor/spelllab/combinations/spread_plot.h"
#include "editor/storage/write/save.h"
#include "model/spell/combinations/combinations_csv.h"
#include "model/spell/from_content.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QTableView>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace espalier::editor {

CombinationsPage::CombinationsPage(Document& document, QWidget* parent)
    : Panel(parent), m_document(document), m_model(new CombinationsModel(this)), m_table(new QTableView),
      m_plot(new SpreadPlot)
{
    dressTable();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(makePlotPane());
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);
    splitter->setFocusProxy(m_table);

    QLineEdit* filter = makeFilterBox(tr("Filter"));
    filter->setToolTip(tr("Names of elements and spells, and comparisons such as damage > 100"));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        ask([&](CombinationQuery& query) { query.filter = text.simplified().toStdString(); });
    });
    const QList<QWidget*> tools = makeTools();
    m_summary = makeFootnote(1);
    arrange(filter, tools, splitter);
    layout()->addWidget(m_summary);

    connect(m_model, &CombinationsModel::updated, this, &CombinationsPage::showListing);
    connect(m_model, &CombinationsModel::modelReset, this, &CombinationsPage::restoreCurrent);
    connect(m_plot, &SpreadPlot::picked, this, [this](int combination) {
        m_table->setCurrentIndex(m_model->indexOf(combination));
        play(combination);
    });
    auto* whenSeen = new WhenSeen(*m_table, [this] { m_model->setContent(m_document.snapshot().sharedContent()); });
    connect(&document, &Document::contentChanged, whenSeen, &WhenSeen::request);
    whenSeen->request();
}

void CombinationsPage::dressTable()
{
    m_table->setObjectName(QStringLiteral("combinations"));
    m_table->setAccessibleName(tr("Combinations"));
    m_table->setModel(m_model);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(CellDelegate::rowHeight(fontMetrics()) + 1);
    // A header that shows what is selected asks about every row for each column that it draws.
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setSortIndicator(m_model->sortedColumn(), Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    showWhenEmpty(*m_table, [this] { return m_model->isBusy() ? QString() : tr("No bar fits the filter."); });

    const auto playRow = [this](const QModelIndex& index) { play(m_model->combinationAt(index)); };
    connect(m_table, &QTableView::clicked, this, playRow);
    connect(m_table, &QTableView::activated, this, playRow);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CombinationsPage::noteCurrent);
}

QList<QWidget*> CombinationsPage::makeTools()
{
    m_show = new QComboBox(this);
    m_show->setObjectName(QStringLiteral("shownBars"));
    m_show->setAccessibleName(tr("Bars to show"));
    m_show->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_show->addItems({tr("All bars"), tr("Spells only")});
    connect(m_show, &QComboBox::currentIndexChanged, this, [this](int index) {
        ask([index](CombinationQuery& query) { query.show = static_cast<CombinationQuery::Show>(index); });
    });
    m_mode = makeChoice("castMode", tr("Cast button"), &CombinationQuery::mode);
    m_build = makeChoice("caster", tr("The player who casts"), &CombinationQuery::build);

    m_makeSpell = new QAction(tr("Make a Spell from This Bar…"), this);
    m_makeSpell->setObjectName(QStringLiteral("makeSpell"));
    m_makeSpell->setIconText(tr("Make a Spell…"));
    m_makeSpell->setToolTip(tr("Make a spell from this bar"));
    m_makeSpell->setEnabled(false);
    connect(m_makeSpell, &QAction::triggered, this, &CombinationsPage::requestSpell);
    auto* exporting = new QAction(tr("Export…"), this);
    exporting->setObjectName(QStringLiteral("exportCombinations"));
    exporting->setIconText(exporting->text());
    exporting->setToolTip(tr("Save these rows as CSV"));
    connect(exporting, &QAction::triggered, this, &CombinationsPage::chooseExportFile);
    m_table->addActions({m_makeSpell, exporting});
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    return {m_show, m_mode, m_build, makeButton(m_makeSpell), makeButton(exporting)};
}

QWidget* CombinationsPage::makePlotPane()
{
    m_plotted = makeChoice("plottedStat", tr("The stat to plot"), &CombinationQuery::plottedStat);
    QLabel* legend = makeLabel();
    legend->setObjectName(QStringLiteral("plotLegend"));
    legend->setText(tr("A box holds half the bars, and dots are outliers."));
    legend->setForegroundRole(QPalette::PlaceholderText);
    QToolButton* better = makeMenuButton(tr("Less Is Better"), tr("The stats of which less is better"), {});
    auto* menu = better->findChild<QMenu*>();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillLessIsBetter(*menu); });

    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(6, 4, 6, 4);
    tools->setSpacing(8);
    tools->addWidget(m_plotted);
    tools->addWidget(legend, 1);
    tools->addWidget(better);
    m_plotPane = new QWidget(this);
    auto* column = new QVBoxLayout(m_plotPane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(m_plot, 1);
    m_plotPane->hide();
    return m_plotPane;
}

QComboBox* CombinationsPage::makeChoice(const char* name, const QString& title, std::string CombinationQuery::* setting)
{
    auto* box = new QComboBox(this);
    box->setObjectName(QString::fromLatin1(name));
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(9);
    box->hide();
    connect(box, &QComboBox::activated, this, [this, box, setting] {
        ask([&](CombinationQuery& query) { query.*setting = box->currentData().toString().toStdString(); });
    });
    return box;
}

void CombinationsPage::ask(const std::function<void(CombinationQuery&)>& change)
{
    CombinationQuery query = m_model->query();
    change(query);
    m_model->setQuery(query);
}

void CombinationsPage::showListing()
{
    m_summary->setText(summary());
    const ListingPointer listing = m_model->listing();
    if (listing == m_shown)
        return;
    const ListingPointer before = std::exchange(m_shown, listing);
    m_plot->setListing(listing);
    m_plotPane->setVisible(listing->hasStats());
    if (!before || !std::ranges::equal(before->all->varyingStats(), listing->all->varyingStats()))
        fitColumns();
    m_table->horizontalHeader()->setSortIndicator(m_model->sortedColumn(),
                                                  m_table->horizontalHeader()->sortIndicatorOrder());
    showChoices(*listing);
}

void CombinationsPage::showChoices(const CombinationListing& listing)
{
    const content::Content& content = *listing.content;
    NamedIds modes;
    for (const std::string& mode : listing.all->table().modes()) {
        const std::string name = spell::modeNameOf(content, mode);
        modes.emplace_back(mode, name.empty() ? tr("Main cast") : toQString(name));
    }
    NamedIds builds{{{}, tr("New player")}};
    for (const content::Build& build :
         listing.hasStats() ? std::span(content.builds) : std::span<const content::Build>())
        builds.emplace_back(build.id, toQString(build.name));
    NamedIds stats;
    for (const int stat : listing.all->varyingStats())
        stats.emplace_back(content.stats[stat].id, toQString(content.stats[stat].name));
    offerChoices(*m_mode, modes, m_model->query().mode);
    offerChoices(*m_build, builds, m_model->query().build);
    offerChoices(*m_plotted, stats, m_model->query().plottedStat);
    m_plotted->show(); // even alone, it names the plot

    constexpr int beaten = static_cast<int>(CombinationQuery::Show::Beaten);
    if (!listing.hasStats())
        m_show->removeItem(beaten);
    else if (m_show->count() == beaten)
        m_show->addItem(tr("Beaten only"));
    // The chosen mode may be gone.
    ask([this](CombinationQuery& query) { query.mode = m_mode->currentData().toString().toStdString(); });
}

void CombinationsPage::fillLessIsBetter(QMenu& menu)
{
    menu.clear();
    for (const int index : m_shown->all->varyingStats()) {
        const content::Stat& stat = m_shown->content->stats[index];
        QAction* action = menu.addAction(plainCaption(toQString(stat.name)), this, [this, id = stat.id] {
            ask([&](CombinationQuery& query) {
                if (std::erase(query.lessIsBetter, id) == 0)
                    query.lessIsBetter.push_back(id);
            });
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(m_model->query().lessIsBetter, stat.id) > 0);
    }
}

// The first rows are the shortest, so they are no guide.
void CombinationsPage::fitColumns()
{
    const auto lettersFor = [length = m_shown->all->table().slots()](CombinationColumn kind) {
        switch (kind) {
        case CombinationColumn::Bar:
            return std::min(8 * length, 48);
        case CombinationColumn::Keys:
        case CombinationColumn::Beater:
            return std::clamp(4 * length, 12, 32);
        case CombinationColumn::Spell:
            return 14;
        case CombinationColumn::Stat:
            break;
        }
        return 7;
    };
    QHeaderView& header = *m_table->horizontalHeader();
    for (int column = 0; column < header.count(); ++column) {
        const int wanted = lettersFor(m_model->kindOf(column)) * fontMetrics().averageCharWidth();
        header.resizeSection(column, std::max(wanted, header.sectionSizeHint(column)));
    }
}

QString CombinationsPage::summary() const
{
    const ListingPointer& listing = m_model->listing();
    if (!listing || listing->content != m_document.snapshot().sharedContent() ||
        !listing->query.listsSameCasts(m_model->query()))
        return tr("Exploring every bar that can be reached…");
    const QString count = locale().toString(listing->all->size());
    QStringList sentences{listing->all->isComplete()
                              ? tr("Reachable bars: %1.").arg(count)
                              : tr("The table is too large to explore: the search stopped after %1 bars.").arg(count)};
    if (m_model->rowCount() < listing->all->size())
        sentences.append(tr("Shown: %1.").arg(locale().toString(m_model->rowCount())));
    if (listing->hasStats()) {
        const spell::Dominance& dominance = *listing->dominance;
        sentences.append(
            (dominance.complete ? tr("Beaten by a shorter one: %1.") : tr("Beaten by a shorter one: at least %1."))
                .arg(locale().toString(dominance.beaten)));
    }
    sentences.append(tr("Click a bar to see it cast."));
    return sentences.join(u' ');
}

int CombinationsPage::currentCombination() const
{
    return m_table->currentIndex().isValid() ? m_model->combinationAt(m_table->currentIndex()) : -1;
}

void CombinationsPage::noteCurrent()
{
    const int combination = currentCombination();
    if (combination >= 0)
        m_currentBar = m_model->listing()->all->barAt(combination);
    m_plot->setMarked(combination);
    m_makeSpell->setEnabled(combination > 0);
}

void CombinationsPage::restoreCurrent()
{
    const CombinationListing& listing = *m_model->listing();
    if (m_currentBar) {
        const auto row =
            std::ranges::find(listing.rows, *m_currentBar, [&](int one) { return listing.all->barAt(one); });
        // After a sort, it is the top of the table that the user wants to see.
        m_table->setAutoScroll(false);
        m_table->setCurrentIndex(m_model->index(static_cast<int>(row - listing.rows.begin()), 0));
        m_table->setAutoScroll(true);
    }
    noteCurrent();
}

void CombinationsPage::play(int combination)
{
    const CombinationListing& listing = *m_model->listing();
    Q_EMIT playRequested(spell::idsOf(*listing.content, listing.all->pressesAt(combination)), listing.query.mode);
}

void CombinationsPage::requestSpell()
{
    const CombinationListing& listing = *m_model->listing();
    const int combination = currentCombination();
    const int rival = listing.all->spellAt(combination);
    Q_EMIT spellRequested(spell::idsOf(*listing.content, listing.all->barAt(combination)), listing.query.mode,
                          rival < 0 ? std::string() : listing.content->spells[rival].id);
}

void CombinationsPage::chooseExportFile()
{
    auto* dialog = new QFileDialog(this, tr("Export Combinations"), {}, tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("csv"));
    dialog->selectFile(QStringLiteral("combinations.csv"));
    connect(dialog, &QFileDialog::fileSelected, this, &CombinationsPage::exportTo);
    dialog->open();
}

void CombinationsPage::exportTo(const QString& path)
{
    if (!m_model->listing())
        return;
    m_exporter.run(
        [listing = m_model->listing(), path](const std::stop_token& /*stop*/) {
            std::string text;
            spell::writeCsv(*listing->all, listing->rows, [&text](std::string_view piece) { text += piece; });
            std::vector<content::ModPointer> sources;
            for (const content::Mod& mod : listing->content->mods)
                sources.push_back(mod.files);
            return storage::writeOutput(path, text, sources);
        },
        [this, path](const Result<void>& outcome) {
            if (m_document.report(outcome))
                m_summary->setText(tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
        });
}

} // namespace espalier::editor
