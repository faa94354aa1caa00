#include <fmt/core.h>

#include <nqueens/ledger.hpp>

#include "commands.hpp"
#include "job.hpp"
#include "output.hpp"

namespace nqueens::cli::audit_command {
namespace {

std::vector<Recount> audit_as_asked(const Arguments& arguments) {
  AuditOptions options;
  options.sample =
      arguments.number<std::uint64_t>("--sample", 1, UINT64_MAX).value_or(options.sample);
  options.seed = arguments.number<std::uint64_t>("--seed", 0, UINT64_MAX).value_or(options.seed);
  const Job job(arguments, "units");
  options.control = job.control();
  return audit({arguments.operands.begin(), arguments.operands.end()}, options);
}

Exit run(const Arguments& arguments) {
  Output output(arguments);
  const std::vector<Recount> records = audit_as_asked(arguments);
  if (records.empty()) {
    tell("the ledger holds no record to audit yet");
    return Exit::no_answer_yet;
  }
  std::size_t differing = 0;
  for (const Recount& record : records) {
    if (record.recorded == record.recounted) continue;
    ++differing;
    output.write(fmt::format("{}:{}: unit {} is recorded as {}, but recounts to {}\n",
                             record.file.string(), record.line, record.unit,
                             to_string(record.recorded), to_string(record.recounted)));
  }
  output.write(fmt::format("{} of {} recounted records agree\n", records.size() - differing,
                           records.size()));
  output.commit();
  return differing == 0 ? Exit::done : Exit::definite_no;
}

}  // namespace

Command describe() {
  const std::vector<Option> own = {{"--sample", "K", "How many units to recount (default: 10)"},
                                   {"--seed", "S", "Picks the sample (default: 0)"},
                                   threads_option(),
                                   time_limit_option()};
  return {"audit",
          "Recount a sample of a ledger's units with independent code",
          {"DIR", "Ledger folders, all of one problem", true, true},
          own + output_options(),
          {{"nqueens audit q24", "Names any record that differs, and then exits with 1"},
           {"nqueens audit q24 --sample 100 --seed 7", "A larger sample, of your own choosing"}},
          run};
}

}  // namespace nqueens::cli::audit_command
