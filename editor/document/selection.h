#pragma once

#include "model/content/kind.h"
#include "model/edit/link_edits.h"

#include <QObject>

namespace espalier::editor {

/// What is selected, by id, for all views of a document. Entries that an edit removes drop out of it.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// All of one kind; the last is the current one.
    const std::vector<content::Target>& entries() const { return m_entries; }
    const std::vector<edit::Link>& links() const { return m_links; }
    void set(std::vector<content::Target> entries, std::vector<edit::Link> links = {});

    /// Selects an entry, and asks the views to bring it into sight.
    void reveal(const content::Target& target);

    /// Follows renamed entries and drops what is gone. It emits nothing, so that the views can hear of the content
    /// first; the result says whether `changed` is due.
    [[nodiscard]] bool keepTo(const content::Content& content);

Q_SIGNALS:
    void changed();
    void revealRequested(const espalier::content::Target& target);

private:
    std::vector<content::Target> m_entries;
    std::vector<edit::Link> m_links;
};

} // namespace espalier::editor
