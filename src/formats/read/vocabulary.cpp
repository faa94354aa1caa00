#include "formats/read/vocabulary.hpp"

#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

using namespace role;

constexpr std::pair<Roles, std::string_view> kWords[] = {
    {kFiller,
     "a all already an and are array array1d array2d as at be by cell cells const coordinates "
     "distinct each enter following follows for found has have here in int is it its letting list "
     "locations matrix np numpy of on pairs pre squares square tensor the there these to "
     "unique valid vec we with 共 有 为 是 的"},
    {kQueens,
     "fixed given init initial placed placement preplaced q qs queen queens start 皇后 已放 已知 "
     "给定"},
    {kBlocked,
     "banned barred block blocked blocks closed disallowed excluded forbidden hole holes illegal "
     "obstacle obstacles prohibited reserved unavailable wall walls 障碍 禁 封锁"},
    {kNot, "avoid cannot don empty except never no non not without 不 没 无"},
    {kRow, "line r rank row 行"},
    {kColumn, "c col column file 列"},
    {kVariable,
     "board c col cols column p piece pos position q qs queen queens r row rows v x y 皇后"},
    {kBoard, "board cols columns fen grid pos position positions puzzle rows 棋盘"},
    {kSolution,
     "answer arrangement best configuration final output result sol soln solution solvable solved "
     "solutions 解 答案 结果"},
    {kAnswer, "answer correct corrected final revised 答案"},
    {kTotal, "count models number solutions total ways 个解 种 总数 解数"},
    {kNone, "na nan nil none null"},
    {kNone | kNot, "impossible infeasible unsat unsatisfiable unsolvable"},
    {kMeasure,
     "after attacks attempt backtracks case conflicts cost depth elapsed energy epoch fitness gen "
     "generation iter iteration iterations ms nodes restarts round run score seconds seed shape "
     "step steps test time took trial try version 第 耗时"},
    {kOtherGame, "superqueen superqueens toroidal torus 环面 环形"},
    {kOtherPiece,
     "amazon amazons bishop bishops dominating domination knight knights modular pawns region "
     "regions rook rooks wrap wraparound 区域"},
    {kDerived,
     "date diagonal diagonals diff differences diffs directions dirs history per permutation sizes "
     "sorted "
     "sum sums used"},
    {kIndexing, "based index indexed indexing offset order origin"},
    {kRule, "colors colours dimensions game height k piece pieces variant width zones"},
    {kPlace | kUnknown, "place put"},
    {kMove | kUnknown,
     "backtrack backtracking move moved moving placing remove removed removing trying"},
    {kSize, "n size 大小"},
    {kBase, "base"},
    {kRange, "col num row"},
    {kFromZero, "init"},
    {kDiagonals, "diags"},
    {kBlockedCount, "m"},
    {kDiagonalCount, "numdiags"},
};

struct Dictionary {
  std::unordered_map<std::string_view, Roles> english;
  std::vector<std::pair<std::string_view, Roles>> chinese;

  Dictionary() {
    for (auto [roles, words] : kWords) {
      while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (is_letter(word.front())) {
          english[word] |= roles;
        } else {
          chinese.emplace_back(word, roles);
        }
        words = trimmed(words.substr(word.size()));
      }
    }
  }
};

}  // namespace

Roles roles_of(std::string_view word) {
  static const Dictionary dictionary;
  Roles roles = 0;
  // Chinese has no spaces, so its words are looked for anywhere.
  if ((at(word, word.size() - 1) & 0x80) != 0) {
    for (const auto& [known, its_roles] : dictionary.chinese) {
      if (contains(word, known)) roles |= its_roles;
    }
    return roles == 0 ? kUnknown : roles;
  }
  std::string part;
  for (std::size_t i = 0; i <= word.size(); ++i) {
    const char c = at(word, i);
    const bool is_hump = c >= 'A' && c <= 'Z' && at(word, i - 1) >= 'a';
    if (!part.empty() && (is_hump || !(is_letter(c) || is_digit(c)))) {
      const auto found = dictionary.english.find(part);
      roles |= found == dictionary.english.end() ? kUnknown : found->second;
      part.clear();
    }
    if (is_letter(c) || is_digit(c)) part += static_cast<char>(c | 0x20);
  }
  return roles == 0 ? kUnknown : roles;
}

bool redefines_symbol(std::string_view line) {
  for (const std::string_view link : {"=", " means ", " marks ", " denotes ", " is a "}) {
    for (std::size_t place = 0; (place = line.find(link, place + 1)) != std::string_view::npos;) {
      const std::string_view before =
          trimmed(line.substr(0, place).substr(place < 8 ? 0 : place - 8), " '\"");
      if (before.size() != 1 && !is_one_of(at(before, before.size() - 2), " ,;('\"")) continue;
      const std::string_view after = line.substr(place + link.size(), 24);
      const Roles meaning = roles_of(after.substr(0, after.find_first_of(",;.([{=0123456789"))) &
                            (kQueens | kBlocked);
      if (is_one_of(before.back(), meaning == kQueens    ? "Xx#0.Oo"
                                   : meaning == kBlocked ? "10.OoQ"
                                                         : ""))
        return true;
    }
  }
  return false;
}

std::optional<int> base_stated_in(std::string_view text) {
  for (const std::string_view word : {"based", "index"}) {
    const std::size_t place = text.find(word);
    if (place == std::string_view::npos || !is_one_of(at(text, place - 1), "-_ ")) continue;
    const std::string_view before = text.substr(0, place - 1);
    if (before.ends_with("0") || before.ends_with("ero")) return 0;
    if (before.ends_with("1") || before.ends_with("one") || before.ends_with("One")) return 1;
  }
  return std::nullopt;
}

}  // namespace nqueens::formats
