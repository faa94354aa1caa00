#include "kernel/cuda/driver.hpp"

#include "board/formatted.hpp"
#include "platform/libraries.hpp"

namespace nqueens::kernel::cuda {
namespace {

// Defines kKernels, which is kernels.cu compiled for each generation of cards.
#include "kernels.fatbin.inc"

}  // namespace

std::string_view Driver::name_of(CUresult result) const {
  const char* name = nullptr;
  return cuGetErrorName(result, &name) == CUDA_SUCCESS ? name : "an unknown error";
}

void Driver::check(CUresult result, std::string_view call) const {
  if (result != CUDA_SUCCESS) {
    throw SystemError(formatted("{} failed with {}", call, name_of(result)));
  }
}

std::optional<Driver> load_driver() {
  void* const library = platform::open_cuda_library();
  if (library == nullptr) return std::nullopt;
  Driver driver;
  bool has_all = true;
  // cuda.h defines some names as others, such as cuMemAlloc_v2, so each is expanded first.
#define NQUEENS_TEXT(name) #name
#define NQUEENS_LOAD(name)                                   \
  driver.name = reinterpret_cast<decltype(driver.name)>(     \
      platform::find_function(library, NQUEENS_TEXT(name))); \
  has_all = has_all && driver.name != nullptr;
  NQUEENS_CUDA_FUNCTIONS(NQUEENS_LOAD)
#undef NQUEENS_LOAD
#undef NQUEENS_TEXT
  return has_all ? std::optional(driver) : std::nullopt;
}

Context::Current::Current(const Context& context) : driver_(context.driver_) {
  NQUEENS_CALL(driver_, cuCtxPushCurrent, context.context_.get());
}

Context::Current::~Current() {
  CUcontext popped = nullptr;
  driver_.cuCtxPopCurrent(&popped);
}

Context::Context(const Driver& driver, CUdevice device) : driver_(driver) {
  CUcontext context = nullptr;
  NQUEENS_CALL(driver_, cuDevicePrimaryCtxRetain, &context, device);
  context_ = {context, [this, device](CUcontext) { driver_.cuDevicePrimaryCtxRelease(device); }};
  const Current current(*this);
  CUmodule module = nullptr;
  NQUEENS_CALL(driver_, cuModuleLoadData, &module, kKernels);
  module_ = {module, releasing(driver_.cuModuleUnload)};
}

CUfunction Context::kernel(const char* name) const {
  const Current current(*this);
  CUfunction function = nullptr;
  NQUEENS_CALL(driver_, cuModuleGetFunction, &function, module_.get(), name);
  return function;
}

std::size_t Context::free_bytes() const {
  const Current current(*this);
  std::size_t free = 0;
  std::size_t total = 0;
  NQUEENS_CALL(driver_, cuMemGetInfo, &free, &total);
  return free;
}

Owned<CUstream_st> Context::make_stream() const {
  const Current current(*this);
  CUstream stream = nullptr;
  NQUEENS_CALL(driver_, cuStreamCreate, &stream, CU_STREAM_NON_BLOCKING);
  return {stream, releasing(driver_.cuStreamDestroy)};
}

void* Context::allocate(std::size_t bytes) const {
  const Current current(*this);
  CUdeviceptr address = 0;
  const CUresult result = driver_.cuMemAlloc(&address, bytes);
  if (result == CUDA_ERROR_OUT_OF_MEMORY) throw OutOfMemory();
  driver_.check(result, "cuMemAlloc");
  return reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

void* Context::allocate_pinned(std::size_t bytes) const {
  const Current current(*this);
  void* memory = nullptr;
  NQUEENS_CALL(driver_, cuMemAllocHost, &memory, bytes);
  return memory;
}

}  // namespace nqueens::kernel::cuda
