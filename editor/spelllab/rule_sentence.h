#pragma once

#include "model/content/content.h"

#include <QCoreApplication>

namespace espalier::editor {

/// Rules in a designer's words.
class RuleSentence {
    Q_DECLARE_TR_FUNCTIONS(RuleSentence)

public:
    /// "Fire and Water make Steam."
    static QString of(const content::Content& content, const content::Rule& rule);
    static QStringList names(const content::Content& content, std::span<const int> elements);
};

} // namespace espalier::editor
