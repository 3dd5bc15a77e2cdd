#include "editor/models/fields/field_labels.h"

#include "editor/models/plain_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace espalier::editor {
namespace {

struct FieldLabels {
    Q_DECLARE_TR_FUNCTIONS(FieldLabels)

public:
    struct Wording {
        std::string_view name;
        const char* label;
    };

    /// The fields whose names alone would puzzle.
    static constexpr auto exceptions = std::to_array<Wording>({
        {"aliases", QT_TR_NOOP("Former ids")},
        {"allow", QT_TR_NOOP("Silenced warnings")},
        {"any_count", QT_TR_NOOP("How many of any")},
        {"bar", QT_TR_NOOP("Expected bar")},
        {"before", QT_TR_NOOP("Comes before")},
        {"chain", QT_TR_NOOP("Chain reactions")},
        {"color", QT_TR_NOOP("Colour")},
        {"data", QT_TR_NOOP("Game data")},
        {"depends", QT_TR_NOOP("Depends on")},
        {"format", QT_TR_NOOP("File format")},
        {"like", QT_TR_NOOP("Based on")},
        {"max", QT_TR_NOOP("At most")},
        {"max_merges", QT_TR_NOOP("Merges at once")},
        {"min", QT_TR_NOOP("At least")},
        {"min_spent", QT_TR_NOOP("Min. spent")},
        {"mode", QT_TR_NOOP("Cast mode")},
        {"modes", QT_TR_NOOP("Cast modes")},
        {"optional_depends", QT_TR_NOOP("Loads after")},
        {"pin", QT_TR_NOOP("Pinned to")},
        {"pool", QT_TR_NOOP("Point pool")},
        {"requires", QT_TR_NOOP("Requires all")},
        {"spell", QT_TR_NOOP("Expected spell")},
    });

    /// By the end of a name.
    static constexpr auto units =
        std::to_array<Wording>({{"_ms", QT_TR_NOOP("%1 (ms)")}, {"_percent", QT_TR_NOOP("%1 (%)")}});
};

} // namespace

QString fieldLabel(std::string_view path)
{
    if (const auto dot = path.find('.'); dot != std::string_view::npos)
        return toQString(path.substr(dot + 1));
    const auto* exception = std::ranges::find(FieldLabels::exceptions, path, &FieldLabels::Wording::name);
    if (exception != FieldLabels::exceptions.end())
        return FieldLabels::tr(exception->label);
    for (const auto& [ending, label] : FieldLabels::units) {
        if (path.ends_with(ending))
            return FieldLabels::tr(label).arg(keywordLabel(path.substr(0, path.size() - ending.size())));
    }
    return keywordLabel(path);
}

QString fieldHelp(const content::Field& field)
{
    return FieldLabels::tr(std::string(field.help).c_str()).remove(u'`');
}

QString kindLabel(content::Kind kind)
{
    return keywordLabel(content::nameOf(kind));
}

QString sectionLabel(content::Kind kind)
{
    return keywordLabel(content::sectionOf(kind));
}

QString keywordLabel(std::string_view keyword)
{
    const QString words = toQString(keyword).replace(u'_', u' ');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace espalier::editor
