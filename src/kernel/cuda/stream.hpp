#pragma once

#include <array>
#include <cstddef>

#include "kernel/cuda/arguments.hpp"
#include "kernel/cuda/driver.hpp"
#include "parallel/stop_check.hpp"

namespace nqueens::kernel::cuda {

// One thread's queue of work on a card, which it hands over a *batch* at a time.
class Stream {
 public:
  // All calls belong within one of these. If an exception ends it, it halts the queued kernels and
  // waits for them, so a stop takes no longer than a launch, and no memory is freed while in use.
  class Use {
   public:
    Use(Stream& stream, const parallel::StopCheck& stop);
    Use(const Use&) = delete;
    ~Use();

   private:
    Stream& stream_;
    Context::Current current_;
  };

  using Grid = std::array<std::size_t, 3>;

  explicit Stream(const Context& context);

  // On the device. It is for the kernels.
  [[nodiscard]] Status* status() const { return status_.get(); }

  void begin_batch() { zero(status(), 1); }
  // Waits, and says how the batch ended.
  Status end_batch();

  template <typename Item>
  void zero(Item* on_device, std::size_t count) {
    NQUEENS_CALL(driver_, cuMemsetD32Async, address_of(on_device), 0,
                 count * sizeof(Item) / sizeof(Word), stream_.get());
  }

  // The host's side of a copy must be pinned, and left alone until the batch ends.
  template <typename Item>
  void upload(Item* on_device, const Item* on_host, std::size_t count) {
    NQUEENS_CALL(driver_, cuMemcpyHtoDAsync, address_of(on_device), on_host, count * sizeof(Item),
                 stream_.get());
  }

  template <typename Item>
  void download(Item* on_host, const Item* on_device, std::size_t count) {
    NQUEENS_CALL(driver_, cuMemcpyDtoHAsync, on_host, address_of(on_device), count * sizeof(Item),
                 stream_.get());
  }

  template <typename... Arguments>
  void launch(CUfunction kernel, Grid grid, Arguments... arguments) {
    std::array<void*, sizeof...(Arguments)> addresses = {&arguments...};
    launch_with(kernel, grid, addresses.data());
  }

 private:
  void launch_with(CUfunction kernel, Grid grid, void** arguments);
  void wait();
  void halt() noexcept;

  const Context& context_;
  const Driver& driver_;
  Owned<CUstream_st> stream_;
  Owned<Status> status_;
  Owned<Status> status_on_host_;
  const parallel::StopCheck* stop_ = nullptr;
  int queued_launches_ = 0;
};

}  // namespace nqueens::kernel::cuda
