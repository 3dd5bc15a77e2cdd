#include "tests/support/mods.h"

#include "model/yaml/parse.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::test {

content::ModPointer modOf(std::string yaml)
{
    const auto file = std::make_shared<content::SourceFile>(yaml::parse({}, std::move(yaml)));
    const content::SourceMod mod{.form = content::SourceMod::Form::OneFile, .files = {file}};
    const std::string id = headerOf(mod).id;
    file->name = (id.empty() ? "mod" : id) + ".yaml";
    return std::make_shared<const content::SourceMod>(mod);
}

content::ModPointer folderOf(std::string folder, const std::map<std::string, std::string>& files)
{
    content::SourceMod mod{.folder = std::move(folder)};
    for (const auto& [name, text] : files)
        mod.files.push_back(std::make_shared<const content::SourceFile>(yaml::parse(name, text)));
    return std::make_shared<const content::SourceMod>(std::move(mod));
}

edit::Snapshot snapshotOf(std::initializer_list<std::string> mods)
{
    std::vector<content::ModPointer> all;
    std::ranges::transform(mods, std::back_inserter(all), modOf);
    return {std::move(all), static_cast<int>(mods.size()) - 1};
}

content::Content contentOf(std::initializer_list<std::string> mods)
{
    return content::merge(snapshotOf(mods).mods());
}

std::string aliasesMaking(int thousands)
{
    std::string text = "x-a: &a [";
    for (int item = 1; item < 1000; ++item)
        text += "1,";
    text += "]\nx-b: [";
    for (; thousands > 0; --thousands)
        text += "*a,";
    return text + "]\n";
}

std::string codesOf(std::span<const content::Diagnostic> diagnostics)
{
    std::vector<std::string_view> codes;
    for (const content::Diagnostic& diagnostic : diagnostics)
        codes.push_back(nameOf(diagnostic.code));
    std::ranges::sort(codes);
    return fmt::format("{}", fmt::join(codes, " "));
}

} // namespace espalier::test
