#pragma once

#include "editor/document/document.h"
#include "editor/document/session/opening.h"

namespace espalier::editor {

/// A mod that can be shown with the edited one.
struct ModChoice {
    enum class State : std::uint8_t { Edited, Required, On, Off };

    std::string id;
    QString name;
    QString version;
    QString path;
    State state = State::Off; ///< only On and Off can be switched

    bool operator==(const ModChoice&) const = default;
};

/// Ties a Document to the disk: saving, reloading what changes outside, and keeping unsaved edits safe from a crash.
/// It has no widgets; the shell shows what its signals say.
///
/// Saving. `save` and `saveAs` return at once, wait for the layout, and write on another thread. Each ends in one
/// `saved` or one `saveFailed`, unless `cancelSave` comes first. After a failure the files and the edits are as they
/// were: offer Save As. To close after saving, wait for `saved`.
///
/// Clashes. A change on disk is reloaded, merged with the unsaved edits, and Undo leaves it alone. Where the two
/// overlap, nothing is reloaded or written until `resolveClash`, and editing goes on. A save waits for that answer and
/// emits `saveBlocked`; `cancelSave` puts it off.
///
/// Destroying a session gives up its unsaved edits, so ask first if `isModified`.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Keep : std::uint8_t { Mine, Disk };
    Q_ENUM(Keep)

    explicit Session(const Opened& opened, QObject* parent = nullptr);
    ~Session() override;

    Document& document();

    /// The mod's folder or file; empty until an example or a new mod is saved.
    QString path() const;
    /// The mod's name.
    QString title() const;
    /// Whether closing would lose anything. An example or new mod that nobody has edited is not modified.
    bool isModified() const;
    /// The mod as it was last read from the disk or written to it; as it was opened, if it has no `path`.
    const storage::Files& savedFiles() const;

    /// Needs a `path`.
    void save();
    /// To a folder that holds no mod, which is made if need be; a one-file mod may also go to a new YAML file.
    /// Bundled examples that the mod depends on are copied beside it.
    void saveAs(const QString& path);
    bool isSaving() const;
    /// Gives up a save that is waiting for the layout or for an answer.
    void cancelSave();

    /// By their paths in the mod; empty if there is no clash.
    QStringList clashingFiles() const;
    /// Keep::Mine lets the next save overwrite those files. Undoing it gives theirs; undoing Keep::Disk asks again.
    void resolveClash(Keep keep);

    /// Looks for changes on disk now. The session watches the files, but network drives do not always tell.
    void checkDisk();

    /// The loaded mods, in the order of loading, and then their siblings. See `modsChanged`.
    std::vector<ModChoice> mods() const;
    /// By ModChoice::path; it takes effect once the mod is read. A mod from elsewhere then joins the list.
    void setModOn(const QString& path, bool on);

    /// Whether nothing is being read or written, and the document is settled.
    bool isIdle() const;

Q_SIGNALS:
    void modifiedChanged(bool modified);
    void pathChanged();
    void savingChanged(bool saving);
    /// With what the user must know of a copy at a new place, such as a dependency that did not come along.
    void saved(const QStringList& notes);
    void saveFailed(const QString& reason);
    /// A save is waiting for `resolveClash`.
    void saveBlocked();
    void clashChanged();
    /// News that the user may miss without harm: files were reloaded, edits were recovered.
    void notice(const QString& text);
    /// News that must stay in view until it is read.
    void warning(const QString& text);
    void modsChanged();

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace espalier::editor
