#include "model/check/builds/seen_by.h"

namespace espalier::check {

content::ContentPointer contentSeenBy(const content::Content& content, int mod)
{
    const std::vector<int>& dependencies = content.mods[mod].dependencies;
    if (dependencies.size() + 1 == content.mods.size())
        return {content::ContentPointer(), &content};
    std::vector<content::ModPointer> sources;
    sources.reserve(dependencies.size() + 1);
    for (const int index : dependencies)
        sources.push_back(content.mods[index].files);
    sources.push_back(content.mods[mod].files);
    return std::make_shared<const content::Content>(content::merge(sources));
}

} // namespace espalier::check
