#include "count/sliced/portable.hpp"

#include "count/sliced/engine.hpp"

namespace nqueens::counting {

std::unique_ptr<LaneEngine> make_portable_engine() {
  return std::make_unique_for_overwrite<Engine<Portable>>();
}

}  // namespace nqueens::counting
