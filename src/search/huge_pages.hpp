#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <vector>

namespace nqueens::search {

// Reserves room that will be read at random. With ordinary pages, nearly every such read of a large
// array also misses the cache of page addresses. The advice is only a hint, and may be refused.
template <typename Item>
void reserve_for_random_access(std::vector<Item>& items, std::size_t count) {
  items.reserve(count);
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  void* start = items.data();
  std::size_t bytes = count * sizeof(Item);
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace nqueens::search
