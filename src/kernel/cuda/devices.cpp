#include <array>
#include <mutex>
#include <string>

#include "board/formatted.hpp"
#include "kernel/cuda/driver.hpp"
#include "kernel/cuda/tuning.hpp"
#include "kernel/device/backends.hpp"

namespace nqueens::kernel::cuda {
namespace {

constexpr unsigned kOldestCapability = 8;

class Card final : public Device {
 public:
  Card(Description about, const Driver& driver, CUdevice device)
      : Device(std::move(about)), driver_(driver), device_(device) {}

  // The first thread times the closings while the others wait, so that nothing else is running.
  std::unique_ptr<Counter> open() override {
    const std::scoped_lock lock(mutex_);
    if (!context_) {
      const auto context = std::make_shared<const Context>(driver_, device_);
      settings_ = memory_for_thread(context->free_bytes());
      settings_.closing = time_closings(context, settings_).faster();
      context_ = context;
    }
    return make_fitted_counter(context_, settings_);
  }

 private:
  Driver driver_;
  CUdevice device_;
  std::mutex mutex_;
  std::shared_ptr<const Context> context_;
  Settings settings_;
};

void add_card(const Driver& driver, int number, Found& found) {
  CUdevice device = 0;
  NQUEENS_CALL(driver, cuDeviceGet, &device, number);
  std::array<char, 256> name = {};
  NQUEENS_CALL(driver, cuDeviceGetName, name.data(), int{name.size() - 1}, device);
  const auto attribute = [&](CUdevice_attribute which) {
    int value = 0;
    NQUEENS_CALL(driver, cuDeviceGetAttribute, &value, which, device);
    return static_cast<unsigned>(value);
  };
  if (attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) < kOldestCapability) {
    found.advice = formatted(
        "The {} is too old for our CUDA kernels, which need compute capability "
        "{}.0; OpenCL can use it",
        name.data(), kOldestCapability);
    return;
  }
  Description about = {.id = formatted("cuda:{}", number),
                       .name = name.data(),
                       .is_gpu = true,
                       .driver = "CUDA",
                       .address = std::array{attribute(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID),
                                             attribute(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID),
                                             attribute(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID)},
                       .threads = kThreadsForCard};
  found.devices.push_back(std::make_shared<Card>(std::move(about), driver, device));
}

}  // namespace

Found find_devices() {
  const std::optional<Driver> driver = load_driver();
  if (!driver) return {.advice = "CUDA needs NVIDIA's driver, and libcuda.so.1 cannot be loaded"};
  Found found = {.advice = "If CUDA lacks a GPU, check nvidia-smi and CUDA_VISIBLE_DEVICES"};
  if (const CUresult result = driver->cuInit(0); result != CUDA_SUCCESS) {
    return {.advice =
                formatted("NVIDIA's driver says {}. {}", driver->name_of(result), found.advice)};
  }
  // A version is 1000 times the major one plus 10 times the minor. Any minor one runs our kernels.
  int version = 0;
  NQUEENS_CALL(*driver, cuDriverGetVersion, &version);
  if (version / 1000 < CUDA_VERSION / 1000) {
    return {.advice = formatted("NVIDIA's driver is for CUDA {}, and this build needs {}: update "
                                "the driver, or build with an older nvcc",
                                version / 1000, CUDA_VERSION / 1000)};
  }
  int count = 0;
  NQUEENS_CALL(*driver, cuDeviceGetCount, &count);
  for (int number = 0; number < count; ++number) add_card(*driver, number, found);
  return found;
}

}  // namespace nqueens::kernel::cuda
