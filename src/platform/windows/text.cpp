#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <mutex>

#include "platform/windows/system.hpp"

namespace nqueens::platform {
namespace {

// Leaves out a last character that has been cut.
std::size_t whole_characters_in(std::string_view bytes) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, bytes.size()); ++back) {
    const std::size_t length = std::countl_one(static_cast<unsigned char>(bytes.end()[-back]));
    if (length != 1) return length > back ? bytes.size() - back : bytes.size();
  }
  return bytes.size();
}

}  // namespace

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): both calls are given the size.
std::wstring to_wide(std::string_view text) {
  const auto size = static_cast<int>(text.size());
  std::wstring wide(size, 0);
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  const auto size = static_cast<int>(text.size());
  std::string bytes(3 * size, 0);
  bytes.resize(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
  return bytes;
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

bool write_console(HANDLE console, std::string_view bytes) {
  // Old consoles refuse more at once.
  constexpr std::size_t kMostAtOnce = 8192;
  static std::mutex mutex;
  static std::map<HANDLE, std::string> unwritten;
  const std::scoped_lock lock(mutex);
  std::string& text = unwritten[console];
  for (std::size_t done = 0; done < bytes.size(); done += kMostAtOnce) {
    text += bytes.substr(done, kMostAtOnce);
    const std::size_t whole = whole_characters_in(text);
    const std::wstring wide = to_wide({text.data(), whole});
    text.erase(0, whole);
    DWORD written = 0;
    if (!WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr)) {
      return false;
    }
  }
  return true;
}

bool read_console(HANDLE console, std::span<char> buffer, DWORD& size) {
  constexpr wchar_t kControlZ = 0x1A;
  static std::string unread;
  if (unread.empty()) {
    std::array<wchar_t, 4096> line = {};
    DWORD length = 0;
    SetLastError(ERROR_SUCCESS);
    if (!ReadConsoleW(console, line.data(), line.size(), &length, nullptr)) return false;
    // Ctrl-C cuts the read short before its handler has run. That is not the end of the input.
    if (length == 0 && GetLastError() == ERROR_OPERATION_ABORTED) {
      return read_console(console, buffer, size);
    }
    if (line[0] != kControlZ) unread = to_utf8({line.data(), length});
  }
  size = static_cast<DWORD>(unread.copy(buffer.data(), buffer.size()));
  unread.erase(0, size);
  return true;
}

}  // namespace nqueens::platform
