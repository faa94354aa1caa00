#pragma once

#include <nqueens/trace.hpp>

#include "formats/text_buffer.hpp"

namespace nqueens::tracing {

// Both take a checked base, and write nothing if `trace` refuses the puzzle.
void write_trace_text(const Puzzle& puzzle, const TraceOptions& options, formats::TextBuffer& text);
void write_trace_page(const Puzzle& puzzle, const TraceOptions& options, formats::TextBuffer& text);

}  // namespace nqueens::tracing
