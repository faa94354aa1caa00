#include <algorithm>
#include <map>
#include <utility>

#include "kernel/device/waiting.hpp"
#include "kernel/opencl/jobs.hpp"
#include "kernel/opencl/launch_size.hpp"
#include "kernel/opencl/opencl.hpp"

namespace nqueens::kernel::opencl {
namespace {

struct Buffer {
  Owned<cl_mem> memory = {nullptr, nullptr};
  std::size_t bytes = 0;
};

class OpenClCounter final : public DeviceCounter {
 public:
  OpenClCounter(std::shared_ptr<const Built> built, Overrides overrides)
      : built_(std::move(built)),
        cl_(built_->cl),
        overrides_(overrides),
        queue_(create("clCreateCommandQueue", cl_.clCreateCommandQueue, cl_.clReleaseCommandQueue,
                      built_->context.get(), built_->device, cl_command_queue_properties{0})),
        kernel_(create("clCreateKernel", cl_.clCreateKernel, cl_.clReleaseKernel,
                       built_->program.get(), "count_jobs")),
        compute_units_(device_info<cl_uint>(cl_, built_->device, CL_DEVICE_MAX_COMPUTE_UNITS)),
        most_items_(kernel_info<std::size_t>(CL_KERNEL_WORK_GROUP_SIZE)),
        local_bytes_(device_info<cl_ulong>(cl_, built_->device, CL_DEVICE_LOCAL_MEM_SIZE) -
                     kernel_info<cl_ulong>(CL_KERNEL_LOCAL_MEM_SIZE)) {}

  // As many odd-column sets at a time as local memory has tallies for.
  Subtotals count_parts(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    const std::size_t most = most_cells(unit.board.size);
    Subtotals subtotals(unit);
    ColourUnit slice = unit;
    for (std::span<const LineSet> rest = unit.odd_columns; !rest.empty();) {
      const auto cells = take_first(rest, most);
      slice.odd_columns.assign(cells.begin(), cells.end());
      const Jobs jobs(slice);
      if (jobs.count() > 0) jobs.add_results(run(slice, jobs, stop), subtotals);
    }
    return subtotals;
  }

 private:
  // Large boards have more tallies, so fewer work-groups fit a compute unit, and each must be
  // larger.
  [[nodiscard]] std::size_t items(int size) const {
    const std::size_t wanted = overrides_.items != 0 ? overrides_.items
                               : size <= 24          ? 64
                               : size <= 28          ? 128
                                                     : 256;
    return std::min(
        {wanted, most_items_, local_bytes_ / 2 / (2 * kPrefixesPerItem * sizeof(cl_uint))});
  }

  [[nodiscard]] std::size_t most_cells(int size) const {
    constexpr std::size_t kForAlignment = 256;
    if (overrides_.most_cells != 0) return overrides_.most_cells;
    return (local_bytes_ - scratch_bytes(size) - kForAlignment) / sizeof(cl_uint);
  }

  std::vector<Sums> run(const ColourUnit& unit, const Jobs& jobs, const parallel::StopCheck& stop) {
    const int size = unit.board.size;
    std::vector<Sums> results(jobs.count());
    const std::size_t result_bytes = results.size() * sizeof(Sums);
    upload(0, pairs_, jobs.pairs());
    upload(1, even_columns_, jobs.even_columns());
    upload(2, cell_of_, jobs.cell_of());
    bind(3, results_, result_bytes);
    set_argument(4, unit.odd_columns.size() * sizeof(cl_uint), nullptr);
    set_argument(5, scratch_bytes(size), nullptr);
    set_number(7, jobs.even_columns().size());
    set_number(8, jobs.slices());
    set_number(9, all_lines(size, kEven));
    set_number(10, all_lines(size, kOdd));
    set_number(11, room(size));
    // Jobs with as many heavy queens on the same board take about as long.
    const std::pair key(size, jobs.pairs().front().heavy.queens);
    launch_all(jobs.count(), items(size), launches_.try_emplace(key, compute_units_).first->second,
               stop);
    perform("clEnqueueReadBuffer", cl_.clEnqueueReadBuffer, results_.memory.get(),
            cl_bool{CL_FALSE}, std::size_t{0}, result_bytes, results.data());
    return results;
  }

  // Prefixes differ widely in work, so each item needs several.
  static constexpr std::size_t kPrefixesPerItem = 8;
  static_assert(2 * kPrefixesPerItem * sizeof(cl_uint) >= sizeof(Sums));

  // For prefixes, in each of two lists. It is enough for any two rows.
  [[nodiscard]] std::size_t room(int size) const {
    return std::max<std::size_t>(16 * 16, kPrefixesPerItem * items(size));
  }
  [[nodiscard]] std::size_t scratch_bytes(int size) const {
    return 2 * room(size) * sizeof(cl_uint);
  }

  void launch_all(std::size_t jobs, std::size_t items, LaunchSize& launch,
                  const parallel::StopCheck& stop) {
    for (std::size_t first = 0; first < jobs;) {
      stop.check();
      const std::size_t now = std::min(launch.jobs(), jobs - first);
      const std::size_t all_items = now * items;
      set_number(6, first);
      launch.learn(now, seconds_for([&] {
                     perform("clEnqueueNDRangeKernel", cl_.clEnqueueNDRangeKernel, kernel_.get(),
                             1U, nullptr, &all_items, &items);
                   }));
      first += now;
    }
  }

  // Enqueues a command, and sleeps until it is done.
  template <typename Enqueue, typename... Arguments>
  void perform(std::string_view call, Enqueue enqueue, Arguments... arguments) {
    cl_event event = nullptr;
    check(enqueue(queue_.get(), arguments..., 0, nullptr, &event), call);
    const Owned<cl_event> owned(event, cl_.clReleaseEvent);
    check(cl_.clFlush(queue_.get()), "clFlush");
    cl_int status = CL_COMPLETE;
    sleep_until([&] {
      check(cl_.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status,
                               nullptr),
            "clGetEventInfo");
      // A command that failed has a negative status.
      return status <= CL_COMPLETE;
    });
    check(status, call);
  }

  template <typename Value>
  [[nodiscard]] Value kernel_info(cl_kernel_work_group_info what) const {
    Value value{};
    check(cl_.clGetKernelWorkGroupInfo(kernel_.get(), built_->device, what, sizeof value, &value,
                                       nullptr),
          "clGetKernelWorkGroupInfo");
    return value;
  }

  void set_argument(cl_uint place, std::size_t bytes, const void* value) {
    check(cl_.clSetKernelArg(kernel_.get(), place, bytes, value), "clSetKernelArg");
  }

  void set_number(cl_uint place, std::size_t number) {
    const auto value = static_cast<cl_uint>(number);
    set_argument(place, sizeof value, &value);
  }

  void bind(cl_uint place, Buffer& buffer, std::size_t bytes) {
    if (buffer.bytes < bytes) {
      buffer = {create("clCreateBuffer", cl_.clCreateBuffer, cl_.clReleaseMemObject,
                       built_->context.get(), cl_mem_flags{CL_MEM_READ_WRITE}, bytes, nullptr),
                bytes};
    }
    cl_mem memory = buffer.memory.get();
    set_argument(place, sizeof(cl_mem), static_cast<const void*>(&memory));
  }

  template <typename Value>
  void upload(cl_uint place, Buffer& buffer, std::span<const Value> values) {
    bind(place, buffer, values.size_bytes());
    perform("clEnqueueWriteBuffer", cl_.clEnqueueWriteBuffer, buffer.memory.get(),
            cl_bool{CL_FALSE}, std::size_t{0}, values.size_bytes(), values.data());
  }

  std::shared_ptr<const Built> built_;
  const OpenCl& cl_;
  Overrides overrides_;
  Owned<cl_command_queue> queue_;
  Owned<cl_kernel> kernel_;
  std::size_t compute_units_;
  std::size_t most_items_;
  std::size_t local_bytes_;
  Buffer pairs_;
  Buffer even_columns_;
  Buffer cell_of_;
  Buffer results_;
  std::map<std::pair<int, std::uint32_t>, LaunchSize> launches_;
};

}  // namespace

std::unique_ptr<Counter> make_counter(std::shared_ptr<const Built> built, Overrides overrides) {
  return std::make_unique<OpenClCounter>(std::move(built), overrides);
}

}  // namespace nqueens::kernel::opencl
