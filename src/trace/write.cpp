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
  if (options.format != TraceFormat::text) {
    tracing::write_trace_page(puzzle, options, text);
  } else {
    try {
      tracing::write_trace_text(puzzle, options, text);
    } catch (const Stopped&) {
      text.flush();  // So that the last line is whole.
      throw;
    }
  }
  text.flush();
}

}  // namespace nqueens
