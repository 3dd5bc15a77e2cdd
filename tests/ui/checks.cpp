#include "tests/ui/checks.h"

#include "model/content/content.h"
#include "model/pack/read.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTextDocument>
#include <QTextDocumentFragment>

namespace espalier::test {

const content::Skill& skillOf(const content::Content& content, const std::string& id)
{
    if (!hasSkill(content, id))
        qFatal("There is no skill %s", id.c_str());
    return content.skills[content.find(content::Kind::Skill, id)];
}

bool hasSkill(const content::Content& content, const std::string& id)
{
    return content.find(content::Kind::Skill, id) != content::none;
}

QStringList parentsOf(const content::Content& content, const std::string& id)
{
    QStringList parents;
    for (const content::Prerequisite& link : skillOf(content, id).requiresAll)
        parents << QString::fromStdString(content.skills[link.skill].id);
    return parents;
}

content::Content contentOfPack(const QByteArray& bytes)
{
    return content::merge(pack::read(bytes.toStdString(), "pack"));
}

QString shownText(const QWidget& widget)
{
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        const bool rich = label->textFormat() == Qt::RichText ||
                          (label->textFormat() == Qt::AutoText && Qt::mightBeRichText(label->text()));
        texts << (rich ? QTextDocumentFragment::fromHtml(label->text()).toPlainText() : label->text());
    }
    for (const QPlainTextEdit* box : widget.findChildren<QPlainTextEdit*>())
        texts << box->toPlainText();
    return texts.join(u'\n');
}

} // namespace espalier::test
