#pragma once

#include <string>
#include <vector>

#include <nqueens/grade.hpp>

#include "formats/read/records.hpp"

namespace nqueens::grading {

Verdict verdict_for(Verdict::Kind kind, const formats::Mistake& mistake, Language language);
// With a reason of the grader's own.
Verdict verdict_at(formats::Position at, Verdict::Kind kind, std::string reason);

std::vector<Square> queens_of(const Reading& reading);

// The verdict on a record that is a board.
Verdict judge_board(const formats::Record& record, const Puzzle& puzzle,
                    const GradeOptions& options);

// The verdict on a claim that there is no solution. Throws Stopped.
Verdict judge_none(const formats::Record& record, const Puzzle& puzzle,
                   const GradeOptions& options);

// With semicolons between.
std::string joined(const std::vector<std::string>& faults, Language language);

}  // namespace nqueens::grading
