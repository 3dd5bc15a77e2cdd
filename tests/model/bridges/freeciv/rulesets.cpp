#include "tests/model/bridges/freeciv/rulesets.h"

#include "model/bridges/freeciv/freeciv.h"
#include "model/content/fields/fields.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <stdexcept>

namespace espalier::test {

using content::Kind;
using content::Value;

namespace {

template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
    return std::move(*result);
}

} // namespace

QByteArray tidalRuleset()
{
    return R"ini(; Technologies of the tidal flats.

[datafile]
description="Tidal technologies"
options="+Freeciv-3.0-ruleset"
format_version=10

[control]
flags =
  { "name", "helptxt"
    _("Salty"), _("Tastes of the sea.")
  }

[advance_knots]
name     = _("Knots")
req1     = "None"
req2     = "None"
flags    = ""
graphic     = "a.knots"
graphic_alt = "-"

; Not the verb.
[advance_2]
name     = _("?tech:Nets");
req1     = "knots"   # as first typed
req2     = "None"
cost     = 30
helptext = _("\
Fish are caught by the hundred, \
and \"shared\" out.\
"), _("Needs no boat.")

[advance_rafts]
name="Rafts"
req1="Knots"
req2="None"
flags="Bridge", "Salty"

[advance_weirs]
name      = _("Fish Weirs")
rule_name = "Weirs"
req1      = "Nets"
req2      = "Rafts"
root_req  = "Knots"
research_reqs =
  { "type", "name", "range", "present"
    "Nation", "Pirate", "Player", FALSE
  }

[advance_kraken]
name = _("Kraken Taming")
req1 = "Never"
req2 = "Never"
)ini";
}

Result<bridges::Imported> importRuleset(const QByteArray& ruleset)
{
    return bridges::readFreeciv({"sea/techs.ruleset", {{"techs.ruleset", ruleset.toStdString()}}, "sea"});
}

Result<bridges::Exported> exportRuleset(const content::Content& content)
{
    return bridges::writeFreeciv({content, picture::Picture()}, "techs");
}

EditedRuleset::EditedRuleset(const QByteArray& ruleset)
    : m_snapshot({std::make_shared<const content::SourceMod>(orThrow(importRuleset(ruleset)).mod)}, 0)
{
}

EditedRuleset& EditedRuleset::set(const std::string& id, const std::string& path, std::string_view value)
{
    m_snapshot = orThrow(edit::setField(m_snapshot, {Kind::Skill, "sea:" + id}, path,
                                        value.empty() ? Value() : orThrow(yaml::parseValue(value))));
    return *this;
}

EditedRuleset& EditedRuleset::add(std::string_view fields, Kind kind)
{
    Value entry = orThrow(yaml::parseValue(fields));
    if (kind == Kind::Skill)
        entry = entry.with("discipline", Value::ofText("technologies"));
    m_snapshot = orThrow(edit::addEntries(m_snapshot, kind, std::vector{entry})).snapshot;
    return *this;
}

EditedRuleset& EditedRuleset::remove(const std::string& id)
{
    m_snapshot = orThrow(edit::removeEntries(m_snapshot, Kind::Skill, std::vector{"sea:" + id}));
    return *this;
}

EditedRuleset& EditedRuleset::rename(const std::string& id, std::string_view newId, edit::FormerId formerId)
{
    m_snapshot = orThrow(edit::renameEntry(m_snapshot, {Kind::Skill, "sea:" + id}, newId, formerId));
    return *this;
}

QByteArray EditedRuleset::field(const std::string& id, std::string_view path) const
{
    const content::Content& content = m_snapshot.content();
    return QByteArray::fromStdString(
        yaml::emitFlow(content::fieldValue(content, Kind::Skill, orThrow(content.lookUp(Kind::Skill, id)), path)));
}

QByteArray EditedRuleset::exported() const
{
    const auto result = exportRuleset(m_snapshot.content());
    return QByteArray::fromStdString(result ? result->files.front().bytes : result.error().message);
}

QByteArray EditedRuleset::notes() const
{
    QByteArray all;
    for (const std::string& note : orThrow(exportRuleset(m_snapshot.content())).notes)
        all += QByteArray::fromStdString(note + '\n');
    return all;
}

QByteArray withChange(QByteArray text, const QByteArray& part, const QByteArray& replacement)
{
    if (text.count(part) != 1)
        throw std::runtime_error("not exactly once in the text: " + part.toStdString());
    text.replace(part, replacement);
    return text;
}

} // namespace espalier::test
