#include "app/cli/output.h"
#include "app/cli/parser.h"

#include <QCoreApplication>

#include <cstdio>
#include <exception>

namespace {

/// Through Qt, because on Windows `argv` is not UTF-8.
std::vector<std::string> wordsOf(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::vector<std::string> words;
    for (const QString& word : QCoreApplication::arguments().mid(1))
        words.push_back(word.toStdString());
    return words;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace espalier::cli;
    try {
        const Status status = runCommandLine(wordsOf(argc, argv));
        const bool written = std::fflush(stdout) == 0 && !std::ferror(stdout);
        return static_cast<int>(written ? status : failWith("the output could not be written"));
    } catch (const std::exception& error) {
        return static_cast<int>(failWith(error.what()));
    }
}
