#include <utility>

#include <nqueens/error.hpp>
#include <nqueens/trace.hpp>

#include "board/validate.hpp"
#include "trace/writers.hpp"

namespace nqueens {

void write_trace(Sink sink, const Puzzle& puzzle, const TraceOptions& options) {
  validate_base(options.base);
  if (options.control.stop.stop_requested()) throw Stopped();
  formats::TextBuffer text(std::move(sink));
  if (options.format == TraceFormat::html) {
    tracing::write_trace_page(puzzle, options, text);
  } else {
    tracing::write_trace_text(puzzle, options, text);
  }
  text.flush();
}

}  // namespace nqueens
