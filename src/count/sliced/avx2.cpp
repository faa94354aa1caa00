#if defined(NQUEENS_SIMDE)
#include <simde/x86/avx2.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#endif

#include "count/sliced/prelude.hpp"

#if defined(__x86_64__) || defined(NQUEENS_SIMDE)
NQUEENS_BEGIN_TARGET("avx2,popcnt")

#include "count/sliced/engine.hpp"

namespace nqueens::counting {
namespace {

// For each set of four 64-bit lanes, the 32-bit permutation that moves them to the front.
constexpr auto to_the_front() {
  std::array<std::array<std::uint32_t, 8>, 16> table{};
  for (std::uint32_t set = 0; set < 16; ++set) {
    for (std::uint32_t half = 0, out = 0; half < 8; ++half) {
      if ((set >> half / 2 & 1) != 0) table[set][out++] = half;
    }
  }
  return table;
}
alignas(32) constexpr auto kToTheFront = to_the_front();

struct Avx2 {
  using Words [[gnu::vector_size(32)]] = std::uint16_t;
  using Pairs [[gnu::vector_size(32)]] = std::uint32_t;
  using Masks [[gnu::vector_size(32)]] = std::uint64_t;
  static constexpr int kSieveStep = 4;

  template <typename Vector>
  static __m256i raw(Vector vector) {
    return reinterpret_cast<__m256i>(vector);
  }

  static Words bits_in_low_nibbles(Words words) {
    const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,  //
                                           0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return reinterpret_cast<Words>(_mm256_shuffle_epi8(table, raw(words & 0x0F0F)));
  }

  static Words count_bits(Words words) {
    return bits_in_low_nibbles(words) + bits_in_low_nibbles(words >> 4);
  }

  static Words add_counts(Words counters, Words counts) {
    const __m256i both_bytes = _mm256_maddubs_epi16(raw(counts), _mm256_set1_epi8(1));
    return reinterpret_cast<Words>(_mm256_adds_epu16(raw(counters), both_bytes));
  }

  static bool any(Words words) { return _mm256_testz_si256(raw(words), raw(words)) == 0; }

  static Masks select(Masks mask, Masks ones, Masks zeros) {
    return (mask & ones) | (~mask & zeros);
  }

  static Diagonals* sieve(const Diagonals* in, Diagonals queen, Diagonals* out) {
    Masks openings;
    std::memcpy(&openings, in, sizeof openings);
    const int safe = _mm256_movemask_pd(_mm256_castsi256_pd(raw((openings & queen) == 0)));
    const __m256i order = _mm256_load_si256(reinterpret_cast<const __m256i*>(&kToTheFront[safe]));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                        _mm256_permutevar8x32_epi32(raw(openings | queen), order));
    return out + __builtin_popcount(safe);
  }
};

}  // namespace
}  // namespace nqueens::counting

NQUEENS_END_TARGET

std::unique_ptr<nqueens::counting::LaneEngine> nqueens::counting::make_avx2_engine() {
  return std::make_unique_for_overwrite<Engine<Avx2>>();
}
#endif
