#include <gmock/gmock.h>
#include <gtest/gtest.h>

#if defined(NQUEENS_OPENCL)
#include <nqueens/error.hpp>

#include "kernel/device/checked.hpp"
#include "kernel/opencl/jobs.hpp"
#include "kernel/opencl/opencl.hpp"
#include "kernel/registry.hpp"
#include "plan/plan.hpp"
#include "plan/v1/family.hpp"
#include "random_puzzle.hpp"
#include "unit_pieces.hpp"

namespace nqueens::kernel::opencl {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class OpenClDevice : public testing::Test {
 protected:
  void SetUp() override {
    if (devices_.empty()) GTEST_SKIP() << "there is no OpenCL device";
  }

  void expect_as_on_cpu(Counter& counter, const ColourUnit& unit) {
    EXPECT_EQ(to_string(counter.count(unit, {}).twelfths),
              to_string(cpu_->count(unit, {}).twelfths))
        << "N = " << unit.board.size;
  }

  void expect_as_on_cpu(Counter& counter, const Plan& plan) {
    for (std::uint64_t unit = 0; unit < plan.units(); ++unit)
      expect_as_on_cpu(counter, colour_unit(plan, unit));
  }

  Device& device() { return *devices_.front(); }

 private:
  Devices devices_ = find_devices().devices;
  std::unique_ptr<Counter> cpu_ = kernels().front().make_counter();
};

TEST_F(OpenClDevice, GivesEachUnitTheCpusTally) {
  const auto counter = device().open();
  for (int size = 1; size <= 15; ++size) expect_as_on_cpu(*counter, *choose({size}));
}

TEST_F(OpenClDevice, CountsPuzzles) {
  const auto counter = device().open();
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    if (const auto plan = named("colour-split", random_puzzle(seed)))
      expect_as_on_cpu(*counter, *plan);
  }
}

TEST_F(OpenClDevice, WorksWithAnyGroupSizeAndLocalMemory) {
  for (const Overrides overrides : {Overrides{1}, Overrides{7, 3}, Overrides{256}}) {
    expect_as_on_cpu(*find_devices(*load_opencl(), overrides).devices[0]->open(), *choose({11}));
  }
}

TEST_F(OpenClDevice, CountsPiecesOfLargeBoards) {
  const auto counter = device().open();
  Random random(2);
  for (const int size : {24, 24, 24, 30}) {
    expect_as_on_cpu(*counter, random_piece(*choose({size}), size == 24 ? 2 : 1, random));
  }
  expect_as_on_cpu(*counter, thinned_piece(*choose({32}), random));
}

// Eighteen black queens make a job run in slices. Closed squares keep it quick.
TEST_F(OpenClDevice, SlicesLongJobs) {
  Random random(1);
  const v1::Family family = v1::families_of(empty_board(30))[1];
  ColourUnit unit{empty_board(30),
                  {family.even_rows.back()},
                  {family.odd_rows.back()},
                  {family.even_columns.back()},
                  family.odd_columns};
  for (auto& row : unit.board.open) {
    for (Lines& open : row) open &= static_cast<Lines>(random.next() | random.next());
  }
  ASSERT_GT(Jobs(unit).slices(), 1U);
  const auto counter = device().open();
  ASSERT_TRUE(counter->count(unit, {}).twelfths > 0);
  expect_as_on_cpu(*counter, unit);
}

// A driver that goes wrong on demand.
enum class Fault { none, wrong_sums, lost_device };
Fault fault = Fault::none;
OpenCl real;

cl_int read_buffer(cl_command_queue queue, cl_mem memory, cl_bool /*blocking*/, std::size_t offset,
                   std::size_t size, void* out, cl_uint waits, const cl_event* wait_for,
                   cl_event* event) {
  if (fault == Fault::lost_device) return CL_OUT_OF_RESOURCES;
  const cl_int status =
      real.clEnqueueReadBuffer(queue, memory, CL_TRUE, offset, size, out, waits, wait_for, event);
  for (Sums& sums : std::span(static_cast<Sums*>(out), size / sizeof(Sums))) {
    if (fault == Fault::wrong_sums) sums = {sums.below + 1, sums.tied + 1};
  }
  return status;
}

std::shared_ptr<Device> faulty_device() {
  real = *load_opencl();
  OpenCl faulty = real;
  faulty.clEnqueueReadBuffer = read_buffer;
  return find_devices(faulty).devices.front();
}

TEST_F(OpenClDevice, DistrustsADeviceThatIsWrongFromTheStart) {
  fault = Fault::wrong_sums;
  EXPECT_THAT([] { open_checked(*faulty_device()); },
              ThrowsMessage<SystemError>(HasSubstr("where the CPU counts")));
}

TEST_F(OpenClDevice, NoticesADeviceThatGoesWrongLater) {
  fault = Fault::none;
  const auto counter = open_checked(*faulty_device(), 0);
  const ColourUnit unit = colour_unit(*choose({12}), 5);
  const auto keep_counting = [&] { counter->count(unit, {}); };
  keep_counting();
  fault = Fault::wrong_sums;
  EXPECT_THAT(keep_counting, ThrowsMessage<SystemError>(HasSubstr("where the CPU counts")));
  fault = Fault::lost_device;
  EXPECT_THAT(keep_counting, ThrowsMessage<SystemError>(HasSubstr("clEnqueueReadBuffer failed")));
}

}  // namespace
}  // namespace nqueens::kernel::opencl
#else
TEST(OpenClDevice, IsBuilt) { GTEST_SKIP() << "this build has no OpenCL"; }
#endif
