#pragma once

#include <string>
#include <vector>

#include <nqueens/board.hpp>

#include "command.hpp"

// `count --estimate`.
namespace nqueens::cli {

std::vector<Option> estimate_options();

// Throws InputError if the options of an estimate are mixed with those of an exact count.
void require_one_kind_of_count(const Arguments& arguments);

// Makes the estimate, and gives it as text or JSON with no line end.
std::string estimate_report(const Arguments& arguments, const Puzzle& puzzle, bool as_json);

}  // namespace nqueens::cli
