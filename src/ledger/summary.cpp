#include "ledger/summary.hpp"

#include <algorithm>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"

namespace nqueens::ledger {
namespace {

// `units` is in order.
void compare_repeats(const Folders& folders, const std::vector<std::uint64_t>& units,
                     const Control& control) {
  struct First {
    Count twelfths = 0;
    Place place = {};
  };
  std::vector<First> firsts(units.size());
  folders.for_each_record(control, [&](const Record& record, Place place) {
    const auto found = std::ranges::lower_bound(units, record.unit);
    if (found == units.end() || *found != record.unit) return;
    First& first = firsts[found - units.begin()];
    if (first.place.file == nullptr) first = {record.twelfths, place};
    if (first.twelfths == record.twelfths) return;
    throw InputError(formatted(
        "the records of unit {} disagree: {} has {} and {} has {}; delete both lines, and the "
        "unit will be counted again",
        record.unit, first.place.text(), to_string(first.twelfths), place.text(),
        to_string(record.twelfths)));
  });
}

}  // namespace

Summary add_up(const Folders& folders, const Control& control, std::size_t batch) {
  Summary summary;
  std::vector<bool> is_repeated;
  if (folders.is_started()) summary.is_done.resize(folders.plan()->units());
  folders.for_each_record(control, [&](const Record& record, Place /*place*/) {
    if (summary.is_done[record.unit]) {
      is_repeated.resize(summary.is_done.size());
      is_repeated[record.unit] = true;
      ++summary.repeats;
    } else {
      summary.is_done[record.unit] = true;
      ++summary.units_done;
      summary.twelfths += record.twelfths;
    }
  });

  for (std::uint64_t unit = 0; unit < is_repeated.size();) {
    std::vector<std::uint64_t> units;
    for (; unit < is_repeated.size() && units.size() < batch; ++unit) {
      if (is_repeated[unit]) units.push_back(unit);
    }
    if (!units.empty()) compare_repeats(folders, units, control);
  }
  return summary;
}

}  // namespace nqueens::ledger
