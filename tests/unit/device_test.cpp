// What all back ends share.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "kernel/device/backends.hpp"
#include "kernel/device/routing.hpp"

namespace nqueens::kernel {
namespace {

using testing::ElementsAre;

class NamedDevice final : public Device {
 public:
  using Device::Device;
  std::unique_ptr<Counter> open() override { return nullptr; }
};

std::shared_ptr<Device> named_device(const char* id, const char* driver, unsigned bus) {
  Description about = {.id = id, .name = "A", .is_gpu = bus != 0, .driver = driver};
  if (bus != 9) about.address = {0, bus, 0};
  return std::make_shared<NamedDevice>(about);
}

// Card 1 has both back ends, and card 2 two OpenCL drivers. Card 3 comes in two parts, and the
// cards at 9 do not say where they are.
Found find_fast() { return {{named_device("fast:0", "F", 1)}, "Fast advice"}; }
Found find_slow() {
  return {{named_device("slow:0", "P", 0), named_device("slow:1", "Q", 1),
           named_device("slow:2", "Q", 2), named_device("slow:3", "R", 2),
           named_device("slow:4", "S", 3), named_device("slow:5", "S", 3),
           named_device("slow:6", "T", 9), named_device("slow:7", "U", 9)},
          "Slow advice"};
}

std::vector<std::string> chosen(const std::vector<std::string>& ids, Found (*slow)() = find_slow) {
  const std::array<Backend, 2> among = {{{"fast", find_fast}, {"slow", slow}}};
  std::vector<std::string> found;
  for (const auto& device : choose_devices(ids, among)) found.push_back(device->about().id);
  return found;
}

TEST(Devices, GpuTakesEachCardOnceByTheFastestBackEnd) {
  EXPECT_THAT(chosen({"gpu", "cpu", "gpu", "fast:0"}),
              ElementsAre("fast:0", "slow:2", "slow:4", "slow:5", "slow:6", "slow:7"));
  EXPECT_THAT(chosen({"gpu", "slow:1"}),
              ElementsAre("slow:1", "slow:2", "slow:4", "slow:5", "slow:6", "slow:7"));
  EXPECT_THAT(chosen({"slow:0", "slow:0"}), ElementsAre("slow:0"));
}

TEST(Devices, OnlyTheDriversThatAreAskedForStart) {
  const auto must_not_start = []() -> Found { throw std::logic_error("started"); };
  EXPECT_THAT(chosen({"cpu", "fast:0"}, must_not_start), ElementsAre("fast:0"));
}

TEST(Devices, AMissingOneGetsItsOwnBackEndsAdvice) {
  EXPECT_THAT([] { chosen({"gpu", "fast:1"}); },
              testing::ThrowsMessage<InputError>(testing::MatchesRegex(
                  "there is no device .fast:1. here; .*cpu, fast:0 .*slow:7 .A.. Fast advice")));
}

// Of 330 units of one kind, with these seconds in each place.
int turns_on_cpu(double cpu, double device, double placements) {
  Route route;
  int turns = 0;
  for (int unit = 0; unit < 330; ++unit) {
    const bool is_to_cpu = route.is_to_cpu();
    is_to_cpu ? route.learn_from_cpu({cpu, placements})
              : route.learn_from_device({device, placements});
    turns += is_to_cpu ? 1 : 0;
  }
  return turns;
}

TEST(Devices, SmallUnitsGoWhereTheyAreFaster) {
  EXPECT_EQ(turns_on_cpu(1, 2, 1e5), 320);
  EXPECT_EQ(turns_on_cpu(2, 1, 1e5), 1);
  EXPECT_EQ(turns_on_cpu(1, 2, 1e9), 0);
}

}  // namespace
}  // namespace nqueens::kernel
