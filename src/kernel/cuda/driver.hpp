// NVIDIA's driver, which is opened at run time, so that the program starts without one and needs no
// part of the toolkit.
#pragma once

#include <cuda.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>

#include <nqueens/error.hpp>

namespace nqueens::kernel::cuda {

// clang-format off
#define NQUEENS_CUDA_FUNCTIONS(each)                                                          \
  each(cuInit) each(cuDriverGetVersion) each(cuGetErrorName)                                  \
  each(cuDeviceGet) each(cuDeviceGetCount) each(cuDeviceGetName) each(cuDeviceGetAttribute)   \
  each(cuDevicePrimaryCtxRetain) each(cuDevicePrimaryCtxRelease)                              \
  each(cuCtxPushCurrent) each(cuCtxPopCurrent)                                                \
  each(cuModuleLoadData) each(cuModuleUnload) each(cuModuleGetFunction)                       \
  each(cuMemGetInfo) each(cuMemAlloc) each(cuMemFree) each(cuMemAllocHost) each(cuMemFreeHost) \
  each(cuStreamCreate) each(cuStreamDestroy) each(cuStreamQuery) each(cuLaunchKernel)         \
  each(cuMemcpyHtoDAsync) each(cuMemcpyDtoHAsync) each(cuMemsetD32Async)
// clang-format on

struct Driver {
#define NQUEENS_DECLARE(name) std::add_pointer_t<decltype(::name)> name = nullptr;
  NQUEENS_CUDA_FUNCTIONS(NQUEENS_DECLARE)
#undef NQUEENS_DECLARE

  [[nodiscard]] std::string_view name_of(CUresult result) const;
  // Throws SystemError unless `result` is success.
  void check(CUresult result, std::string_view call) const;
};

// Calls one of the driver's functions, and checks the result.
#define NQUEENS_CALL(driver, name, ...) (driver).check((driver).name(__VA_ARGS__), #name)

std::optional<Driver> load_driver();

struct OutOfMemory : SystemError {
  OutOfMemory() : SystemError("too little of its memory is free") {}
};

template <typename Item>
using Owned = std::unique_ptr<Item, std::function<void(Item*)>>;

// The host only passes addresses in the device's memory on, and never follows one.
inline CUdeviceptr address_of(const void* on_device) {
  return reinterpret_cast<CUdeviceptr>(on_device);
}

// A card, with the kernels loaded. It must outlive all that it makes.
class Context {
 public:
  // Directs this thread's calls to the card for a while. A caller that uses CUDA itself then finds
  // its own context as it left it.
  class Current {
   public:
    explicit Current(const Context& context);
    Current(const Current&) = delete;
    ~Current();

   private:
    const Driver& driver_;
  };

  Context(const Driver& driver, CUdevice device);
  Context(const Context&) = delete;

  [[nodiscard]] const Driver& driver() const { return driver_; }
  [[nodiscard]] CUfunction kernel(const char* name) const;
  [[nodiscard]] std::size_t free_bytes() const;
  [[nodiscard]] Owned<CUstream_st> make_stream() const;

  template <typename Item>
  [[nodiscard]] Owned<Item> on_device(std::size_t count) const {
    return {static_cast<Item*>(allocate(count * sizeof(Item))),
            releasing([this](Item* items) { driver_.cuMemFree(address_of(items)); })};
  }

  // Host memory that the card can copy while the thread goes on.
  template <typename Item>
  [[nodiscard]] Owned<Item> pinned(std::size_t count) const {
    return {static_cast<Item*>(allocate_pinned(count * sizeof(Item))),
            releasing([this](Item* items) { driver_.cuMemFreeHost(items); })};
  }

 private:
  [[nodiscard]] void* allocate(std::size_t bytes) const;
  [[nodiscard]] void* allocate_pinned(std::size_t bytes) const;

  // Failures are ignored: they mean a lost card, which has been reported.
  template <typename Release>
  [[nodiscard]] auto releasing(Release release) const {
    return [this, release](auto* handle) {
      if (driver_.cuCtxPushCurrent(context_.get()) != CUDA_SUCCESS) return;
      release(handle);
      CUcontext popped = nullptr;
      driver_.cuCtxPopCurrent(&popped);
    };
  }

  Driver driver_;
  Owned<CUctx_st> context_;
  Owned<CUmod_st> module_;
};

}  // namespace nqueens::kernel::cuda
