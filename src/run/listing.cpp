#include "run/listing.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include <nqueens/error.hpp>

#include "run/agenda.hpp"
#include "run/cores.hpp"
#include "run/workers.hpp"

namespace nqueens::run {
namespace {

using search::Ending;

constexpr std::chrono::milliseconds kTick{100};

// Workers each fill a piece, and one reader empties the pieces from the front.
class Conveyor {
 public:
  Conveyor(const std::vector<search::Subtree>& subtrees, int threads)
      : agenda_(subtrees, threads), most_pieces_(4 * threads + 12) {}

  void work(const std::stop_token& stop) {
    while (Piece* const piece = take_piece(stop)) {
      const auto keep = [&](std::span<const Ending> endings) { add(*piece, endings, stop); };
      search::list_endings(piece->subtree.rest, keep, stop);
      announce([&] { piece->is_done = true; });
    }
  }

  // For when every worker has returned or failed.
  void close() {
    announce([&] { is_closed_ = true; });
  }

  // Waits up to a tick for solutions, and hands them over. Returns whether more may come.
  bool deliver(const ListingSink& sink) {
    std::unique_lock lock(mutex_);
    const auto has_news = [&] {
      return !pieces_.empty() && (pieces_.front().is_done || !pieces_.front().endings.empty());
    };
    news_.wait_for(lock, kTick, [&] { return is_closed_ || has_news(); });
    if (!has_news()) return !is_closed_;

    Piece& piece = pieces_.front();
    const bool was_done = piece.is_done;
    const std::vector<Ending> endings = std::exchange(piece.endings, {});
    lock.unlock();
    if (endings.size() >= kMostEndings) room_.notify_all();
    if (!endings.empty() && !sink(piece.subtree, endings)) return false;
    if (was_done) {
      lock.lock();
      pieces_.pop_front();
      if (pieces_.size() == most_pieces_ / 2) room_.notify_all();
    }
    return true;
  }

 private:
  static constexpr std::size_t kMostEndings = 1 << 16;

  struct Piece {
    search::Subtree subtree;
    std::vector<Ending> endings = {};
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

  Piece* take_piece(const std::stop_token& stop) {
    // The agenda has its own lock because it can think for long, while the reader goes on.
    const std::scoped_lock turn(agenda_mutex_);
    if (stop.stop_requested()) throw Stopped();
    std::optional<search::Subtree> subtree = agenda_.next(stop);
    if (!subtree) return nullptr;
    std::unique_lock lock(mutex_);
    if (!room_.wait(lock, stop, [&] { return pieces_.size() < most_pieces_; })) throw Stopped();
    return &pieces_.emplace_back(Piece{std::move(*subtree)});
  }

  void add(Piece& piece, std::span<const Ending> endings, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    piece.endings.insert(piece.endings.end(), endings.begin(), endings.end());
    if (piece.endings.size() < kMostEndings) return;
    news_.notify_one();
    if (!room_.wait(lock, stop, [&] { return piece.endings.empty(); })) throw Stopped();
  }

  std::mutex agenda_mutex_;
  Agenda agenda_;
  std::size_t most_pieces_;

  std::mutex mutex_;
  std::condition_variable news_;
  std::condition_variable_any room_;
  std::deque<Piece> pieces_;
  bool is_closed_ = false;
};

}  // namespace

void list_in_order(const std::vector<search::Subtree>& subtrees, const Control& control,
                   const ListingSink& sink, const std::function<void()>& tick) {
  const int threads = thread_count(control);
  Conveyor conveyor(subtrees, threads);
  std::packaged_task<void(const std::stop_token&)> job([&](const std::stop_token& reader_left) {
    run_workers(threads, reader_left, [&](int, const auto& stop) { conveyor.work(stop); });
  });
  std::future<void> outcome = job.get_future();
  const std::jthread foreman([&](const std::stop_token& reader_left) {
    job(reader_left);
    conveyor.close();
  });

  bool wants_more = true;
  const ListingSink noting_refusal = [&](const auto& piece, auto endings) {
    return wants_more = sink(piece, endings);
  };
  auto next_tick = std::chrono::steady_clock::now() + kTick;
  do {
    if (control.stop.stop_requested()) throw Stopped();
    if (const auto now = std::chrono::steady_clock::now(); now >= next_tick) {
      tick();
      next_tick = now + kTick;
    }
  } while (conveyor.deliver(noting_refusal));
  if (wants_more) outcome.get();
}

}  // namespace nqueens::run
