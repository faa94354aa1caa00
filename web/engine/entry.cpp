#include <map>

#include <nqueens/error.hpp>

#include "calls.hpp"

namespace nqueens::web {
namespace {

Json reply_to(const char* text) {
  static const std::map<std::string, Json (*)(const Json&)> calls = {
      {"inspect", inspect},     {"explain", explain},        {"tally", tally},
      {"hint", hint},           {"finish", finish},          {"deal", deal},
      {"count", count_exactly}, {"estimate", count_roughly}, {"list", list_page},
      {"judges", judges},       {"check", check_boards},     {"judge", check_for_judge},
      {"spell", spell},         {"trace", record_search},
  };
  try {
    const Json request = Json::parse(text);
    return {{"reply", calls.at(request.at("call"))(request)}};
  } catch (const std::bad_alloc&) {
    return {{"error", "out of memory"}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace
}  // namespace nqueens::web

// JSON in and JSON out. The reply lasts until the next call.
extern "C" const char* nqueens_call(const char* request) {
  using nqueens::web::Json;
  static std::string reply;
  reply = nqueens::web::reply_to(request).dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
