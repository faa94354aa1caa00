
#include <nqueens/ledger.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "commands.hpp"
#include "job.hpp"
#include "messages.hpp"
#include "output.hpp"
#include "watchdog.hpp"

namespace nqueens::cli::audit_command {
namespace {

std::vector<Recount> audit_as_asked(const Arguments& arguments) {
  AuditOptions options;
  options.sample =
      arguments.number<std::uint64_t>("--sample", 1, UINT64_MAX).value_or(options.sample);
  options.seed = arguments.number<std::uint64_t>("--seed", 0, UINT64_MAX).value_or(options.seed);
  const Job job(arguments, "units");
  options.control = job.control();
  return audit(arguments.operand_paths(), options);
}

Exit run(const Arguments& arguments) {
  chosen_format(arguments, {}, "text");
  Output output(arguments);
  Watchdog::expect_long_stages();
  const std::vector<Recount> records = audit_as_asked(arguments);
  // A count that has no units is finished without a record.
  if (records.empty() && !merge(arguments.operand_paths()).count) {
    tell("the ledger holds no record to audit yet");
    return Exit::no_answer_yet;
  }
  output.protect_result();
  std::size_t differing = 0;
  for (const Recount& record : records) {
    if (record.recorded == record.recounted) continue;
    ++differing;
    output.write(formatted("{}:{}: unit {} is recorded as {}, but recounts to {}\n",
                           printable(record.file.string()), record.line, record.unit,
                           to_string(record.recorded), to_string(record.recounted)));
  }
  output.write(
      formatted("{} of {} recounted records agree\n", records.size() - differing, records.size()));
  output.commit();
  return differing == 0 ? Exit::done : Exit::definite_no;
}

}  // namespace

Command describe() {
  const std::vector<Option> own = {{"--sample", "K", "How many units to recount (default: 10)"},
                                   {"--seed", "S", "Picks the sample (default: 0)"},
                                   threads_option()};
  return {"audit",
          "Recount a sample of a ledger's units with independent code",
          {{"DIR", "Ledger folders, all of one problem", true, true}},
          own + common_options(),
          {{"nqueens audit q24", "Names any record that differs, and then exits with 1"},
           {"nqueens audit q24 --sample 100 --seed 7", "A larger sample, of your own choosing"}},
          run};
}

}  // namespace nqueens::cli::audit_command
