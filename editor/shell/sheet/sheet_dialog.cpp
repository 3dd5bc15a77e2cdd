#include "editor/shell/sheet/sheet_dialog.h"

#include "editor/models/plain_text.h"
#include "editor/shell/sheet/column_header.h"
#include "editor/shell/sheet/picture_view.h"
#include "editor/shell/sheet/sheet_table.h"
#include "editor/shell/style/themed_icon.h"
#include "qml/shared/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace espalier::editor {
namespace {

/// Those in which spreadsheets save, as far as this Qt can decode them.
QComboBox* makeEncodingBox()
{
    auto* box = new QComboBox;
    box->addItem(SheetDialog::tr("Unicode (UTF-8)"));
    const auto encodings = std::to_array<std::pair<const char*, QString>>({
        {"windows-1252", SheetDialog::tr("Western")},
        {"ISO-8859-1", SheetDialog::tr("Western")},
        {"macintosh", SheetDialog::tr("Western")},
        {"windows-1250", SheetDialog::tr("Central European")},
        {"windows-1251", SheetDialog::tr("Cyrillic")},
        {"windows-1253", SheetDialog::tr("Greek")},
        {"windows-1254", SheetDialog::tr("Turkish")},
        {"GB18030", SheetDialog::tr("Simplified Chinese")},
        {"Big5", SheetDialog::tr("Traditional Chinese")},
        {"Shift_JIS", SheetDialog::tr("Japanese")},
        {"windows-949", SheetDialog::tr("Korean")},
        {"UTF-16LE", SheetDialog::tr("Unicode")},
    });
    for (const auto& [name, script] : encodings) {
        if (QStringDecoder(name).isValid())
            box->addItem(SheetDialog::tr("%1 (%2)").arg(script, QLatin1String(name)), QLatin1String(name));
    }
    box->addItem(SheetDialog::tr("This computer's own"), QStringLiteral("Locale"));
    box->setMaxVisibleItems(box->count());
    return box;
}

QString capitalised(std::string_view message)
{
    const QString text = toQString(message);
    return text.left(1).toUpper() + text.mid(1);
}

QLabel* labelFor(const QString& text, QWidget* buddy)
{
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    return label;
}

} // namespace

SheetDialog::SheetDialog(const QString& path, Document* openMod, QWidget* parent)
    : QDialog(parent), m_request{.path = path, .target = SheetTarget::Likeliest}, m_openMod(openMod),
      m_target(new QComboBox), m_deletesMissing(new QCheckBox(tr("&Delete the skills that the sheet lacks"))),
      m_table(new SheetTable), m_picture(new PictureView), m_messages(new QListWidget), m_status(new QLabel)
{
    setObjectName(QStringLiteral("sheetDialog"));
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName().replace("[*]", "[*][*]")));
    resize(QSize(1180, 800).boundedTo(screen()->availableSize() * 0.9));
    m_table->setAccessibleName(tr("Sheet"));
    m_picture->setAccessibleName(tr("Resulting trees"));
    m_picture->showMessage(tr("Reading…"));
    m_messages->setAccessibleName(tr("Errors and notes"));
    m_messages->setWordWrap(true);
    m_messages->setTextElideMode(Qt::ElideNone);
    m_messages->setResizeMode(QListView::Adjust);
    m_messages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_messages->setSpacing(2);
    m_status->setTextFormat(Qt::PlainText);

    auto* outcome = new QSplitter;
    outcome->addWidget(m_picture);
    outcome->addWidget(m_messages);
    outcome->setSizes({width() * 3 / 5, width() * 2 / 5});
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_table);
    halves->addWidget(outcome);
    halves->setSizes({height() * 2 / 5, height() * 3 / 5});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 12);
    column->setSpacing(10);
    column->addLayout(makeChoices());
    column->addWidget(halves, 1);
    column->addLayout(foot);
    m_import->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &SheetDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { ++m_wantedPreview; });
    connect(&m_table->columnHeader(), &ColumnHeader::chosen, this, &SheetDialog::chooseColumn);
    connect(m_messages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_table->goToLine(item->data(Qt::UserRole).toInt());
    });
    if (openMod)
        connect(openMod, &Document::contentChanged, this, &SheetDialog::refresh);
    refresh();
}

QLayout* SheetDialog::makeChoices()
{
    m_target->setAccessibleName(tr("Import into"));
    m_target->addItem(tr("A new mod"));
    if (m_openMod) {
        constexpr int longestName = 40;
        const content::Mod& mod = m_openMod->content().mods[m_openMod->snapshot().editedMod()];
        m_target->addItem(tr("The open mod, “%1”").arg(toQString(mod.name).simplified().left(longestName)));
    }
    m_target->setEnabled(m_target->count() > 1);
    m_deletesMissing->setObjectName(QStringLiteral("deletesMissing"));
    m_deletesMissing->hide();
    QComboBox* encoding = makeEncodingBox();
    encoding->setAccessibleName(tr("Encoding"));
    auto* reload = new QPushButton(tr("&Reload"));
    reload->setToolTip(tr("Reads the file again, after you have mended it in your spreadsheet."));
    reload->setAutoDefault(false);

    auto* row = new QHBoxLayout;
    row->addWidget(labelFor(tr("&Into:"), m_target));
    row->addWidget(m_target);
    row->addWidget(m_deletesMissing);
    row->addStretch();
    row->addWidget(labelFor(tr("&Encoding:"), encoding));
    row->addWidget(encoding);
    row->addWidget(reload);

    connect(m_target, &QComboBox::activated, this, [this](int index) {
        m_request.target = index == 0 ? SheetTarget::NewMod : SheetTarget::OpenMod;
        refresh();
    });
    connect(m_deletesMissing, &QCheckBox::toggled, this, [this](bool deletes) {
        m_request.missing = deletes ? edit::MissingSkills::Remove : edit::MissingSkills::Keep;
        refresh();
    });
    connect(encoding, &QComboBox::activated, this, [this, encoding] {
        m_request.encoding = encoding->currentData().toString();
        refresh();
    });
    connect(reload, &QPushButton::clicked, this, &SheetDialog::refresh);
    return row;
}

void SheetDialog::accept()
{
    m_acceptsWhenReady = isBusy();
    if (!m_acceptsWhenReady && m_preview->imported.result)
        QDialog::accept();
}

void SheetDialog::chooseColumn(int column, const QString& path)
{
    const std::vector<bridges::SheetColumn>& columns = m_preview->imported.sheet.columns;
    // By its heading where that is enough, so that the choice outlasts a new column in the file.
    const auto nameOf = [&](int at) {
        const std::string& heading = columns[at].heading;
        const bool isPlain = !heading.empty() && !heading.starts_with('#') &&
                             std::ranges::count(columns, heading, &bridges::SheetColumn::heading) == 1;
        return isPlain ? heading : '#' + std::to_string(at + 1);
    };
    const auto choose = [&](int at, const std::string& field) {
        std::erase_if(m_request.columns,
                      [name = nameOf(at)](const bridges::ColumnChoice& one) { return one.second == name; });
        m_request.columns.emplace_back(field, nameOf(at));
    };
    // Prerequisites may stand in several columns. Any other field leaves the column that had it.
    for (int at = 0; at < std::ssize(columns); ++at) {
        if (columns[at].field && columns[at].path() == path.toStdString())
            choose(at, columns[at].field->type == content::FieldType::Prerequisites ? columns[at].path() : "data");
    }
    choose(column, path.toStdString());
    refresh();
}

void SheetDialog::refresh()
{
    if (m_openMod) {
        m_request.openMod = m_openMod->snapshot();
        m_request.openPicture = m_openMod->drawn();
    }
    m_status->setText(tr("Reading…"));
    m_acceptsWhenReady = false;
    m_worker.requestStop();
    m_worker.run([request = m_request, &theme = painting::Theme::of(palette())](
                     const std::stop_token& stop) { return previewOf(request, theme, stop); },
                 [this, wanted = ++m_wantedPreview](SheetPreview preview) {
                     if (wanted == m_wantedPreview)
                         receive(std::move(preview));
                 });
}

void SheetDialog::receive(SheetPreview preview)
{
    m_preview = std::make_shared<const SheetPreview>(std::move(preview));
    const bridges::SheetImport& imported = m_preview->imported;
    // Once the user has seen a target, it changes only at their word.
    if (!imported.sheet.fault)
        m_request.target = m_preview->isUpdate ? SheetTarget::OpenMod : SheetTarget::NewMod;
    m_target->setCurrentIndex(m_preview->isUpdate ? 1 : 0);
    m_import->setText(m_preview->isUpdate ? tr("Update") : tr("Import"));
    m_import->setEnabled(imported.result.has_value());
    m_deletesMissing->setVisible(m_preview->isUpdate &&
                                 (!imported.changes.missing.empty() || m_deletesMissing->isChecked()));
    m_table->showSheet({m_preview, &imported});
    if (imported.result)
        m_picture->showImage(m_preview->trees);
    else
        m_picture->showMessage(tr("The tree appears here once the errors are mended."));
    listMessages();
    m_status->setText(statusText());
    if (m_acceptsWhenReady)
        accept();
}

void SheetDialog::listMessages()
{
    constexpr std::size_t mostProblems = 50;
    const bridges::SheetImport& imported = m_preview->imported;
    m_messages->clear();
    for (const bridges::SheetFault& fault : imported.faults)
        addMessage("error", tr("Line %1: %2").arg(fault.line).arg(toQString(fault.message)), fault.line);
    if (imported.result && m_preview->isUpdate) {
        for (const std::string& sentence : bridges::summaryOf(imported.changes, m_request.missing))
            addMessage("fine", capitalised(sentence));
    }
    for (const std::string& note : imported.notes)
        addMessage("table", capitalised(note));
    for (const content::Diagnostic& problem :
         std::span(m_preview->problems).first(std::min(m_preview->problems.size(), mostProblems)))
        addMessage("warning", toQString(problem.message));
}

void SheetDialog::addMessage(const QString& icon, const QString& text, int line)
{
    auto* item = new QListWidgetItem(themedIcon(icon), text, m_messages);
    item->setData(Qt::UserRole, line);
}

QString SheetDialog::statusText() const
{
    const bridges::SheetImport& imported = m_preview->imported;
    if (!imported.result)
        return tr("Nothing can be imported until the errors are mended.");
    const edit::TableChanges& changes = imported.changes;
    if (m_preview->isUpdate) {
        return tr("Added: %1   Changed: %2   Not in the sheet: %3")
            .arg(changes.added.size())
            .arg(changes.changed.size())
            .arg(changes.missing.size());
    }
    const content::Content& content = imported.result->content();
    return tr("Skills: %1   Disciplines: %2").arg(content.skills.size()).arg(content.disciplines.size());
}

} // namespace espalier::editor
