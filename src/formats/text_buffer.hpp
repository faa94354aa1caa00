#pragma once

#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

#include <nqueens/stream.hpp>

namespace nqueens::formats {

// Gathers small pieces of text into large ones for a sink.
class TextBuffer {
 public:
  // Small enough to stay in the cache, and large enough for the widest row of a grid.
  static constexpr std::size_t kCapacity = std::size_t{1} << 16;
  // Fixed-size copies are faster than exact ones, and may run this far past their text.
  static constexpr std::size_t kSlack = 32;

  explicit TextBuffer(Sink sink) : sink_(std::move(sink)) {}

  // Where up to `size` bytes may be put. `keep` then says where they ended.
  char* room_for(std::size_t size) {
    if (size_ + size > kCapacity) flush();
    return bytes_.get() + size_;
  }
  void keep(const char* end) { size_ = end - bytes_.get(); }

  void append(std::string_view text) {
    std::memcpy(room_for(text.size()), text.data(), text.size());
    size_ += text.size();
  }

  // Unlike `append`, takes text of any length.
  TextBuffer& operator<<(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); at += kCapacity) append(text.substr(at, kCapacity));
    return *this;
  }

  // Turns the separator that follows a board's last row into the board's ending.
  void replace_last(char byte) { bytes_[size_ - 1] = byte; }

  void flush() {
    if (size_ > 0) sink_({bytes_.get(), std::exchange(size_, 0)});
  }

 private:
  Sink sink_;
  std::unique_ptr<char[]> bytes_ = std::make_unique_for_overwrite<char[]>(kCapacity + kSlack);
  std::size_t size_ = 0;
};

}  // namespace nqueens::formats
