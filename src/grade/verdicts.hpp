#pragma once

#include <string>
#include <vector>

#include <nqueens/grade.hpp>

#include "formats/read/records.hpp"

namespace nqueens::grading {

Verdict verdict_for(Verdict::Kind kind, const formats::Mistake& mistake);

// The verdict on a record that is a board.
Verdict judge_board(const formats::Record& record, const Puzzle& puzzle, int base);

// The verdict on a claim that there is no solution. Throws Stopped.
Verdict judge_none(const formats::Record& record, const Puzzle& puzzle, const Control& control);

// With semicolons between.
std::string joined(const std::vector<std::string>& faults);

}  // namespace nqueens::grading
