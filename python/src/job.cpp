#include "job.hpp"

#include <utility>

namespace nqueens::python {

Job::Job(py::handle threads, std::optional<double> time_limit, py::object on_progress)
    : time_limit_(time_limit),
      on_progress_(std::move(on_progress)),
      control_{number_or_none<int>(threads, "threads").value_or(0), stop_.get_token()} {
  if (time_limit && !(*time_limit > 0)) throw InputError("time_limit must be above 0");
  if (on_progress_.is_none()) return;
  if (PyCallable_Check(on_progress_.ptr()) == 0) throw py::type_error("progress must be callable");
  control_.on_progress = [this](const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    unreported_ = progress;
  };
}

void Job::start(std::function<void()> call) {
  call_ = std::async(std::launch::async, std::move(call)).share();
}

void Job::look() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  const std::chrono::duration<double> spent = Clock::now() - start_;
  if (time_limit_ && spent.count() >= *time_limit_) stop_.request_stop();
  std::unique_lock lock(mutex_);
  const std::optional<Progress> progress = std::exchange(unreported_, std::nullopt);
  lock.unlock();
  if (!progress) return;
  on_progress_(progress->done, progress->total > 0 ? py::cast(progress->total) : py::none());
}

void Job::finish() {
  const auto wait = [this] { return call_.wait_for(kBetweenLooks); };
  while (without_gil(wait) != std::future_status::ready) look();
  call_.get();
}

void Job::cancel() {
  stop_.request_stop();
  call_ = {};
}

}  // namespace nqueens::python
