#include "qml/bridge/spellbar/spell_keys.h"

#include <QKeySequence>

#include <algorithm>
#include <initializer_list>
#include <span>
#include <utility>

namespace espalier::qml {
namespace {

/// The keypad's Enter counts as the main one.
int mainKeyFor(int key)
{
    return key == Qt::Key_Enter ? Qt::Key_Return : key;
}

/// What keyboards and people call a key, where Qt calls it something else.
QString everydayNameOf(int key)
{
    switch (key) {
    case Qt::Key_Return:
        return QStringLiteral("Enter");
    case Qt::Key_Delete:
        return QStringLiteral("Delete");
    case Qt::Key_Insert:
        return QStringLiteral("Insert");
    case Qt::Key_Escape:
        return QStringLiteral("Escape");
    case Qt::Key_PageUp:
        return QStringLiteral("PageUp");
    case Qt::Key_PageDown:
        return QStringLiteral("PageDown");
    default:
        return QKeySequence(key).toString();
    }
}

using FindKey = int (spell::RuleTable::*)(std::string_view) const;

int findByAnyName(const spell::RuleTable& table, FindKey find, int key, const QString& text = {})
{
    const int main = mainKeyFor(key);
    for (const QString& name :
         {text, text.toUpper(), text.toLower(), everydayNameOf(main), QKeySequence(main).toString()}) {
        if (const int found = (table.*find)(name.toStdString()); found >= 0)
            return found;
    }
    return -1;
}

CommandKey firstFreeKey(const spell::RuleTable& table, std::initializer_list<Qt::Key> keys,
                        std::span<const CommandKey> taken = {})
{
    for (const Qt::Key key : keys) {
        if (elementOnKey(table, key) < 0 && findByAnyName(table, &spell::RuleTable::modeForKey, key) < 0 &&
            std::ranges::find(taken, key, &CommandKey::key) == taken.end())
            return {key, everydayNameOf(key)};
    }
    return {};
}

} // namespace

int elementOnKey(const spell::RuleTable& table, int key, const QString& text)
{
    return findByAnyName(table, &spell::RuleTable::elementForKey, key, text);
}

bool CommandKey::matches(int pressed) const
{
    return !name.isEmpty() && mainKeyFor(pressed) == key;
}

ModeKeys::ModeKeys(const spell::RuleTable& table, int count)
{
    using enum Qt::Key;
    for (int mode = 0; mode < count; ++mode) {
        const std::string& own = table.keyOfMode(mode);
        const bool keepsOwn = !own.empty() && table.modeForKey(own) == mode && table.elementForKey(own) < 0;
        CommandKey spare;
        if (mode == 0) {
            spare = firstFreeKey(table, {Key_Space, Key_Return, Key_Home});
        } else if (!keepsOwn) {
            spare = firstFreeKey(
                table, {Key_Z, Key_X, Key_C, Key_V, Key_B, Key_N, Key_M, Key_L, Key_K, Key_J, Key_H, Key_G}, m_spares);
        }
        m_names.push_back(keepsOwn ? QString::fromStdString(own) : spare.name);
        m_spares.push_back(std::move(spare));
    }
}

int ModeKeys::modeOn(const spell::RuleTable& table, int key, const QString& text) const
{
    const auto spare = std::ranges::find_if(m_spares, [key](const CommandKey& each) { return each.matches(key); });
    return spare != m_spares.end() ? static_cast<int>(spare - m_spares.begin())
                                   : findByAnyName(table, &spell::RuleTable::modeForKey, key, text);
}

CommandKey clearKeyOf(const spell::RuleTable& table)
{
    return firstFreeKey(table, {Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_End});
}

} // namespace espalier::qml
