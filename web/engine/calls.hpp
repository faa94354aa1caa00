#pragma once

#include <nlohmann/json.hpp>

#include <span>
#include <string>
#include <vector>

#include <nqueens/check.hpp>
#include <nqueens/control.hpp>
#include <nqueens/language.hpp>
#include <nqueens/stream.hpp>

// What the page can ask. `Calls` in ../page/engine.js gives the shape of each request and reply.

namespace nqueens::web {

using Json = nlohmann::json;

Json inspect(const Json& request);
Json explain(const Json& request);
Json tally(const Json& request);
Json hint(const Json& request);
Json finish(const Json& request);
Json deal(const Json& request);

Json count_exactly(const Json& request);
Json count_roughly(const Json& request);
Json list_page(const Json& request);

Json judges(const Json& request);
Json check_boards(const Json& request);
Json check_for_judge(const Json& request);

Json spell(const Json& request);
Json record_search(const Json& request);

std::vector<Square> squares_in(const Json& pairs);
Puzzle puzzle_in(const Json& request);
Language language_in(const Json& request);
Json json_of(Square square);
Json json_of(std::span<const Square> squares);
Json json_of(const std::vector<Clash>& clashes);

// One thread, whose progress goes to standard output, where the worker reads it.
Control control();
Sink append_to(std::string& text);

}  // namespace nqueens::web
