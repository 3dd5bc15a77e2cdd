#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

/// The whole of `espalier check`, as a process: its time and its peak memory.
namespace {

namespace fs = std::filesystem;

/// Writes mods into a folder, and gives the one to check.
using Writer = fs::path (*)(const fs::path& folder, int size);

constexpr const char* oneMod = "mod: {id: m}\ndisciplines: [{id: d}]\nskills:\n";

void writeSkill(std::ostream& file, int index, const std::string& parents)
{
    file << "  - id: s" << index << "\n    discipline: d\n    name: Skill " << index << "\n    cost: " << 1 + index % 5
         << "\n    requires: [" << parents << "]\n";
}

template <typename Parents>
fs::path writeOneFile(const fs::path& folder, int skills, Parents parentsOf)
{
    std::ofstream file(folder / "m.yaml");
    file << oneMod;
    for (int index = 0; index < skills; ++index)
        writeSkill(file, index, index == 0 ? "" : parentsOf(index));
    return folder / "m.yaml";
}

fs::path chain(const fs::path& folder, int skills)
{
    return writeOneFile(folder, skills, [](int index) { return "s" + std::to_string(index - 1); });
}

fs::path fanOut(const fs::path& folder, int skills)
{
    return writeOneFile(folder, skills, [](int) { return std::string("s0"); });
}

fs::path fanIn(const fs::path& folder, int skills)
{
    return writeOneFile(folder, skills, [&](int index) {
        std::string all;
        for (int parent = 0; index == skills - 1 && parent < index; ++parent)
            all += "s" + std::to_string(parent) + ", ";
        return all;
    });
}

fs::path misspelt(const fs::path& folder, int skills)
{
    return writeOneFile(folder, skills, [](int index) { return "z" + std::to_string(index - 1); });
}

/// Each mod builds on the one before, and all but the last are found as its siblings.
fs::path manyMods(const fs::path& folder, int skills)
{
    constexpr int mods = 500;
    fs::path last;
    for (int mod = 0; mod < mods; ++mod) {
        last = folder / ("m" + std::to_string(mod));
        fs::create_directory(last);
        std::ofstream(last / "mod.yaml") << "mod: {id: m" << mod
                                         << (mod == 0 ? "}\ndisciplines: [{id: d}]"
                                                      : ", depends: m" + std::to_string(mod - 1) + "}");
        std::ofstream file(last / "skills.yaml");
        file << "skills:\n";
        for (int index = mod * (skills / mods); index < (mod + 1) * (skills / mods); ++index)
            writeSkill(file, index, index == 0 ? "" : "s" + std::to_string(index - 1));
    }
    return last;
}

fs::path aliasBomb(const fs::path& folder, int levels)
{
    std::ofstream file(folder / "m.yaml");
    file << "mod:\n  id: m\n  data:\n    a0: &a0 [x, x]\n";
    for (int level = 1; level < levels; ++level)
        file << "    a" << level << ": &a" << level << " [*a" << level - 1 << ", *a" << level - 1 << "]\n";
    return folder / "m.yaml";
}

fs::path deepNesting(const fs::path& folder, int depth)
{
    std::ofstream file(folder / "m.yaml");
    file << "mod:\n  id: m\n  data: ";
    std::fill_n(std::ostreambuf_iterator<char>(file), depth, '[');
    return folder / "m.yaml";
}

fs::path tooManyEntries(const fs::path& folder, int entries)
{
    std::ofstream file(folder / "m.yaml");
    file << oneMod;
    for (int index = 0; index < entries; ++index)
        file << "- {id: s" << index << ", discipline: d}\n";
    return folder / "m.yaml";
}

void check(benchmark::State& state, Writer write, int expectedStatus)
{
    const QTemporaryDir folder;
    const fs::path mod = write(folder.path().toStdString(), static_cast<int>(state.range()));
    for ([[maybe_unused]] auto iteration : state) {
        // QProcess does not tell a child's peak memory.
        const pid_t child = fork();
        if (child == 0) {
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
            execl(ESPALIER_PROGRAM, "espalier", "check", "--json", mod.c_str(), nullptr);
            _exit(127);
        }
        int status = 0;
        rusage usage{};
        wait4(child, &status, 0, &usage);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != expectedStatus)
            state.SkipWithError("unexpected exit status");
        state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
        state.counters["cpu_ms"] = 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                   1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    }
}

void asProcess(benchmark::internal::Benchmark* run)
{
    run->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(2);
}

void atBothSizes(benchmark::internal::Benchmark* run)
{
    run->Arg(10'000)->Arg(100'000)->Apply(asProcess);
}

} // namespace

BENCHMARK_CAPTURE(check, start, chain, 0)->Arg(1)->Apply(asProcess);
BENCHMARK_CAPTURE(check, chain, chain, 0)->Apply(atBothSizes);
BENCHMARK_CAPTURE(check, fan_out, fanOut, 0)->Apply(atBothSizes);
BENCHMARK_CAPTURE(check, fan_in, fanIn, 0)->Apply(atBothSizes);
BENCHMARK_CAPTURE(check, 500_mods, manyMods, 0)->Apply(atBothSizes);
BENCHMARK_CAPTURE(check, all_misspelt, misspelt, 1)->Apply(atBothSizes);
BENCHMARK_CAPTURE(check, alias_bomb, aliasBomb, 1)->Arg(60)->Apply(asProcess);
BENCHMARK_CAPTURE(check, deep_nesting, deepNesting, 1)->Arg(30'000'000)->Apply(asProcess);
BENCHMARK_CAPTURE(check, too_many_entries, tooManyEntries, 1)->Arg(1'000'000)->Apply(asProcess);
BENCHMARK_MAIN();
