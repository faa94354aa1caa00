#include "kernel/device/backends.hpp"

#include <algorithm>
#include <array>

#include "board/formatted.hpp"
#include "board/quote.hpp"

namespace nqueens::kernel {

#if !defined(NQUEENS_CUDA)
Found cuda::find_devices() {
  return {.advice = "This build has no CUDA: on Linux, install nvcc and build again"};
}
#endif

#if !defined(NQUEENS_OPENCL)
Found opencl::find_devices() {
  return {.advice =
              "This build has no OpenCL: install the headers (opencl-c-headers on Debian and "
              "Ubuntu), and build again with NQUEENS_OPENCL on"};
}
#endif

std::span<const Backend> backends() {
  static constexpr std::array kAll = {Backend{"cuda", cuda::find_devices},
                                      Backend{"opencl", opencl::find_devices}};
  return kAll;
}

namespace {

constexpr std::string_view kEveryGpu = "gpu";

bool may_offer(const Backend& backend, std::string_view id) {
  return id == kEveryGpu || id.substr(0, id.find(':')) == backend.name;
}

bool answers_to(const Description& device, std::string_view id) {
  return id == kEveryGpu ? device.is_gpu : id == device.id;
}

// One driver may offer parts of a card as several devices, all at its address.
bool is_same_card(const Description& a, const Description& b) {
  return a.id == b.id || (a.driver != b.driver && a.address && a.address == b.address);
}

[[noreturn]] void refuse(std::string_view id, std::span<const Backend> among) {
  std::string ids(kCpu);
  std::string advice;
  for (const Backend& backend : among) {
    const Found found = backend.find();
    for (const auto& device : found.devices) {
      ids += formatted(", {} ({})", device->about().id, device->about().name);
    }
    if (may_offer(backend, id)) advice += ". " + found.advice;
  }
  throw InputError(formatted("there is {} here; the devices are: {}{}",
                             id == kEveryGpu ? "no GPU" : "no device " + quote(id), ids, advice));
}

}  // namespace

Devices choose_devices(std::span<const std::string> ids, std::span<const Backend> among) {
  Devices found;
  for (const Backend& backend : among) {
    if (std::ranges::none_of(ids, [&](const auto& id) { return may_offer(backend, id); })) continue;
    std::ranges::move(backend.find().devices, std::back_inserter(found));
  }
  for (const std::string& id : ids) {
    const auto is_meant = [&](const auto& device) { return answers_to(device->about(), id); };
    if (id != kCpu && std::ranges::none_of(found, is_meant)) refuse(id, among);
  }

  const auto is_asked_for = [&](std::string_view id) { return std::ranges::count(ids, id) > 0; };
  Devices chosen;
  std::ranges::copy_if(found, std::back_inserter(chosen),
                       [&](const auto& device) { return is_asked_for(device->about().id); });
  for (const auto& device : found) {
    const auto is_twin = [&](const auto& other) {
      return is_same_card(device->about(), other->about());
    };
    if (is_asked_for(kEveryGpu) && device->about().is_gpu &&
        std::ranges::none_of(chosen, is_twin)) {
      chosen.push_back(device);
    }
  }
  return chosen;
}

}  // namespace nqueens::kernel
