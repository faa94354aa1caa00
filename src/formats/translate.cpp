// The reader words its messages in English, in many places and often before it knows whether one
// will be shown. So they are translated afterwards, from a catalogue of their patterns. The fuzzer
// for answers fails on a message that is not here.
#include "formats/translate.hpp"

#include <fmt/args.h>

#include <optional>

#include "board/wording.hpp"

namespace nqueens::formats {
namespace {

// Each `{}` stands for any text, and the first pattern that fits is used.
constexpr Phrase kCatalogue[] = {
    // The text as a whole.
    {"expected a board, but found only words", "应有棋盘，却只有文字"},
    {"expected a board, but the text ends", "应有棋盘，文本却已结束"},
    {"expected '{}', but the text ends", "缺少 '{}'，文本却已结束"},
    {"expected '{}', but the line ends", "缺少 '{}'，这一行却已结束"},
    {"expected '{}', but found {}", "应为 '{}'，实为 {}"},
    {"no board in any known spelling follows this heading", "这个标题之后没有能识别的棋盘"},
    {"this line could be a board, but is not in any known spelling",
     "这一行可能是棋盘，但写法无法识别"},
    {"this line may be a header or a board", "这一行可能是表头，也可能是棋盘"},
    {"a comment never ends", "注释没有结束"},
    {"a comment that could hold a board was passed over", "跳过了一条可能含有棋盘的注释"},
    {"this comment speaks of blocked squares, but those before it would be queens",
     "这条注释说的是禁放格，但它前面的格子会被当作皇后"},
    {"lists are nested too deeply", "列表嵌套太深"},

    // Sizes, keys and limits.
    {"a size cannot be negative", "棋盘大小不能是负数"},
    {"the base must be 0 or 1", "编号只能从 0 或 1 开始"},
    {"the size is {} here, but was given as {}", "这里的大小是 {}，而给定的是 {}"},
    {"this size is past the limit of {}", "这个大小超过了上限 {}"},
    {"this number is past the limit of {}", "这个数超过了上限 {}"},
    {"this list is past the limit of N = {}", "这个列表超过了上限 N = {}"},
    {"this row is past the limit of N = {} for a grid", "这一行超过了网格的上限 N = {}"},
    {"this row is past the limit of N = {}", "这一行超过了上限 N = {}"},
    {"the puzzle is past the limit of {} blocked squares", "禁放格超过了上限 {} 个"},
    {"the key {} is not known, and was passed over", "跳过了未知的键 {}"},
    {"{} is not one of n, base, queens, init, blocks, row, col and diags",
     "{} 不是 n、base、queens、init、blocks、row、col、diags 之一"},
    {"{} may change what the squares mean: write them as [row, col], and give a base",
     "{} 可能改变格子的含义：请写成 [行, 列]，并给出 base"},
    {"{} belongs to another game than N-Queens with given queens and blocked squares",
     "{} 属于另一种游戏，而不是带给定皇后和禁放格的 N 皇后"},
    {"{} is part of a puzzle, not a board", "{} 是谜题的一部分，而不是棋盘"},
    {"these are the given queens of a puzzle, not a board", "这些是谜题给定的皇后，而不是棋盘"},

    // Lists of numbers.
    {"{} is not a whole number", "{} 不是整数"},
    {"{} must be a whole number", "{} 必须是整数"},
    {"{} may be the size or a column", "{} 可能是棋盘大小，也可能是列号"},
    {"{} may be a serial number or a column", "{} 可能是序号，也可能是列号"},
    {"{} is off a board of size {}, counting from {}", "从 {2} 数起，{0} 在大小为 {1} 的棋盘之外"},
    {"{} is off a board of size {}", "{} 在大小为 {} 的棋盘之外"},
    {"0 may be the first column or an empty row", "0 可能指第一列，也可能指空行"},
    {"a number is missing before this; 0 marks an empty row", "这之前少了一个数；空行请写 0"},
    {"these columns may count from 0 or from 1", "这些列号可能从 0 数起，也可能从 1 数起"},
    {"the list has {} columns, not {}", "列表有 {} 个列号，应为 {} 个"},
    {"this list is empty", "这个列表是空的"},
    {"most of these {} numbers cannot be columns of a board of that size",
     "这 {} 个数大多不可能是这种大小的棋盘的列号"},
    {"these numbers may be a board, or worked out from one",
     "这些数可能是棋盘，也可能是由棋盘算出的"},
    {"these numbers may be a board or part of a sentence",
     "这些数可能是棋盘，也可能是句子的一部分"},
    {"these three numbers may be a board, or an index and a square",
     "这三个数可能是棋盘，也可能是序号和一个格子"},
    {"this number may be a board with its columns run together", "这个数可能是列号连写的棋盘"},
    {"a solver's model must give every variable in order", "求解器的模型必须按顺序给出每个变量"},
    {"{} variables are not one for each square of a board", "{} 个变量无法与棋盘的格子一一对应"},

    // Lists of squares.
    {"{} needs squares, not one number", "{} 之后应是格子，而不是一个数"},
    {"only {} of the {} queens are here", "应有 {1} 个皇后，这里只有 {0} 个"},
    {"these squares may count from 0 or from 1", "这些格子可能从 0 数起，也可能从 1 数起"},
    {"these squares do not say the board's size", "从这些格子看不出棋盘的大小"},
    {"these squares do not seem to be queens", "这些格子看起来不是皇后"},
    {"these squares are among words, and do not make a whole board",
     "这些格子夹在文字中，且不构成完整的棋盘"},
    {"these look like the queens of several boards, with nothing between them",
     "这些像是几个棋盘的皇后，中间却没有分隔"},
    {"these two numbers are neither a square nor a whole board",
     "这两个数既不是格子，也不是完整的棋盘"},
    {"these could be rows and their columns, but are too few or have an unknown name",
     "这些可能是各行及其列号，但数量太少或名称未知"},

    // Grids.
    {"row {} has {} squares, not {}", "第 {} 行有 {} 个格子，应为 {} 个"},
    {"this row has {} squares, but the first has {}", "这一行有 {} 个格子，而第一行有 {} 个"},
    {"the grid has {} columns, but {} row{}", "网格有 {} 列，却有 {} 行"},
    {"the board has {} columns, but {} rows", "棋盘有 {} 列，却有 {} 行"},
    {"a number or symbol in this row is not a square: write Q, . or #",
     "这一行有个数或符号不是格子：请写 Q、. 或 #"},
    {"{} is not a square: write Q, . or #", "{} 不是格子：请写 Q、. 或 #"},
    {"{} is another piece than a queen", "{} 是皇后以外的棋子"},
    {"this row of a grid has something in it that is not a square",
     "网格的这一行里有不是格子的内容"},
    {"this row has other numbers than 0 and 1", "这一行有 0 和 1 以外的数"},
    {"this grid has no Q, so it is unclear which squares are queens",
     "这个网格里没有 Q，看不出哪些格子是皇后"},
    {"'o' is unclear in a grid with other open squares: write Q, . or #",
     "网格里已有别的空格符号，'o' 的含义不明：请写 Q、. 或 #"},
    {"'*' may be a blocked square, an open one or a queen", "'*' 可能是禁放格、空格或皇后"},
    {"the # round this grid may be a frame or blocked squares",
     "网格四周的 # 可能是边框，也可能是禁放格"},
    {"it is unclear whether these rows have walls at their ends", "看不出这些行的两端是不是边框"},
    {"this looks like one row of a grid, without the others", "这像是网格的一行，却没有其余各行"},
    {"these look like boards side by side: put each under the last",
     "这些像是并排的棋盘：请把它们上下排列"},
    {"this looks like a grid of coloured regions, which is another game than N-Queens",
     "这像是分色区域的网格，那是 N 皇后以外的游戏"},
    {"this gives a symbol a meaning of its own: write Q for a queen, # for a blocked square and . "
     "for an open one",
     "这里自行规定了符号的含义：请用 Q 表示皇后，# 表示禁放格，. 表示空格"},
};

using Values = fmt::dynamic_format_arg_store<fmt::format_context>;

// What stands in `text` for each `{}` of `pattern`, if it fits.
std::optional<Values> match(std::string_view pattern, std::string_view text) {
  constexpr std::string_view kSlot = "{}";
  const auto take_words = [&] {
    const std::string_view words = pattern.substr(0, pattern.find(kSlot));
    pattern.remove_prefix(words.size());
    return words;
  };
  const std::string_view start = take_words();
  if (!text.starts_with(start)) return std::nullopt;
  text.remove_prefix(start.size());
  Values values;
  while (!pattern.empty()) {
    pattern.remove_prefix(kSlot.size());
    const std::string_view words = take_words();
    const std::size_t at = pattern.empty() ? text.rfind(words) : text.find(words);
    if (at == std::string_view::npos) return std::nullopt;
    values.push_back(text.substr(0, at));
    text.remove_prefix(at + words.size());
  }
  if (!text.empty()) return std::nullopt;
  return values;
}

}  // namespace

std::string translated(std::string_view message, Language language) {
  if (language == Language::english) return std::string(message);
  for (const Phrase& phrase : kCatalogue) {
    if (const auto values = match(phrase.english, message)) {
      return formatted_from(phrase.in(language), *values);
    }
  }
  return std::string(message);
}

}  // namespace nqueens::formats
