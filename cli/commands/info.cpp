#include <nlohmann/json.hpp>

#include <nqueens/info.hpp>

#include "board/formatted.hpp"
#include "commands.hpp"
#include "output.hpp"
#include "report.hpp"
#include "watchdog.hpp"

namespace nqueens::cli::info_command {
namespace {

std::string as_json() {
  Json found = Json::array();
  for (const Device& device : devices()) {
    found.push_back({{"id", device.id}, {"name", device.name}, {"gpu", device.is_gpu}});
  }
  return json_text({{"version", version()},
                    {"cores", usable_cores()},
                    {"kernels", kernel_names()},
                    {"devices", found}}) +
         "\n";
}

std::string as_text() {
  std::string text = formatted("nqueens {}\nKernels, fastest first:", version());
  for (const std::string& kernel : kernel_names()) text += " " + kernel;
  text += "\nDevices:\n";
  for (const Device& device : devices()) {
    text += formatted("  {:<10}{}{}\n", device.id, device.name, device.is_gpu ? " (gpu)" : "");
  }
  return text;
}

Exit run(const Arguments& arguments) {
  const bool json = wants_json(arguments);
  Output output(arguments);
  Watchdog::expect_long_stages();
  output.finish(json ? as_json() : as_text());
  return Exit::done;
}

}  // namespace

Command describe() {
  return {"info",
          "Show the version, and the kernels and devices of this machine",
          {},
          report_options(),
          {{"nqueens info", "The names that --kernel and --device take"},
           {"nqueens info --format json", "The same, for a script"}},
          run};
}

}  // namespace nqueens::cli::info_command
