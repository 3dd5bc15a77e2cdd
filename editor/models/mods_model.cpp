#include "editor/models/mods_model.h"

#include <QDir>

namespace espalier::editor {

ModsModel::ModsModel(Session& session, QObject* parent) : KeyedModel(parent), m_session(session)
{
    connect(&session, &Session::modsChanged, this, &ModsModel::invalidate);
    connect(&session.document(), &Document::contentChanged, this, &ModsModel::invalidate);
    invalidate();
}

KeyedModel::Plan ModsModel::plan()
{
    Plan plan{.columns = {{"mod", tr("Mod")}}};
    const std::vector<ModChoice> mods = m_session.mods();
    for (int i = 0; i < std::ssize(mods); ++i)
        plan.rows.push_back({.key = mods[i].path.toStdString(), .item = i});
    plan.adopt = [this, mods] { m_mods = mods; };
    return plan;
}

Cell ModsModel::cellOf(const Row& row, int /*column*/) const
{
    const ModChoice& mod = m_mods[row.item];
    Cell cell{.text = (mod.name + u' ' + mod.version).simplified(),
              .check = mod.state == ModChoice::State::Off ? Qt::Unchecked : Qt::Checked};
    if (mod.state == ModChoice::State::Edited) {
        cell.tag = tr("edited");
        cell.tone = Cell::Tone::Strong;
    } else if (mod.state == ModChoice::State::Required) {
        cell.tag = tr("required");
    }
    return cell;
}

QString ModsModel::toolTipOf(const QModelIndex& index) const
{
    const QString& path = modAt(index).path;
    return path.startsWith(u":/") ? tr("A bundled example") : QDir::toNativeSeparators(path);
}

Qt::ItemFlags ModsModel::flags(const QModelIndex& index) const
{
    const bool switchable =
        index.isValid() && (modAt(index).state == ModChoice::State::On || modAt(index).state == ModChoice::State::Off);
    return KeyedModel::flags(index).setFlag(Qt::ItemIsUserCheckable, switchable);
}

bool ModsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !(flags(index) & Qt::ItemIsUserCheckable))
        return false;
    m_session.setModOn(QString(modAt(index).path), value.toInt() == Qt::Checked);
    return true;
}

} // namespace espalier::editor
