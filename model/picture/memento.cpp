#include "model/picture/packed.h"
#include "model/picture/sheet.h"

namespace espalier::picture {

Memento::Memento(const Picture& picture)
{
    for (const SheetPointer& sheet : picture.sheets())
        m_packedSheets.push_back(sheet->packed);
}

Picture Memento::restore(const content::Content& content, const Picture& current) const
{
    if (m_packedSheets.size() != content.disciplines.size())
        return follow(current, content);
    return pictureOf(content, [&](const Subject& subject, int index) {
        const std::string& packed = *m_packedSheets[index];
        if (index < current.treeCount()) {
            if (const SheetPointer& sheet = current.sheets()[index];
                *sheet->packed == packed && subject.isShownBy(*sheet))
                return sheet;
        }
        auto [hint, awaitsSearch] = unpackArrangement(packed);
        hint.places.resize(subject.graph().skills.size());
        hint.routes.resize(subject.graph().links.size());
        return subject.fitted(std::move(hint), Effort::Quick, awaitsSearch);
    });
}

} // namespace espalier::picture
