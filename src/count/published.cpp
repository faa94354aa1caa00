#include "count/published.hpp"

#include <array>
#include <string_view>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"

namespace nqueens::counting {
namespace {

using Row = std::array<std::string_view, 4>;

constexpr Row kSequences = {"solutions", "unique solutions", "solutions with half-turn symmetry",
                            "solutions with quarter-turn symmetry"};

// From N = 1: OEIS A000170, A002562, A032522 and A033148. Q(28) and Q(29) were self-published in
// 2026: Q(28) by both authors of the colour split, and Q(29) by one.
constexpr std::array<Row, 29> kPublished = {{
    {"1", "1", "1", "1"},
    {"0", "0", "0", "0"},
    {"0", "0", "0", "0"},
    {"2", "1", "2", "2"},
    {"10", "2", "2", "2"},
    {"4", "1", "4", "0"},
    {"40", "6", "8", "0"},
    {"92", "12", "4", "0"},
    {"352", "46", "16", "0"},
    {"724", "92", "12", "0"},
    {"2680", "341", "48", "0"},
    {"14200", "1787", "80", "8"},
    {"73712", "9233", "136", "8"},
    {"365596", "45752", "420", "0"},
    {"2279184", "285053", "1240", "0"},
    {"14772512", "1846955", "3000", "64"},
    {"95815104", "11977939", "8152", "128"},
    {"666090624", "83263591", "18104", "0"},
    {"4968057848", "621012754", "44184", "0"},
    {"39029188884", "4878666808", "144620", "480"},
    {"314666222712", "39333324973", "375664", "704"},
    {"2691008701644", "336376244042", "1250692", "0"},
    {"24233937684440", "3029242658210", "3581240", "0"},
    {"227514171973736", "28439272956934", "11675080", "3328"},
    {"2207893435808352", "275986683743434", "34132592", "3264"},
    {"22317699616364044", "2789712466510289", "115718268", "0"},
    {"234907967154122528", "29363495934315694", "320403024", "0"},
    {"2564269152506723832", "", "1250901440", "32896"},
    {"28898919943828158328", "", "3600075088", "43776"},
}};

}  // namespace

std::optional<bool> is_published(Sequence sequence, int size, Count count) {
  if (size < 1 || size > std::ssize(kPublished)) return std::nullopt;
  const std::string_view published = kPublished[size - 1][static_cast<std::size_t>(sequence)];
  return published.empty() ? std::nullopt : std::optional(published == to_string(count));
}

void check_against_published(Sequence sequence, int size, Count computed) {
  if (is_published(sequence, size, computed) != false) return;
  const auto column = static_cast<std::size_t>(sequence);
  const std::string_view published = kPublished[size - 1][column];
  throw SystemError(formatted("counted {} {} for N = {}, which contradicts the published {}",
                              to_string(computed), kSequences[column], size, published));
}

}  // namespace nqueens::counting
