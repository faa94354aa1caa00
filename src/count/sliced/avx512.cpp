#if defined(NQUEENS_SIMDE)
#include <simde/x86/avx512.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#endif

#include "count/sliced/prelude.hpp"

#if defined(__x86_64__) || defined(NQUEENS_SIMDE)
NQUEENS_BEGIN_TARGET("avx512f,avx512bw,avx512bitalg,popcnt")

#include "count/sliced/engine.hpp"

namespace nqueens::counting {
namespace {

struct Avx512 {
  using Words [[gnu::vector_size(64)]] = std::uint16_t;
  using Pairs [[gnu::vector_size(64)]] = std::uint32_t;
  using Masks [[gnu::vector_size(64)]] = std::uint64_t;
  static constexpr int kSieveStep = 8;

  template <typename Vector>
  static __m512i raw(Vector vector) {
    return reinterpret_cast<__m512i>(vector);
  }

  static Words count_bits(Words words) {
    return reinterpret_cast<Words>(_mm512_popcnt_epi16(raw(words)));
  }

  static Words add_counts(Words counters, Words counts) {
    return reinterpret_cast<Words>(_mm512_adds_epu16(raw(counters), raw(counts)));
  }

  static bool any(Words words) { return _mm512_test_epi64_mask(raw(words), raw(words)) != 0; }

  static Masks select(Masks mask, Masks ones, Masks zeros) {
    return reinterpret_cast<Masks>(
        _mm512_ternarylogic_epi64(raw(mask), raw(ones), raw(zeros), 0xCA));
  }

  // Compresses in a register, because compressing to memory is slow on Zen 4.
  static Diagonals* sieve(const Diagonals* in, Diagonals queen, Diagonals* out) {
    const __m512i openings = _mm512_loadu_si512(in);
    const __m512i queens = raw(Masks{} + queen);
    const unsigned safe = _mm512_testn_epi64_mask(openings, queens);
    _mm512_storeu_si512(
        out, _mm512_maskz_compress_epi64(static_cast<std::uint8_t>(safe), openings | queens));
    return out + __builtin_popcount(safe);
  }
};

}  // namespace
}  // namespace nqueens::counting

NQUEENS_END_TARGET

std::unique_ptr<nqueens::counting::LaneEngine> nqueens::counting::make_avx512_engine() {
  return std::make_unique_for_overwrite<Engine<Avx512>>();
}
#endif
