#include "warp.hpp"

#include <boost/context/fiber.hpp>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace emulator {
namespace {

using boost::context::fiber;

constexpr unsigned kLanes = 32;
constexpr unsigned kHost = kLanes;

// The lanes in the order of their turns, then the host. They are never unwound.
auto& fibers = *new std::array<fiber, kLanes + 1>;
unsigned turn = kHost;
unsigned last_turn = kHost;
unsigned first_thread = 0;
unsigned reversal = 0;
const std::function<void()>* body = nullptr;
Reason first_reason = Reason::end;
// The first lane makes its next offer before the last has read this one.
std::array<std::array<Offer, kLanes>, 2> offers;

void pass_to(unsigned next) {
  last_turn = std::exchange(turn, next);
  thread.x = first_thread + (next ^ reversal);
  fiber from = std::move(fibers[next]).resume();
  fibers[last_turn] = std::move(from);
}

fiber run_lane(fiber&& from) {
  fibers[last_turn] = std::move(from);
  for (;;) {
    (*body)();
    meet(Reason::end);
  }
}

}  // namespace

void run_warp(unsigned number, const std::function<void()>& kernel) {
  for (unsigned lane = 0; lane < kLanes && body == nullptr; ++lane) fibers[lane] = fiber(run_lane);
  body = &kernel;
  first_thread = number * kLanes;
  reversal = number % 2 * (kLanes - 1);
  pass_to(0);
}

Offer& offer() { return offers[meetings % 2][thread.x % kLanes]; }

const std::array<Offer, kLanes>& meet(Reason reason) {
  if (turn == 0) first_reason = reason;
  if (reason != first_reason) {
    std::fputs("the lanes of a warp have diverged\n", stderr);
    std::abort();
  }
  const auto& all = offers[meetings % 2];
  if (turn + 1 < kLanes) {
    pass_to(turn + 1);
  } else {
    ++meetings;
    pass_to(reason == Reason::end ? kHost : 0);
  }
  return all;
}

}  // namespace emulator
