#pragma once

#include <QStringList>

#include <string>

class QWidget;

namespace espalier::content {
struct Content;
struct Skill;
} // namespace espalier::content

/// What the window's tests look at.
namespace espalier::test {

/// Ends the program if there is none.
const content::Skill& skillOf(const content::Content& content, const std::string& id);
bool hasSkill(const content::Content& content, const std::string& id);
/// The ids of the skills that it needs all of.
QStringList parentsOf(const content::Content& content, const std::string& id);

/// The mods of a pack, merged.
content::Content contentOfPack(const QByteArray& bytes);

/// All that a widget's labels and text boxes show, as a reader sees it.
QString shownText(const QWidget& widget);

} // namespace espalier::test
