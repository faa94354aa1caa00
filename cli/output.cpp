#include "output.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "files_in_use.hpp"
#include "messages.hpp"
#include "platform/environment.hpp"
#include "progress.hpp"

namespace nqueens::cli {
namespace {

// Our own formats, then other data, pictures and documents. Each promises what other text is not.
constexpr std::string_view kTypedExtensions =
    " .json .jsonl .fen .svg .png .html .cnf .lp .mzn"
    " .7z .arrow .bz2 .csv .db .dzn .gz .h5 .ipynb .ndjson .npy .npz .param .parquet .pgn .pkl"
    " .sqlite .tar .tex .toml .tsv .xml .xz .yaml .yml .zip .zst"
    " .apng .avif .bmp .emf .eps .gif .heic .ico .jpeg .jpg .jxl .pbm .pgm .ppm .psd .svgz .tif"
    " .tiff .webp .wmf .doc .docx .epub .odg .odp .ods .odt .pdf .ppt .pptx .ps .rtf .xls .xlsx ";

// A result under a ledger file's name would replace weeks of work, or damage its folder.
void keep_off_ledgers(const Arguments& arguments, const std::filesystem::path& output) {
  std::error_code unknown;
  if (output.extension() == ".ledger" ||
      weakly_canonical(output, unknown).extension() == ".ledger") {
    throw InputError("names that end in .ledger are for the files of a ledger");
  }
  std::vector folders = arguments.operand_paths();
  folders.push_back(arguments.path("--ledger").value_or(""));
  for (const std::filesystem::path& folder : folders) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, unknown)) {
      if (entry.path().extension() == ".ledger") note_input(entry.path());
    }
  }
}

}  // namespace

std::vector<Option> common_options() {
  return {{"-o", "FILE", "Write to FILE, whose extension picks the format"},
          {"--time-limit", "S", "Give up after S seconds, with exit code 3"},
          {"--quiet", "", "Show no progress"}};
}

std::string chosen_format(const Arguments& arguments, const std::vector<std::string>& formats,
                          const std::string& fallback) {
  if (const auto format = arguments.text("--format")) return *format;
  std::string extension = platform::path_of(arguments.text("-o").value_or("")).extension().string();
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (extension == ".htm") extension = ".html";
  for (const std::string& format : formats) {
    if (extension == "." + format) return format;
  }
  if (kTypedExtensions.find(" " + extension + " ") != std::string_view::npos) {
    throw InputError(formatted("this command cannot write {} files; see its --help", extension));
  }
  return fallback;
}

Output::Output(const Arguments& arguments) {
  const std::string path = arguments.text("-o").value_or("-");
  if (path.empty()) throw InputError("-o needs a file name");
  const bool is_standard = path == "-" || path == "/dev/stdout";
  if (!is_standard) keep_off_ledgers(arguments, platform::path_of(path));
  note_output(platform::path_of(is_standard ? "" : path));
  try {
    if (is_standard) {
      destination_.emplace(platform::File::standard_output());
    } else {
      name_ = printable(path);
      destination_.emplace(platform::path_of(path));
    }
  } catch (const std::system_error& error) {
    const std::error_code cause = error.code();
    if (cause == std::errc::no_such_file_or_directory || cause == std::errc::is_a_directory ||
        cause == std::errc::not_a_directory) {
      throw InputError(cannot_write(error));
    }
    throw SystemError(cannot_write(error));
  }
  is_terminal_ = destination_->file().is_terminal();
}

void Output::write(std::string_view bytes) {
  if (rescue_) return rescue_->write(bytes);
  if (!destination_->is_staged() && !bytes.empty()) traffic().has_streamed = true;
  if (is_terminal_) make_room_for(bytes);
  try {
    const Waiting waiting;
    traffic().bytes_written += bytes.size();
    destination_->write(bytes);
  } catch (const std::system_error& error) {
    if (!is_protected_) throw SystemError(cannot_write(error));
    start_rescue(error);
    rescue_->write(bytes);
  }
}

void Output::commit() {
  try {
    if (!rescue_) return destination_->commit();
  } catch (const std::system_error& error) {
    if (!destination_->is_staged()) throw SystemError(cannot_write(error));
    start_rescue(error);
  }
  throw SystemError(failure_ + rescue_->finish());
}

void Output::write_result(std::string_view bytes) {
  protect_result();
  write(bytes);
  if (rescue_) commit();
}

void Output::finish(std::string_view bytes) {
  write_result(bytes);
  commit();
}

Sink Output::sink() {
  return [this](std::string_view bytes) { write(bytes); };
}

bool Output::takes_colour() const {
  return is_terminal_ && platform::environment("NO_COLOR").empty() &&
         platform::terminal_takes_codes();
}

void Output::require_no_terminal_for_png() const {
  if (is_terminal_) throw InputError("a terminal cannot show a PNG; name a file with -o");
}

std::string Output::cannot_write(const std::system_error& error) const {
  return formatted("cannot write {}: {}", name_, error.code().message());
}

void Output::start_rescue(const std::system_error& error) {
  rescue_.emplace();
  const std::uint64_t size = destination_->size();
  const bool is_whole = destination_->is_staged() || size == 0;
  if (is_whole) rescue_->copy(destination_->file(), size);
  failure_ = cannot_write(error) +
             (is_whole ? ". The result " : formatted(". The result after byte {} ", size));
}

}  // namespace nqueens::cli
