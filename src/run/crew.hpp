#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "count/kernel.hpp"

namespace nqueens::run {

// The workers of one count, each with a counter of its own on some device.
class Crew {
 public:
  using MakeCounter = std::function<std::unique_ptr<counting::Counter>()>;

  void hire(int workers, const MakeCounter& make) {
    members_.insert(members_.end(), workers, {make});
  }

  [[nodiscard]] int size() const { return static_cast<int>(members_.size()); }

  // Made at first use, so that its memory lies near the thread that uses it.
  counting::Counter& counter(int worker) {
    Member& member = members_[worker];
    if (!member.counter) member.counter = member.make();
    return *member.counter;
  }

 private:
  struct Member {
    MakeCounter make;
    std::shared_ptr<counting::Counter> counter = {};
  };

  std::vector<Member> members_;
};

}  // namespace nqueens::run
