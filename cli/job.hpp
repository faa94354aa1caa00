#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include <nqueens/control.hpp>

#include "command.hpp"
#include "progress.hpp"

namespace nqueens::cli {

Option threads_option();
Option time_limit_option();

// Gives one long library call its Control, from --threads, --time-limit and --quiet. The time
// limit runs from the start of the program. With --ledger, a signal stops the call, not the
// program, so that the ledger is saved.
class Job {
 public:
  // `steps` names what the call's progress counts.
  Job(const Arguments& arguments, std::string steps);
  ~Job();
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  [[nodiscard]] const Control& control() const { return control_; }

 private:
  void watch(const std::stop_token& job_over, std::optional<double> time_limit);

  ProgressDisplay display_;
  std::stop_source stop_;
  Control control_;
  std::jthread watcher_;
};

}  // namespace nqueens::cli
