#include "editor/models/fields/formula_help.h"

#include "editor/models/plain_text.h"
#include "model/content/formula/formula.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace espalier::editor {
namespace {

using content::Kind;

struct FormulaHelp {
    Q_DECLARE_TR_FUNCTIONS(FormulaHelp)
};

bool hasRank(const FieldContext& context)
{
    return context.field->type != content::FieldType::Formula;
}

/// Empty if the formula may name it.
QString objectionTo(const content::Formula::Name& name, const FieldContext& context)
{
    if (!context.field->readsStats)
        return FormulaHelp::tr("only rank can be read here, not “%1”").arg(toQString(name.id));
    const int stat = context.content->findFrom(context.editedMod, Kind::Stat, name.id);
    if (stat == content::none) {
        const Result<int> elsewhere = context.content->lookUp(Kind::Stat, name.id);
        return elsewhere ? QString() : toQString(elsewhere.error().message);
    }
    const bool isItself = context.slot.kind == Kind::Stat && context.slot.entries == std::vector{stat};
    return isItself ? FormulaHelp::tr("a stat cannot read itself") : QString();
}

} // namespace

std::optional<FormulaMistake> mistakeIn(const QString& text, const FieldContext& context)
{
    static const QRegularExpression listOrMap(QStringLiteral(R"(^[-+\d\s.,\[\]]*$|:(\s|$))"));
    if (text.trimmed().isEmpty() || (hasRank(context) && text.contains(listOrMap)))
        return std::nullopt;
    const std::string bytes = text.toStdString();
    const auto at = [&](std::size_t offset, std::size_t length, const QString& message) {
        const auto lengthOf = [&](std::size_t from, std::size_t count) {
            return static_cast<int>(toQString(std::string_view(bytes).substr(from, count)).size());
        };
        const int position = lengthOf(0, offset);
        return FormulaMistake{position, std::max(1, lengthOf(offset, length)),
                              FormulaHelp::tr("Column %1: %2").arg(QString::number(position + 1), message)};
    };
    const auto formula = content::Formula::parse(bytes);
    if (!formula)
        return at(formula.error().offset, 1, toQString(formula.error().message));
    for (const content::Formula::Name& name : formula->names()) {
        if (const QString objection = objectionTo(name, context); !objection.isEmpty())
            return at(name.offset, name.length, objection);
    }
    if (hasRank(context) || !formula->readsRank())
        return std::nullopt;
    static const QRegularExpression rank(QStringLiteral(R"((?<![\w:\[])rank\b)"),
                                         QRegularExpression::CaseInsensitiveOption);
    return at(text.left(text.indexOf(rank)).toUtf8().size(), 4, FormulaHelp::tr("a stat has no rank"));
}

std::vector<Candidate> formulaCandidates(const FieldContext& context)
{
    std::vector<Candidate> candidates;
    if (hasRank(context))
        candidates.push_back({QStringLiteral("rank"), {.text = QStringLiteral("rank")}});
    if (context.field->readsStats) {
        for (Candidate& stat : entryCandidates(context, Kind::Stat)) {
            stat.text = toQString(content::spellingInFormula(stat.text.toStdString()));
            candidates.push_back(std::move(stat));
        }
    }
    for (const char* call :
         {"min(a, b)", "max(a, b)", "floor(x)", "ceil(x)", "round(x)", "abs(x)", "sqrt(x)", "if(test, then, else)"}) {
        const QString shown = QString::fromLatin1(call);
        candidates.push_back({shown.left(shown.indexOf(u'(') + 1), {.text = shown}});
    }
    return candidates;
}

} // namespace espalier::editor
