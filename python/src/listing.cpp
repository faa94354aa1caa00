#include "listing.hpp"

#include <memory>
#include <utility>

namespace nqueens::python {

Listing::Listing(py::object board_type, py::handle puzzle, bool unique, py::handle skip,
                 py::handle threads, std::optional<double> time_limit, py::object on_progress)
    : puzzle_(puzzle_of(puzzle)),
      make_board_(std::move(board_type)),
      job_(threads, time_limit, std::move(on_progress)) {
  job_.start([this, options = ListOptions{unique, count_of(skip, "skip"), job_.control()}] {
    try {
      list(puzzle_, [this](Columns board) { return add(board); }, options);
    } catch (...) {
      end();
      throw;
    }
    end();
  });
}

bool Listing::add(Columns board) {
  constexpr std::size_t kMostAhead = 1 << 14;
  std::unique_lock lock(mutex_);
  const auto has_room = [this] { return found_.columns.size() < kMostAhead; };
  if (!has_room() && !has_room_.wait(lock, job_.control().stop, has_room)) throw Stopped();
  found_.columns.insert(found_.columns.end(), board.begin(), board.end());
  if (found_.boards++ == 0) has_boards_.notify_one();
  return true;
}

void Listing::end() {
  const std::scoped_lock lock(mutex_);
  has_ended_ = true;
  has_boards_.notify_one();
}

Listing::Batch Listing::wait_for_batch() {
  Batch batch;
  const auto take = [&] {
    std::unique_lock lock(mutex_);
    has_boards_.wait_for(lock, Job::kBetweenLooks,
                         [this] { return found_.boards > 0 || has_ended_; });
    std::swap(batch, found_);
    has_room_.notify_one();
    return batch.boards > 0 || has_ended_;
  };
  do {
    job_.look();
  } while (!without_gil(take));
  if (batch.boards == 0) job_.finish();
  return batch;
}

py::object Listing::next() {
  if (given_ == taken_.boards) {
    // As a generator does. The other thread's batch would be lost.
    if (std::exchange(is_waiting_, true)) throw py::value_error("iterator already executing");
    const std::unique_ptr<bool, void (*)(bool*)> reset(&is_waiting_, [](bool* is) { *is = false; });
    taken_ = wait_for_batch();
    given_ = 0;
    if (taken_.boards == 0) throw py::stop_iteration();
  }
  return make_board_(Columns(taken_.columns).subspan(given_++ * puzzle_.size, puzzle_.size));
}

}  // namespace nqueens::python
