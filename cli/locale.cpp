#include "locale.hpp"

#include <cctype>
#include <string>

#include "platform/environment.hpp"

namespace nqueens::cli {
namespace {

// In lower case and without dashes, as in `zh_cn.utf8`.
std::string locale_for(const char* category) {
  using platform::environment;
  for (std::string name : {environment("LC_ALL"), environment(category), environment("LANG"),
                           platform::default_locale()}) {
    if (name.empty()) continue;
    std::erase(name, '-');
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter & 0xFF));
    return name;
  }
  return "";
}

}  // namespace

bool locale_is_utf8() { return locale_for("LC_CTYPE").find("utf8") != std::string::npos; }

Language locale_language() {
  const std::string name = locale_for("LC_MESSAGES");
  const bool is_chinese = name.substr(0, name.find_first_of("_.@")) == "zh";
  const bool names_encoding = locale_for("LC_CTYPE").find('.') != std::string::npos;
  return is_chinese && (locale_is_utf8() || !names_encoding) ? Language::chinese
                                                             : Language::english;
}

}  // namespace nqueens::cli
