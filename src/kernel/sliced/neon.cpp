#if defined(__aarch64__)
#include <arm_neon.h>

#include "kernel/sliced/engine.hpp"
#include "kernel/sliced/portable.hpp"

namespace nqueens::kernel {
namespace {

// Every 64-bit Arm processor has NEON, and the generic vectors compile to it.
struct Neon : Portable {
  static Bytes count_bits(Bytes bytes) { return vcntq_u8(bytes); }
  static bool any(Bytes bytes) { return vmaxvq_u32(vreinterpretq_u32_u8(bytes)) != 0; }
  static bool any_top_bit(Bytes bytes) { return any(bytes & 0x80); }
};

}  // namespace

std::unique_ptr<LaneEngine> make_neon_engine() {
  return std::make_unique_for_overwrite<Engine<Neon>>();
}

}  // namespace nqueens::kernel
#endif
