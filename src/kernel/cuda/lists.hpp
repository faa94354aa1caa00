#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kernel/cuda/arguments.hpp"
#include "kernel/cuda/stream.hpp"
#include "kernel/quarter.hpp"

namespace nqueens::kernel::cuda {

// All that the host tells the kernels beyond their arguments. Lists are written one after another
// in pinned memory, and copied to the same places on the card. The results point to those.
class Lists {
 public:
  explicit Lists(const Context& context);

  // The layers with 1 to `queens` columns.
  std::vector<Layer> add_layers(const ColumnSets& sets, std::size_t queens);
  // For Close::cell_of.
  const std::uint16_t* add_cells(const ColumnSets& sets);
  // One pool, of one state with no queen.
  Level add_empty_board();

  [[nodiscard]] std::size_t size() const { return size_; }
  // Forgets the lists that were added since it had that size.
  void shrink_to(std::size_t size);

  // Copies what the card does not have yet.
  void upload(Stream& stream);

 private:
  template <typename Item>
  struct Room {
    std::span<Item> on_host;
    Item* on_device;
  };

  template <typename Item>
  Room<Item> take(std::size_t count);

  Owned<std::byte> on_host_;
  Owned<std::byte> on_device_;
  std::size_t size_ = 0;
  std::size_t uploaded_ = 0;
};

}  // namespace nqueens::kernel::cuda
