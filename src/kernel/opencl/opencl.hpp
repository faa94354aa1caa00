#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <CL/cl_ext.h>

#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "kernel/device/backends.hpp"

namespace nqueens::kernel::opencl {

#define NQUEENS_OPENCL_FUNCTIONS(each)                                                            \
  each(clBuildProgram) each(clCreateBuffer) each(clCreateCommandQueue) each(clCreateContext)      \
      each(clCreateKernel) each(clCreateProgramWithSource) each(clEnqueueNDRangeKernel)           \
          each(clEnqueueReadBuffer) each(clEnqueueWriteBuffer) each(clFlush) each(clGetEventInfo) \
              each(clReleaseEvent) each(clGetDeviceIDs) each(clGetDeviceInfo)                     \
                  each(clGetKernelWorkGroupInfo) each(clGetPlatformIDs)                           \
                      each(clGetProgramBuildInfo) each(clReleaseCommandQueue)                     \
                          each(clReleaseContext) each(clReleaseKernel) each(clReleaseMemObject)   \
                              each(clReleaseProgram) each(clSetKernelArg)

// The OpenCL library, opened at run time so that the program starts on a machine without one.
struct OpenCl {
#define NQUEENS_DECLARE(name) std::add_pointer_t<decltype(::name)> name = nullptr;
  NQUEENS_OPENCL_FUNCTIONS(NQUEENS_DECLARE)
#undef NQUEENS_DECLARE
};

std::optional<OpenCl> load_opencl();

// For tests and tuning. 0 leaves the choice to the device's limits.
struct Overrides {
  std::size_t items = 0;
  std::size_t most_cells = 0;
};

Found find_devices(const OpenCl& cl, Overrides overrides = {});

// Throws SystemError unless `status` is success.
void check(cl_int status, std::string_view call);

template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int(CL_API_CALL*)(Handle)>;

// Calls a function whose last argument takes the status, and owns what it returns.
template <typename Handle, typename Create, typename... Arguments>
Owned<Handle> create(std::string_view call, Create function, cl_int(CL_API_CALL* release)(Handle),
                     Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  Owned<Handle> owned(function(arguments..., &status), release);
  check(status, call);
  return owned;
}

// A device with the kernel built for it.
struct Built {
  OpenCl cl;
  cl_device_id device;
  Owned<cl_context> context;
  Owned<cl_program> program;
};

template <typename Value>
Value device_info(const OpenCl& cl, cl_device_id device, cl_device_info what) {
  Value value{};
  check(cl.clGetDeviceInfo(device, what, sizeof value, &value, nullptr), "clGetDeviceInfo");
  return value;
}

std::unique_ptr<Counter> make_counter(std::shared_ptr<const Built> built, Overrides overrides);

}  // namespace nqueens::kernel::opencl
