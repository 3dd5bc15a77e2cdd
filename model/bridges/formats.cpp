#include "model/bridges/formats.h"

#include "model/bridges/csv/csv.h"
#include "model/bridges/espack/espack.h"
#include "model/bridges/freeciv/freeciv.h"
#include "model/bridges/puffish/puffish.h"
#include "model/bridges/unreal/unreal.h"
#include "model/bridges/web/web.h"
#include "model/content/text.h"

#include <algorithm>
#include <array>

namespace espalier::bridges {

std::span<const Format> formats()
{
    static constexpr std::array all{
        espackFormat, webFormat, csvFormat, unrealFormat, puffishFormat, freecivFormat,
    };
    return all;
}

const Format* findFormat(std::string_view name)
{
    const std::span<const Format> all = formats();
    const auto found =
        std::ranges::find_if(all, [&](const Format& format) { return content::equalIgnoringCase(format.name, name); });
    return found == all.end() ? nullptr : &*found;
}

ExportErrors errorsFor(const Format& format, const content::Content& content,
                       std::span<const content::Diagnostic> problems)
{
    ExportErrors errors;
    std::ranges::copy_if(problems, std::back_inserter(errors.blocking), &content::Diagnostic::isError);
    if (format.takeOldFaults)
        errors.old = format.takeOldFaults(content, errors.blocking);
    return errors;
}

picture::Picture pictureFor(const Format& format, const content::Content& content, const StopToken& stop)
{
    return format.needsPicture ? picture::open(content, picture::Effort::Best, stop) : picture::Picture();
}

} // namespace espalier::bridges
