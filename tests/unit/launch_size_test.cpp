#include "kernel/opencl/launch_size.hpp"

#include <gtest/gtest.h>

namespace nqueens::kernel::opencl {
namespace {

// A model of a device with 100 compute units, each of which runs 16 jobs at once.
constexpr std::size_t kFull = 1600;

double launch_seconds(std::size_t jobs, double job_seconds) {
  const std::size_t waves = (jobs + kFull - 1) / kFull;
  return static_cast<double>(waves) * job_seconds;
}

void launch_often(LaunchSize& size, double job_seconds) {
  for (int i = 0; i < 40; ++i) size.learn(size.jobs(), launch_seconds(size.jobs(), job_seconds));
}

TEST(LaunchSize, FillsTheDeviceHoweverLongAJobTakes) {
  for (const double job_seconds : {0.001, 0.05, 0.11, 0.5, 3.0}) {
    LaunchSize size(100);
    launch_often(size, job_seconds);
    EXPECT_GE(size.jobs(), kFull / 2) << job_seconds;
    EXPECT_LE(launch_seconds(size.jobs(), job_seconds), std::max(0.2, 2 * job_seconds));
  }
}

TEST(LaunchSize, FollowsJobsThatGetSlowerOrQuicker) {
  LaunchSize size(100);
  launch_often(size, 0.001);
  launch_often(size, 0.4);
  EXPECT_GE(size.jobs(), kFull);
  EXPECT_LE(launch_seconds(size.jobs(), 0.4), 0.8);
  launch_often(size, 0.001);
  EXPECT_NEAR(launch_seconds(size.jobs(), 0.001), 0.1, 0.01);
}

}  // namespace
}  // namespace nqueens::kernel::opencl
