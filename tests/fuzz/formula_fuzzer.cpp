#include "model/content/formula/formula.h"

#include <algorithm>
#include <array>
#include <cstdlib>

using espalier::content::Formula;

/// A mistake lies within the text. A formula can be evaluated, and is the same after its names are written anew.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    auto formula = Formula::parse({data, size});
    if (!formula) {
        if (formula.error().offset > size)
            std::abort();
        return 0;
    }
    constexpr std::array stats{0.0, -2.5, 1e300};
    for (std::size_t name = 0; name < formula->names().size(); ++name)
        formula->bind(name, static_cast<int>(name % (stats.size() + 1)));
    formula->evaluate(3, stats);

    const std::string text = formula->respelt([](const Formula::Name& name) { return name.id; });
    const auto again = Formula::parse(text);
    const auto operation = &Formula::Step::operation;
    if (text.size() <= Formula::mostBytes &&
        (!again || !std::ranges::equal(again->steps(), formula->steps(), {}, operation, operation)))
        std::abort();
    return 0;
}
