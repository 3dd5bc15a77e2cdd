#pragma once

#include "editor/models/fields/field_model.h"

#include <QAbstractListModel>

namespace espalier::editor {

/// Something that a field could be set to.
struct Candidate {
    QString text; ///< what is written
    Cell cell;
};

/// Stands before a tag's id where skills are listed too.
inline constexpr char tagSign = '#';

/// The entries of a kind, but for the one that is being edited.
std::vector<Candidate> entryCandidates(const FieldContext& context, content::Kind kind);

/// What would make sense in a field, or in the first part of each of its items: the ids that it can refer to, its
/// keywords, or the words that other entries use.
std::vector<Candidate> candidatesFor(const FieldContext& context);

/// A fixed list to choose from. Qt::EditRole has all that a search should look at.
class CandidateModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { TextRole = Qt::UserRole, WordingRole };

    explicit CandidateModel(std::vector<Candidate> candidates, QObject* parent = nullptr);

    /// The candidate's text for what is either that text or its label, in any letter case; else null.
    QString spelling(const QString& typed) const;
    /// What to show for a candidate's text: the entry's name, if that leads back to it.
    QString wording(const QString& text) const;

    /// Lets the list end in an offer to create an entry of that kind, under the name given to `offerToCreate`.
    void allowCreating(content::Kind kind) { m_creatable = kind; }
    void offerToCreate(QString name);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    std::vector<Candidate> m_candidates;
    std::optional<content::Kind> m_creatable;
    bool m_hasOffer = false;
};

} // namespace espalier::editor
