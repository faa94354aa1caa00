#include "kernel/cuda/stream.hpp"

#include "kernel/device/waiting.hpp"

namespace nqueens::kernel::cuda {

Stream::Use::Use(Stream& stream, const parallel::StopCheck& stop)
    : stream_(stream), current_(stream.context_) {
  stream.stop_ = &stop;
}

Stream::Use::~Use() { stream_.halt(); }

Stream::Stream(const Context& context)
    : context_(context),
      driver_(context.driver()),
      stream_(context.make_stream()),
      status_(context.on_device<Status>(1)),
      status_on_host_(context.pinned<Status>(1)) {}

Status Stream::end_batch() {
  download(status_on_host_.get(), status(), 1);
  wait();
  return *status_on_host_;
}

void Stream::launch_with(CUfunction kernel, Grid grid, void** arguments) {
  // With a full queue, the driver would do the waiting, and spin.
  constexpr int kMostQueued = 256;
  if (++queued_launches_ > kMostQueued) wait();
  NQUEENS_CALL(driver_, cuLaunchKernel, kernel, static_cast<Word>(grid[0]),
               static_cast<Word>(grid[1]), static_cast<Word>(grid[2]), kWarps * kLanes, 1, 1, 0,
               stream_.get(), arguments, nullptr);
}

void Stream::wait() {
  sleep_until([&] {
    stop_->check();
    const CUresult result = driver_.cuStreamQuery(stream_.get());
    if (result != CUDA_ERROR_NOT_READY) driver_.check(result, "cuStreamQuery");
    return result == CUDA_SUCCESS;
  });
  queued_launches_ = 0;
}

// The null stream runs beside ours. The status is set at each look, because the start of the batch
// may yet clear it, and the last of those settings must land before another batch begins.
void Stream::halt() noexcept {
  const auto is_busy = [&](CUstream stream) {
    return driver_.cuStreamQuery(stream) == CUDA_ERROR_NOT_READY;
  };
  if (!is_busy(stream_.get())) return;
  sleep_until([&] {
    if (is_busy(nullptr)) return false;
    if (!is_busy(stream_.get())) return true;
    driver_.cuMemsetD32Async(address_of(status()), static_cast<Word>(Status::stopped), 1, nullptr);
    return false;
  });
}

}  // namespace nqueens::kernel::cuda
