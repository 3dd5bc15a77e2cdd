#pragma once

#include <QObject>

#include <memory>
#include <set>
#include <string>

namespace espalier::editor {

class Banner;
class Document;
class Feedback;

/// A banner while the base game has changed values that the edited mod patches. Once answered, it comes back only for
/// a further change.
class BaseChangeAlert : public QObject {
    Q_OBJECT

public:
    BaseChangeAlert(Document& document, Feedback& feedback, QObject* parent);
    ~BaseChangeAlert() override;

Q_SIGNALS:
    void reviewRequested();

private:
    void followProblems();

    Document& m_document;
    std::unique_ptr<Banner> m_banner;
    std::set<std::string> m_told; ///< the warnings' messages
};

} // namespace espalier::editor
