#pragma once

#include "model/content/value.h"
#include "tests/support/property.h"

namespace espalier::test {

content::Value randomValue(Dice& dice, int depth);
/// The same with something added, removed or changed, at any depth.
content::Value mutated(Dice& dice, const content::Value& value);

/// A file in a random mixture of all the ways to write YAML, with what it must be read as.
struct RandomFile {
    struct Entry {
        content::Value value;
        std::string text;
        bool sharesNothing = true;
    };

    std::string text;
    std::vector<std::vector<Entry>> sections;
};

/// Each comment in it is unlike any other text, and starts with `# note`.
RandomFile randomFile(Dice& dice);

} // namespace espalier::test
