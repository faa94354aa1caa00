#include "kernel/cuda/lists.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace nqueens::kernel::cuda {
namespace {

constexpr std::size_t kColumnSets = std::size_t{1} << kColumns;
// Enough for every set of even and of odd columns with its links, and the cells, for both colours.
constexpr std::size_t kListBytes = 4 * kColumnSets * (kColumns / 2 + 2) * sizeof(Word);

}  // namespace

Lists::Lists(const Context& context)
    : on_host_(context.pinned<std::byte>(kListBytes)),
      on_device_(context.on_device<std::byte>(kListBytes)) {}

template <typename Item>
Lists::Room<Item> Lists::take(std::size_t count) {
  const std::size_t first = (size_ + alignof(Item) - 1) / alignof(Item) * alignof(Item);
  size_ = first + count * sizeof(Item);
  assert(size_ <= kListBytes);
  return {{reinterpret_cast<Item*>(on_host_.get() + first), count},
          reinterpret_cast<Item*>(on_device_.get() + first)};
}

std::vector<Layer> Lists::add_layers(const ColumnSets& sets, std::size_t queens) {
  std::vector<Layer> layers;
  for (Word size = 1; size <= queens; ++size) {
    const std::span<const Lines> own = sets.of_size(size);
    const Room<Word> copy = take<Word>(own.size());
    std::ranges::copy(own, copy.on_host.begin());
    const Room<Word> links = take<Word>(own.size() * size);
    for (auto link = links.on_host.begin(); const Lines set : own) {
      for (Lines rest = set; rest != 0; rest &= rest - 1) {
        *link++ = Word{sets.index(set ^ (rest & -rest))} << kColumnBits | std::countr_zero(rest);
      }
    }
    layers.push_back({copy.on_device, links.on_device, static_cast<Word>(own.size()), size});
  }
  return layers;
}

const std::uint16_t* Lists::add_cells(const ColumnSets& sets) {
  const Room<std::uint16_t> cells = take<std::uint16_t>(kColumnSets);
  std::ranges::fill(cells.on_host, kNoCell);
  for (const Lines set : sets.wanted()) cells.on_host[set] = sets.index(set);
  return cells.on_device;
}

Level Lists::add_empty_board() {
  struct Arena {
    State fillers[kFillers];
    State states[kFillers];
    Word bitmaps[kColumns][kChunk / 32];
  };
  Arena board = {.states = {{~Word{0}, ~Word{0}}}};
  for (auto& bitmap : board.bitmaps) bitmap[0] = 1;
  const Room<Arena> arena = take<Arena>(1);
  arena.on_host[0] = board;
  const Room<Pool> pools = take<Pool>(1);
  pools.on_host[0] = {.first = kFillers, .size = 1};
  return {pools.on_device, reinterpret_cast<State*>(arena.on_device)};
}

void Lists::shrink_to(std::size_t size) {
  size_ = size;
  uploaded_ = std::min(uploaded_, size);
}

void Lists::upload(Stream& stream) {
  stream.upload(on_device_.get() + uploaded_, on_host_.get() + uploaded_, size_ - uploaded_);
  uploaded_ = size_;
}

}  // namespace nqueens::kernel::cuda
