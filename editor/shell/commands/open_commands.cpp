#include "editor/shell/commands/open_commands.h"

#include "editor/models/plain_text.h"
#include "editor/shell/commands/actions.h"
#include "editor/shell/commands/typing.h"
#include "editor/shell/dialogs/dialogs.h"
#include "editor/shell/dialogs/new_mod_dialog.h"
#include "editor/shell/feedback/activity.h"
#include "editor/shell/feedback/feedback.h"
#include "editor/shell/sheet/sheet_dialog.h"
#include "editor/shell/welcome/known_mods.h"
#include "editor/storage/exchange/exchange.h"
#include "editor/storage/exchange/import_source.h"
#include "model/bridges/csv/csv.h"
#include "model/check/check.h"
#include "model/pack/read.h"

#include <algorithm>

namespace espalier::editor {
namespace {

QString modPatterns()
{
    return QStringLiteral("*.yaml *.yml *.") + toQString(pack::extension);
}

QString openFilter()
{
    QStringList patterns{modPatterns()};
    for (const bridges::Format& format : bridges::formats()) {
        if (format.read)
            patterns << toQString(format.patterns);
    }
    return OpenCommands::tr("Mods, packs and trees to import (%1)").arg(patterns.join(u' '));
}

const bridges::Format* formatToImport(const QFileInfo& file)
{
    return file.isFile() ? storage::importFormatOf(file.fileName()) : nullptr;
}

/// A few are enough to send the user to the Problems panel, which has them all.
void addProblems(std::vector<std::string>& notes, std::span<const content::Diagnostic> problems)
{
    constexpr std::size_t mostShown = 10;
    for (const content::Diagnostic& problem : problems.first(std::min(problems.size(), mostShown)))
        notes.push_back(content::toLine(problem));
    if (problems.size() > mostShown)
        notes.push_back(OpenCommands::tr("The rest are listed under Problems.").toStdString());
}

} // namespace

OpenCommands::OpenCommands(Feedback& feedback, Gate gate)
    : m_feedback(feedback), m_gate(std::move(gate)), m_activity(feedback.makeActivity("opening")), m_recovery(feedback)
{
    const auto openChosen = [this](const QString& path) { open(path); };
    m_new = makeAction(this, "newMod", tr("&New Mod…"), QKeySequence::New, [this] { askForNewMod(); });
    m_open = makeAction(this, "open", tr("&Open…"), QKeySequence::Open, [this, openChosen] {
        chooseFile(m_feedback.window(), this, {.title = tr("Open a Mod"), .filter = openFilter()}, openChosen);
    });
    m_openFolder = makeAction(this, "openFolder", tr("Open &Folder…"), tr("Ctrl+Shift+O"), [this, openChosen] {
        chooseFile(m_feedback.window(), this, {FileRequest::Purpose::OpenFolder, tr("Open a Mod's Folder")},
                   openChosen);
    });
    m_recover = makeAction(this, "recover", tr("Recover Unsaved &Work…"), {}, [this] {
        if (!offerRecovery())
            m_feedback.tell(tr("There is no unsaved work to recover."));
    });
    for (const bridges::Format& format : bridges::formats()) {
        if (!format.read)
            continue;
        const QString title = toQString(format.title);
        const FileRequest request{.title = tr("Import"),
                                  .filter = tr("%1 (%2)").arg(title, toQString(format.patterns))};
        m_imports << makeAction(this, "import", tr("&Import %1…").arg(title), {}, [this, &format, request] {
            chooseFile(m_feedback.window(), this, request,
                       [this, &format](const QString& path) { import(format, path); });
        });
    }
    connect(&m_recovery, &RecoveryOffer::openingRequested, this, &OpenCommands::openWith);
    connect(m_activity.get(), &Activity::cancelled, this, [this] {
        dropRunningLoad();
        Q_EMIT abandoned();
    });
}

OpenCommands::~OpenCommands() = default;

QString OpenCommands::modFilter()
{
    return tr("Mods and packs (%1)").arg(modPatterns());
}

bool OpenCommands::canOpen(const QString& path)
{
    const QFileInfo file(path);
    return file.isDir() || QDir::match(modPatterns(), file.fileName()) || formatToImport(file);
}

bool OpenCommands::isBusy() const
{
    return m_activity->isRunning() || (m_sheetDialog && m_sheetDialog->isBusy());
}

void OpenCommands::setDocument(Document* document)
{
    m_document = document;
}

void OpenCommands::open(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(path));
    if (const bridges::Format* format = formatToImport(file))
        return import(*format, path);
    if (!file.exists())
        forgetRecentMod(path);
    load(file.fileName(), [path, isFolder = file.isDir()](const std::stop_token& stop) {
        if (const bridges::Format* format = isFolder ? storage::importFormatOfFolder(path) : nullptr)
            return loadImport(*format, path, stop);
        return openMod(path, stop).map([](Opened mod) { return Loaded{std::move(mod)}; });
    });
}

void OpenCommands::openBundled(const QString& folder)
{
    openWith(folder, [folder](const std::stop_token& stop) { return openExample(folder, stop); });
}

void OpenCommands::askForNewMod()
{
    auto* dialog = new NewModDialog(m_feedback.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        openWith(dialog->name(), [name = dialog->name(), extended = dialog->extended()](const std::stop_token& stop) {
            return openNewMod(name, extended, stop);
        });
    });
    dialog->open();
}

void OpenCommands::import(const bridges::Format& format, const QString& path)
{
    if (format.name == bridges::csvFormat.name)
        return importSheet(path);
    load(QFileInfo(path).fileName(),
         [&format, path](const std::stop_token& stop) { return loadImport(format, path, stop); });
}

Result<OpenCommands::Loaded> OpenCommands::loadImport(const bridges::Format& format, const QString& path,
                                                      const std::stop_token& stop)
{
    return storage::importFromFile(format, path).map([&stop](bridges::Imported imported) {
        const edit::Snapshot snapshot({std::make_shared<const content::SourceMod>(std::move(imported.mod))}, 0);
        addProblems(imported.notes, check::checkAll(snapshot.content(), stop));
        return Loaded{{.snapshot = snapshot}, std::move(imported.notes)};
    });
}

/// A file that is no sheet at all is refused without the dialog.
void OpenCommands::importSheet(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const auto show = [this, path, name] {
        m_activity->finish();
        finishTyping();
        delete m_sheetDialog;
        m_sheetDialog = new SheetDialog(path, m_document, m_feedback.window());
        m_sheetDialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(m_sheetDialog, &QDialog::accepted, this, [this, name] { takeSheet(name); });
        connect(m_sheetDialog, &QDialog::rejected, this, &OpenCommands::abandoned);
        m_sheetDialog->open();
    };
    dropRunningLoad();
    m_activity->start(tr("Opening %1…").arg(name));
    m_worker.run([path](const std::stop_token&) { return storage::readImportSource(bridges::csvFormat, path, {}); },
                 [this, name, show, load = m_wantedLoad](const Result<bridges::ImportSource>& source) {
                     if (load == m_wantedLoad && source)
                         show();
                     else if (load == m_wantedLoad)
                         receive(name, tl::unexpected(source.error()));
                 });
}

/// The dialog has shown the notes already.
void OpenCommands::takeSheet(const QString& name)
{
    const SheetPreview& preview = m_sheetDialog->preview();
    const edit::Snapshot result = *preview.imported.result;
    if (!preview.isUpdate)
        return openWith(name, [result](const std::stop_token&) { return Opened{.snapshot = result}; });
    const edit::TableChanges& changes = preview.imported.changes;
    if (m_document && m_document->apply(tr("Import %1").arg(name), result))
        m_feedback.tell(tr("Updated from “%1”: %2 added, %3 changed.")
                            .arg(name, QString::number(changes.added.size()), QString::number(changes.changed.size())));
}

void OpenCommands::openWith(const QString& name, Opener opener)
{
    load(name, [opener = std::move(opener)](const std::stop_token& stop) {
        return opener(stop).map([](Opened mod) { return Loaded{std::move(mod)}; });
    });
}

void OpenCommands::load(const QString& name, Loader loader)
{
    m_gate([this, name, loader = std::move(loader)] {
        dropRunningLoad();
        m_activity->start(tr("Opening %1…").arg(name));
        m_worker.run(loader, [this, name, load = m_wantedLoad](const Result<Loaded>& loaded) {
            if (load == m_wantedLoad)
                receive(name, loaded);
        });
    });
}

void OpenCommands::receive(const QString& name, const Result<Loaded>& loaded)
{
    m_activity->finish();
    m_recovery.refresh();
    if (!loaded) {
        Q_EMIT abandoned();
        showFailure(m_feedback.window(), tr("“%1” could not be opened.").arg(name), toQString(loaded.error().message));
        return;
    }
    Q_EMIT opened(loaded->mod);
    if (!loaded->notes.empty())
        showReport(m_feedback.window(), tr("“%1” was imported, with these notes:").arg(name), loaded->notes);
}

void OpenCommands::dropRunningLoad()
{
    ++m_wantedLoad;
    m_worker.requestStop();
}

} // namespace espalier::editor
