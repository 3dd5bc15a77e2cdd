#include "editor/models/typing/typed_fields.h"

#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/edit/fields/form_edits.h"

#include <QRegularExpression>

namespace espalier::editor {
namespace {

/// An effect on one stat may be typed much as its cell shows it: `5%`, `5, 10, 15%`, `×1.2` or `x1.2`.
QString spelledOut(const TypedField& typed)
{
    static const QRegularExpression shorthand(QStringLiteral(R"(^(?:([-+\d., ]+)%|[×x]([\d., ]+))$)"));
    const QRegularExpressionMatch match =
        shorthand.match(typed.path.starts_with("effects.") ? typed.text.trimmed() : QString());
    if (!match.hasMatch())
        return typed.text;
    const QString amount = match.captured(match.lastCapturedIndex());
    return QLatin1String(match.lastCapturedIndex() == 1 ? "percent: " : "times: ") +
           (amount.contains(u',') ? u'[' + amount + u']' : amount);
}

} // namespace

QString fieldText(const content::Content& content, int editedMod, content::Kind kind, int entry, std::string_view path)
{
    return toQString(edit::formText(content, editedMod, kind, entry, path));
}

Result<edit::Snapshot> withTyped(const edit::Snapshot& snapshot, std::span<const TypedField> typed)
{
    std::vector<edit::TypedText> texts;
    texts.reserve(typed.size());
    for (const TypedField& one : typed)
        texts.push_back({one.target, one.path, spelledOut(one).toStdString()});
    return edit::setFormTexts(snapshot, texts, [](std::string_view path) { return fieldLabel(path).toStdString(); });
}

} // namespace espalier::editor
