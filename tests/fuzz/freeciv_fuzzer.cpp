#include "model/bridges/freeciv/freeciv.h"
#include "model/edit/entry_edits.h"

#include <cstdlib>

using namespace espalier;

namespace {

Result<edit::Snapshot> imported(const bridges::FileSet& files)
{
    bridges::ImportSource source{"techs.ruleset", files, "fuzz"};
    source.readNeighbour = [&files](std::string_view name) {
        return name == files.back().name ? std::optional(files.back().bytes) : std::nullopt;
    };
    return bridges::readFreeciv(source).map([](bridges::Imported made) {
        return edit::Snapshot({std::make_shared<const content::SourceMod>(std::move(made.mod))}, 0);
    });
}

Result<bridges::Exported> exported(const edit::Snapshot& snapshot)
{
    return bridges::writeFreeciv({snapshot.content(), picture::Picture()}, "techs");
}

void require(bool holds)
{
    if (!holds)
        std::abort();
}

} // namespace

/// Whatever imports comes back byte for byte, and a help text that is edited reads back as it was written.
/// What follows a NUL byte in the input is the file `more.ruleset`, which the first may include.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string_view input(data, size);
    const std::size_t split = input.find('\0');
    bridges::FileSet files{{"techs.ruleset", std::string(input.substr(0, split))}};
    if (split != std::string_view::npos)
        files.push_back({"more.ruleset", std::string(input.substr(split + 1))});
    const auto snapshot = imported(files);
    if (!snapshot)
        return 0;
    require(snapshot->content().whole);
    if (content::hasErrors(snapshot->content().problems)) // such as a technology that requires itself
        return 0;
    const auto same = exported(*snapshot);
    require(same.has_value());
    files.resize(same->files.size());
    require(same->files == files);

    const std::string help = "One \"more\"\n\nparagraph, \\ and\n\nanother.";
    const content::Target first{content::Kind::Skill, snapshot->content().skills.front().id};
    const auto again = edit::setField(*snapshot, first, "description", content::Value::ofText(help))
                           .and_then(exported)
                           .and_then([](const bridges::Exported& edited) { return imported(edited.files); });
    require(again && again->content().skills.front().description == help);
    return 0;
}
