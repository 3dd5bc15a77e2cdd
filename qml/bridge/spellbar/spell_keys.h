#pragma once

#include "model/spell/rules/rule_table.h"

#include <QString>

#include <vector>

namespace espalier::qml {

/// The element on the key of a key event, under any usual name of that key; -1 if there is none.
int elementOnKey(const spell::RuleTable& table, int key, const QString& text = {});

/// A key of the preview's own. The mod's keys come first, so each command takes the first of its own that is free.
struct CommandKey {
    Qt::Key key = Qt::Key_unknown;
    QString name; ///< empty if none is free

    bool matches(int pressed) const;
};

/// The keys of the first cast modes. One that has no key, or whose key is taken, gets a spare one.
class ModeKeys {
public:
    ModeKeys() = default;
    ModeKeys(const spell::RuleTable& table, int count);

    int count() const { return static_cast<int>(m_names.size()); }
    /// Empty if no key is left for it.
    const QString& nameOf(int mode) const { return m_names[mode]; }
    /// The mode on the key of a key event, or -1. An element on that key comes before it.
    int modeOn(const spell::RuleTable& table, int key, const QString& text) const;

private:
    std::vector<QString> m_names;
    std::vector<CommandKey> m_spares;
};

CommandKey clearKeyOf(const spell::RuleTable& table);

} // namespace espalier::qml
