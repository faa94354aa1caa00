#include "kernel/sliced/portable.hpp"

#include "kernel/sliced/engine.hpp"

namespace nqueens::kernel {

std::unique_ptr<LaneEngine> make_portable_engine() {
  return std::make_unique_for_overwrite<Engine<Portable>>();
}

}  // namespace nqueens::kernel
