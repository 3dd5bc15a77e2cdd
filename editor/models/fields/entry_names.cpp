#include "editor/models/fields/entry_names.h"

#include "editor/models/plain_text.h"
#include "model/content/formula/formula.h"
#include "model/content/text.h"

#include <QRegularExpression>

namespace espalier::editor {
namespace {

using content::Kind;

/// Whether its message tells how ids are, or should be, spelled.
bool isAboutIds(content::Code code)
{
    using enum content::Code;
    return code == DuplicateId || code == UnknownId || code == AmbiguousId || code == DeletedId || code == ShadowedId ||
           code == MissingDependency;
}

} // namespace

QString EntryNames::of(Kind kind, int entry) const
{
    const auto [known, isNew] = m_bearers.try_emplace(kind);
    auto& bearers = known->second;
    if (isNew) {
        bearers.reserve(m_content->count(kind));
        for (int other = 0; other < m_content->count(kind); ++other)
            ++bearers[m_content->entry(kind, other).name];
    }
    const content::Entry& named = m_content->entry(kind, entry);
    const QString name = toQString(named.name).simplified();
    return bearers[named.name] > 1 ? QStringLiteral("%1 (%2)").arg(name, toQString(bareId(named.id))) : name;
}

int EntryNames::find(Kind kind, std::string_view id) const
{
    const int entry = m_content->find(kind, id);
    return entry == content::none ? m_content->findFrom(m_editedMod, kind, id) : entry;
}

QString EntryNames::of(Kind kind, std::string_view id) const
{
    const int entry = find(kind, id);
    return entry == content::none ? toQString(id) : of(kind, entry);
}

std::string_view EntryNames::bareId(std::string_view id) const
{
    return content::modPart(id) == m_content->mods[m_editedMod].id ? content::localPart(id) : id;
}

std::string EntryNames::bareFormula(const std::string& text) const
{
    const auto formula = content::Formula::parse(text);
    if (!formula)
        return text;
    return formula->respelt([this](const content::Formula::Name& name) { return std::string(bareId(name.id)); });
}

std::optional<QString> EntryNames::nameInMessage(const content::Diagnostic& problem, const std::string& id) const
{
    std::optional<QString> name;
    for (const Kind kind : content::namedKinds) {
        const int entry = m_content->find(kind, id);
        if (entry == content::none || m_content->entry(kind, entry).id != id)
            continue;
        // A message does not say of which kind an id is, and two kinds may have the same.
        if (name && *name != of(kind, entry))
            return problem.subject && problem.subject->id == id && problem.message.starts_with(id)
                       ? std::optional(of(problem.subject->kind, id))
                       : std::nullopt;
        name = of(kind, entry);
    }
    return name;
}

QString EntryNames::messageOf(const content::Diagnostic& problem) const
{
    // Text in quotes is what the user wrote, and is matched only to be passed over.
    static const QRegularExpression quoteOrId(QStringLiteral(R"("[^"]*"|\B'[^']*'\B|([\w.-]+:[\w.-]*\w))"));
    const QString message = toQString(problem.message);
    QString worded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : quoteOrId.globalMatch(message)) {
        const bool staysId =
            isAboutIds(problem.code) && (match.capturedStart() > 0 || problem.code == content::Code::DuplicateId);
        const auto name = staysId ? std::nullopt : nameInMessage(problem, match.captured(1).toStdString());
        if (!name)
            continue;
        worded += message.mid(done, match.capturedStart() - done) + *name;
        done = match.capturedEnd();
    }
    return worded + message.mid(done);
}

} // namespace espalier::editor
