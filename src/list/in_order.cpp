// A producer-consumer queue that keeps order. A worker takes the next piece of the search, adds an
// empty entry for it at the back of the queue, and fills that. The reader empties entries from the
// front, so it sees solutions in order however the workers overtake each other. Both the entries
// and their solutions are bounded, so workers wait for a slow reader.
#include "list/in_order.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

#include <nqueens/error.hpp>

#include "list/splitter.hpp"
#include "parallel/workers.hpp"

namespace nqueens::listing {
namespace {

using kernel::PackedSolution;

class OrderedQueue {
 public:
  OrderedQueue(const std::vector<Subtree>& subtrees, int workers)
      : splitter_(subtrees, workers), most_pieces_(4 * workers + 12), working_(workers) {}

  void work(const parallel::StopCheck& stop) {
    try {
      while (Piece* const piece = take_piece(stop)) {
        const auto keep = [&](std::span<const PackedSolution> found) { add(*piece, found, stop); };
        kernel::search_in_batches(piece->subtree.rest, keep, stop);
        announce([&] { piece->is_done = true; });
      }
    } catch (...) {
      announce([&] { --working_; });
      throw;
    }
    announce([&] { --working_; });
  }

  // Waits a moment for solutions, and hands them over. Returns whether more may come.
  bool deliver(const ListingSink& sink) {
    std::unique_lock lock(mutex_);
    const auto has_news = [&] {
      return !pieces_.empty() && (pieces_.front().is_done || !pieces_.front().solutions.empty());
    };
    news_.wait_for(lock, std::chrono::milliseconds(50),
                   [&] { return working_ == 0 || has_news(); });
    if (!has_news()) return working_ > 0;

    Piece& piece = pieces_.front();
    const bool was_done = piece.is_done;
    const std::vector<PackedSolution> solutions = std::exchange(piece.solutions, {});
    lock.unlock();
    if (solutions.size() >= kMostSolutions) room_.notify_all();
    if (!solutions.empty() && !sink(piece.subtree, solutions)) return false;
    if (was_done) {
      lock.lock();
      pieces_.pop_front();
      if (pieces_.size() == most_pieces_ / 2) room_.notify_all();
    }
    return true;
  }

 private:
  static constexpr std::size_t kMostSolutions = 1 << 16;

  struct Piece {
    Subtree subtree;
    std::vector<PackedSolution> solutions = {};
    bool is_done = false;
  };

  template <typename Change>
  void announce(Change change) {
    {
      const std::scoped_lock lock(mutex_);
      change();
    }
    news_.notify_one();
  }

  Piece* take_piece(const parallel::StopCheck& stop) {
    // The splitter has its own lock because it can search for long, while the reader goes on.
    const std::scoped_lock turn(splitter_mutex_);
    stop.check();
    std::optional<Subtree> subtree = splitter_.next(stop);
    if (!subtree) return nullptr;
    std::unique_lock lock(mutex_);
    if (!room_.wait(lock, stop.token(), [&] { return pieces_.size() < most_pieces_; }))
      throw Stopped();
    return &pieces_.emplace_back(Piece{std::move(*subtree)});
  }

  void add(Piece& piece, std::span<const PackedSolution> solutions,
           const parallel::StopCheck& stop) {
    std::unique_lock lock(mutex_);
    piece.solutions.insert(piece.solutions.end(), solutions.begin(), solutions.end());
    if (piece.solutions.size() < kMostSolutions) return;
    news_.notify_one();
    if (!room_.wait(lock, stop.token(), [&] { return piece.solutions.empty(); })) throw Stopped();
  }

  std::mutex splitter_mutex_;
  Splitter splitter_;
  std::size_t most_pieces_;

  std::mutex mutex_;
  std::condition_variable news_;
  std::condition_variable_any room_;
  std::deque<Piece> pieces_;
  int working_;
};

void list_on_this_thread(const std::vector<Subtree>& subtrees, const ListingSink& sink,
                         const parallel::StopCheck& stop) {
  struct SinkIsFull {};
  Splitter splitter(subtrees, 1);
  try {
    while (const std::optional<Subtree> piece = splitter.next(stop)) {
      const auto deliver = [&](std::span<const PackedSolution> found) {
        if (!sink(*piece, found)) throw SinkIsFull();
      };
      kernel::search_in_batches(piece->rest, deliver, stop);
    }
  } catch (const SinkIsFull&) {
    return;
  }
}

}  // namespace

void list_in_order(const std::vector<Subtree>& subtrees, int threads, const ListingSink& sink,
                   const parallel::StopCheck& stop) {
  stop.check();
  if (threads == 1) return list_on_this_thread(subtrees, sink, stop);
  OrderedQueue queue(subtrees, threads);
  parallel::Workers workers(threads, stop,
                            [&](int, const parallel::StopCheck& halt) { queue.work(halt); });
  bool wants_more = true;
  const ListingSink noting_refusal = [&](const auto& piece, auto solutions) {
    return wants_more = sink(piece, solutions);
  };
  while (queue.deliver(noting_refusal)) {
    stop.check();
    stop.tick_if_due();
  }
  if (wants_more) workers.join();
}

}  // namespace nqueens::listing
