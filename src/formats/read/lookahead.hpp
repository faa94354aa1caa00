#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace nqueens::formats {

// A queue that makes its entries only when they are looked at, so that a line typed at a terminal
// is answered without waiting for the next. `Maker::make_more(queue)` adds any number of them.
template <typename Entry, typename Maker>
class Lookahead {
 public:
  template <typename... Arguments>
  explicit Lookahead(Arguments&&... arguments) : maker_(std::forward<Arguments>(arguments)...) {}

  // References last until the entry is taken.
  Entry& peek(std::size_t ahead = 0) {
    while (entries_.size() <= ahead) maker_.make_more(entries_);
    return entries_[ahead];
  }

  Entry take() {
    Entry entry = std::move(peek());
    entries_.pop_front();
    return entry;
  }

  void skip(std::size_t count = 1) {
    for (; count > 0; --count) take();
  }

 private:
  Maker maker_;
  std::deque<Entry> entries_;
};

}  // namespace nqueens::formats
