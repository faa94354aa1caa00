#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <nqueens/control.hpp>

#include "search/layout.hpp"

namespace nqueens::run {

// Queens that fill a layout's required lines, or nothing if none can. An easy search ends on this
// thread and a hard one spreads to the others, but the queens depend only on the layout and the
// seed. Progress counts dead ends. Throws Stopped.
std::optional<std::vector<Square>> hunt(const search::Layout& layout, std::uint64_t seed,
                                        const Control& control);

}  // namespace nqueens::run
