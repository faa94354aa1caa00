#include "board/formatted.hpp"
#include "kernel/gpu/device.hpp"

#if defined(NQUEENS_OPENCL)

#include <mutex>

#include <nqueens/error.hpp>

#include "kernel/gpu/opencl.hpp"
#include "platform/libraries.hpp"

namespace nqueens::kernel::gpu {
namespace {

constexpr const char* kSource =
#include "count.cl.inc"
    ;

// Some drivers are not safe to start from two threads at once.
std::mutex starting_drivers;

// `ask(size, buffer, size_needed)` is any of OpenCL's queries for text.
template <typename Ask>
std::string text_from(const Ask& ask) {
  std::size_t size = 0;
  if (ask(0, nullptr, &size) != CL_SUCCESS) return {};
  std::string text(size, '\0');
  if (ask(size, text.data(), nullptr) != CL_SUCCESS) return {};
  return text.substr(0, text.find('\0'));
}

// Likewise for a list of handles. A driver with nothing to list may report that as an error.
template <typename Handle, typename Ask>
std::vector<Handle> list_from(const Ask& ask) {
  cl_uint count = 0;
  if (ask(0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<Handle> handles(count);
  if (ask(count, handles.data(), nullptr) != CL_SUCCESS) return {};
  return handles;
}

class OpenClDevice final : public Device {
 public:
  OpenClDevice(const OpenCl& cl, cl_device_id id) : cl_(cl), id_(id) {}

  [[nodiscard]] std::string name() const override {
    return text_from([&](std::size_t size, char* text, std::size_t* needed) {
      return cl_.clGetDeviceInfo(id_, CL_DEVICE_NAME, size, text, needed);
    });
  }

  [[nodiscard]] bool is_gpu() const override {
    return (device_info<cl_device_type>(cl_, id_, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0;
  }

  std::unique_ptr<Stream> open(Overrides overrides) override {
    const std::scoped_lock lock(mutex_);
    if (!built_) built_ = build();
    return open_stream(built_, overrides);
  }

 private:
  [[nodiscard]] std::shared_ptr<const Built> build() const {
    const char* source = kSource;
    auto context = create("clCreateContext", cl_.clCreateContext, cl_.clReleaseContext, nullptr, 1U,
                          &id_, nullptr, nullptr);
    auto program = create("clCreateProgramWithSource", cl_.clCreateProgramWithSource,
                          cl_.clReleaseProgram, context.get(), 1U, &source, nullptr);
    const cl_int status =
        cl_.clBuildProgram(program.get(), 1, &id_, "-cl-std=CL1.2", nullptr, nullptr);
    if (status != CL_SUCCESS) {
      const std::string log = text_from([&](std::size_t size, char* text, std::size_t* needed) {
        return cl_.clGetProgramBuildInfo(program.get(), id_, CL_PROGRAM_BUILD_LOG, size, text,
                                         needed);
      });
      throw SystemError(formatted(
          "the kernel does not build (OpenCL error {}); the compiler says:\n{}", status, log));
    }
    return std::make_shared<Built>(Built{cl_, id_, std::move(context), std::move(program)});
  }

  OpenCl cl_;
  cl_device_id id_;
  std::mutex mutex_;
  std::shared_ptr<const Built> built_;
};

}  // namespace

void check(cl_int status, std::string_view call) {
  if (status != CL_SUCCESS)
    throw SystemError(formatted("{} failed with OpenCL error {}", call, status));
}

std::optional<OpenCl> load_opencl() {
  void* const library = platform::open_opencl_library();
  if (library == nullptr) return std::nullopt;
  OpenCl cl;
  bool has_all = true;
#define NQUEENS_LOAD(name)                                                                \
  cl.name = reinterpret_cast<decltype(cl.name)>(platform::find_function(library, #name)); \
  has_all = has_all && cl.name != nullptr;
  NQUEENS_OPENCL_FUNCTIONS(NQUEENS_LOAD)
#undef NQUEENS_LOAD
  return has_all ? std::optional(cl) : std::nullopt;
}

std::vector<std::shared_ptr<Device>> find_devices(const OpenCl& cl) {
  std::vector<std::shared_ptr<Device>> devices;
  for (cl_platform_id platform : list_from<cl_platform_id>(cl.clGetPlatformIDs)) {
    const auto ask = [&](cl_uint count, cl_device_id* ids, cl_uint* found) {
      return cl.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, ids, found);
    };
    for (cl_device_id id : list_from<cl_device_id>(ask)) {
      devices.push_back(std::make_shared<OpenClDevice>(cl, id));
    }
  }
  return devices;
}

std::vector<std::shared_ptr<Device>> find_devices() {
  const std::scoped_lock lock(starting_drivers);
  const std::optional<OpenCl> cl = load_opencl();
  return cl ? find_devices(*cl) : std::vector<std::shared_ptr<Device>>{};
}

std::string_view why_no_gpu() {
  const std::scoped_lock lock(starting_drivers);
  const std::optional<OpenCl> cl = load_opencl();
  if (!cl) {
    return "The OpenCL loader, libOpenCL.so.1, cannot be loaded: install it (ocl-icd-libopencl1 on "
           "Debian and Ubuntu), and the GPU's OpenCL driver";
  }
  if (list_from<cl_platform_id>(cl->clGetPlatformIDs).empty()) {
    return "The OpenCL loader finds no platform: install the GPU's OpenCL driver. NVIDIA's "
           "containers often lack only /etc/OpenCL/vendors/nvidia.icd, a file that holds the line "
           "libnvidia-opencl.so.1";
  }
  return "No OpenCL platform offers a GPU: install the GPU's own OpenCL driver, and check that "
         "this "
         "user or job may use the GPU";
}

}  // namespace nqueens::kernel::gpu
#else
std::string_view nqueens::kernel::gpu::why_no_gpu() {
  return "This build has no OpenCL: install the headers (opencl-c-headers on Debian and Ubuntu), "
         "and build again with NQUEENS_OPENCL on";
}

std::vector<std::shared_ptr<nqueens::kernel::gpu::Device>> nqueens::kernel::gpu::find_devices() {
  return {};
}
#endif
