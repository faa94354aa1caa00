#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <nqueens/stream.hpp>

namespace nqueens::draw {

// Gathers small pieces of text, so that the sink gets large ones.
class TextBuffer {
 public:
  explicit TextBuffer(Sink sink) : sink_(std::move(sink)) {}

  TextBuffer& operator<<(std::string_view piece) {
    text_ += piece;
    if (text_.size() >= kFull) flush();
    return *this;
  }

  void flush() {
    if (!text_.empty()) sink_(text_);
    text_.clear();
  }

 private:
  static constexpr std::size_t kFull = 1 << 16;

  Sink sink_;
  std::string text_;
};

}  // namespace nqueens::draw
