// Statements may come in any order, so a puzzle's lists are kept as they were written until its
// size and base are known. A list's label says what it holds, and must leave no doubt of that.

#include <algorithm>
#include <utility>

#include <nqueens/read.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "formats/read/diagonals.hpp"
#include "formats/read/records.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

using namespace role;

bool is_statement(const Label& label) { return is_one_of(label.link, "=\"("); }

// Throws unless the label says that its squares are given queens, or that they are blocked.
bool names_blocked(const Label& label, Position where) {
  if (label.text.empty() || (label.is_comment && !label.has(kBlocked))) return false;
  const bool is_title = label.link == 0 && label.at.line < where.line;
  const bool is_blocked = label.has(kBlocked);
  const bool is_known = is_blocked || label.has(kQueens | kBoard | kRow | kColumn | kVariable) ||
                        !label.has(~kFiller);
  if (is_known && !label.has(kNot) && !(is_blocked && label.has(kQueens)) &&
      (is_title || !label.has(kUnknown | kSolution))) {
    return is_blocked;
  }
  throw Mistake{label.at,
                formatted("{} does not say what its squares are: call them queens or blocks",
                          quote(label.text))};
}

// The formats of models each have their own first index. Lists that only resemble them obey
// `asked`.
std::optional<int> base_by_convention(const Item& squares, std::optional<int> asked) {
  const Label& label = *squares.label;
  if (label.link == '(') return 1;
  if (label.link == '"' || label.has(kFromZero)) return 0;
  if (label.link == 0 || (label.text != "blocks" && label.text != "blocked")) return std::nullopt;
  const bool is_essence = label.link == '=' && label.text == "blocks" && squares.bracket != '(';
  return is_essence ? 1 : asked.value_or(1);
}

class PuzzleReader {
 public:
  PuzzleReader(Source source, const ReadOptions& options,
               const std::function<void(const Mistake&)>& warn)
      : context_{validated(options), true}, groups_(std::move(source), context_), warn_(warn) {}

  Puzzle read() {
    Group group = groups_.next();
    for (; group.kind != Group::other || group.item.kind != Item::end; group = groups_.next())
      add(std::move(group));
    end_ = group.item.at;
    settle_prose(nullptr);
    if (largest_row_) declare_size(*largest_row_);
    Puzzle puzzle = read_board();
    for (Item& squares : lists_) add_squares(std::move(squares), puzzle);
    add_rows_and_columns(puzzle);
    add_diagonals(puzzle);
    if (doubt_ && puzzle.blocked.empty() && !is_drawn_) throw Mistake(*doubt_);
    return puzzle;
  }

 private:
  void add(Group group) {
    Item& item = group.item;
    if (group.kind == Group::other && item.kind != Item::setting) {
      if (item.kind == Item::warning) warn_({item.at, *item.message});
      if (item.kind != Item::prose && item.kind != Item::none) return;
      settle_prose(item.label.get());
      prose_ = std::move(item);
      return;
    }
    const Label& label = *item.label;
    if (item.kind == Item::setting && label.roles == kBase && label.link == 0)
      return apply_setting(item);
    settle_prose(&label);
    has_statements_ = has_statements_ || is_statement(label);
    require_first_use(item);
    if (group.kind == Group::other) return apply_setting(item);
    if (group.kind == Group::number) return add_number(item);
    if (label.has(kDiagonals)) {
      diagonals_.push_back(std::move(item));
    } else if (group.kind == Group::squares) {
      require_unambiguous(item);
      lists_.push_back(std::move(item));
    } else if (is_one_of(label.link, "=\"") && (label.text == "row" || label.text == "col") &&
               group.kind == Group::columns) {
      (label.text == "row" ? rows_ : columns_) = std::move(item);
    } else if (group.kind == Group::board || item.count() > 0) {
      add_board(std::move(group));
    }
  }

  // Words are passed over as a title, but not if they could be a statement that was not understood.
  void settle_prose(const Label* next) {
    const std::optional<Item> prose = std::exchange(prose_, std::nullopt);
    if (!prose) return;
    const Label& label = *prose->label;
    const bool has_number = prose->count() > 0;
    const bool is_about_squares =
        label.has(kQueens | kBlocked | kRow | kColumn | kSize | kBase | kDiagonals) ||
        (label.has(kBoard) && label.link == '"');
    const bool is_note =
        is_statement(label) && label.link != '(' && has_number && !is_about_squares;
    const bool places_something =
        has_number && (label.has(kRow | kColumn) || (is_about_squares && label.link != 0));
    if ((&label == next && prose->starts_line && !places_something) ||
        (&label == next && label.link != 0 && !has_number) || is_note)
      return;
    const Mistake mistake = {
        prose->at, label.text.empty()
                       ? "this number is neither the size nor part of a square"
                       : formatted("{} is not understood: a puzzle has a size, queens and blocks",
                                   quote(label.text))};
    if (has_statements_ || is_statement(label) || places_something ||
        (!prose->starts_line && (!is_drawn_ || is_about_squares)))
      throw Mistake(mistake);
    if (label.has(kBlocked)) doubt_ = mistake;
  }

  void require_first_use(const Item& item) {
    const Label& label = *item.label;
    if (label.object != 0 && std::exchange(object_, label.object) != label.object &&
        item.kind == Item::setting && label.has(kSize) && context_.declared_size) {
      throw Mistake{label.at, "a second puzzle starts here, but a puzzle file holds one"};
    }
    if (!is_one_of(label.link, "=\"") ||
        !label.has(kBlocked | kFromZero | kDiagonals | kRange | kBlockedCount))
      return;
    const auto used = std::ranges::find(used_, label.text, &Label::text);
    if (used == used_.end()) return used_.push_back(label);
    if (used->at.line != label.at.line || used->at.column != label.at.column)
      throw Mistake{label.at, formatted("{} is given twice", quote(label.text))};
  }

  void apply_setting(const Item& setting) {
    const Label& label = *setting.label;
    if (label.has(kBase)) {
      stated_base_ = base_in(setting);
    } else if (label.has(kBlockedCount | kDiagonalCount)) {
      (label.has(kBlockedCount) ? blocked_count_ : diagonal_count_) = setting;
    } else if (label.link != '(' || !label.has(kRange)) {
      declare_size(setting);
    } else if (!largest_row_ || setting.values > largest_row_->values) {
      largest_row_ = setting;
    }
  }

  void declare_size(const Item& setting) { require_size(size_in(setting), setting.at); }

  void require_size(int size, Position where) {
    if (context_.size().value_or(size) != size) {
      throw Mistake{where, in_both("the size is {} here, but was given as {}",
                                   "这里的大小是 {}，而给定的是 {}", size, *context_.size())};
    }
    context_.declared_size = size;
  }

  // Above a board it is the size or the number of queens. After one, a judge's input has 0.
  void add_number(const Item& number) {
    if (number.values[0] == 0 && (board_ || !lists_.empty())) return;
    if (heading_ || board_ || !lists_.empty() || number.label->has(kBlocked)) refuse_number(number);
    context_.heading = size_in(number);
    heading_ = number;
  }

  [[noreturn]] static void refuse_number(const Item& number) {
    throw Mistake{number.at,
                  "this number is neither the size of the board nor the number of its queens"};
  }

  // In a spreadsheet, `8,4,,,,,,` may be a square or the first two rows' columns.
  void require_unambiguous(const Item& item) const {
    if (item.count() > 2 || item.empty_fields < 2 ||
        item.extent.largest > item.count() + item.empty_fields)
      return;
    throw Mistake{item.at,
                  "the empty fields after this may be rows without a queen: write 0 for those"};
  }

  void add_board(Group group) {
    const Item& item = group.item;
    if (board_) {
      const bool is_regions =
          group.kind == Group::columns && board_->item.count() == item.count() &&
          std::ranges::count(item.values, item.values[0]) +
                  std::ranges::count(board_->item.values, board_->item.values[0]) >
              2;
      throw Mistake{item.at, is_regions
                                 ? Message(kRegions)
                                 : "a second board starts here, but a puzzle file holds one"};
    }
    is_drawn_ = group.kind == Group::board;
    const Label& label = *item.label;
    const bool has_marks = !is_drawn_ || (!group.parsed.queens.empty() &&
                                          item.kind == Item::numbers && label.has(kBlocked));
    if (has_marks && (label.link != 0 || label.has(kBlocked) || item.is_in_sentence()) &&
        names_blocked(label, item.at)) {
      throw Mistake{item.at, "blocked squares must be pairs, chess squares, or # in a grid"};
    }
    board_ = std::move(group);
  }

  Puzzle read_board() {
    if (!board_) {
      const int squares = lists_.empty() ? -1 : lists_.front().count() / 2;
      if (heading_ && squares < 0) require_unambiguous(*heading_);
      if (heading_ && heading_->values[0] != squares) declare_size(*heading_);
      if (context_.declared_size || (context_.size() && (has_statements_ || squares > 0)))
        return {*context_.size()};
      if (squares <= 0)
        throw Mistake{end_, has_statements_ ? "the puzzle's size is missing" : "expected a puzzle",
                      has_statements_ ? "size" : ""};
      // Only a whole board of queens shows its own size.
      return {placed(lists_.front()).size};
    }
    const Position start = board_->item.at;
    Context context = context_;
    if (stated_base_) context.options.base = stated_base_;
    if (!context.options.base && board_->item.label->link == '"' && board_->item.extent.least < 0)
      context.options.base = 0;
    ParsedBoard board =
        is_drawn_ ? std::move(board_->parsed) : interpret_columns(std::move(board_->item), context);
    if (board.misshapen) throw Mistake(*board.misshapen);
    if (heading_ && heading_->values[0] != board.size && heading_->values[0] != 1)
      refuse_number(*heading_);
    require_size(board.size, start);
    Puzzle puzzle = {board.size, std::move(board.queens), std::move(board.blocked)};
    for (int row = 0; const int column : board.columns) puzzle.queens.push_back({row++, column});
    return puzzle;
  }

  [[nodiscard]] ParsedBoard placed(Item squares) const {
    Context context = context_;
    const std::optional<int> convention = base_by_convention(squares, context_.options.base);
    if (stated_base_ || convention) context.options.base = stated_base_ ? stated_base_ : convention;
    ParsedBoard board = interpret_squares(std::move(squares), context);
    if (board.misshapen) throw Mistake(*board.misshapen);
    return board;
  }

  void add_squares(Item squares, Puzzle& puzzle) {
    context_.declared_size = puzzle.size;
    const Position start = squares.at;
    const bool is_blocked = names_blocked(*squares.label, start);
    std::vector<Square>& all = is_blocked ? puzzle.blocked : puzzle.queens;
    // A judge's first line may be the size and the number of squares.
    const bool is_bare =
        squares.label->text.empty() && squares.bracket == 0 && squares.kind == Item::numbers;
    if (is_bare && (is_drawn_ || (squares.values[0] == puzzle.size &&
                                  squares.values[1] == squares.count() / 2 - 1 && !heading_))) {
      throw Mistake{start, "these two numbers may be a square, or the size and a count"};
    }
    const bool is_guessed = squares.kind != Item::chess && !stated_base_ &&
                            !context_.options.base &&
                            !base_by_convention(squares, context_.options.base);
    const bool is_numbered = squares.kind != Item::chess;
    ParsedBoard board = placed(std::move(squares));
    has_guessed_base_ = has_guessed_base_ || is_guessed;
    if (is_numbered && std::exchange(last_base_, board.base).value_or(board.base) != board.base &&
        has_guessed_base_) {
      throw Mistake{start, "these squares seem to count from another number than those before",
                    "base"};
    }
    std::vector<Square>& more = board.queens;
    if (is_blocked) listed_blocked_ += more.size();
    if (all.empty()) all.swap(more);
    all.insert(all.end(), more.begin(), more.end());
    require_few_blocked(start, puzzle.blocked.size());
  }

  static void require_count(const std::optional<Item>& stated, std::size_t count) {
    if (!stated || static_cast<std::size_t>(stated->values[0]) == count) return;
    throw Mistake{stated->at, formatted("{} items are promised here, but {} are listed",
                                        stated->values[0], count)};
  }

  // MiniZinc's blocked squares are two lists.
  void add_rows_and_columns(Puzzle& puzzle) {
    if (rows_.count() != columns_.count()) {
      throw Mistake{end_,
                    formatted("row has {} items, but col has {}", rows_.count(), columns_.count())};
    }
    require_count(blocked_count_, rows_.values.size() + listed_blocked_);
    require_few_blocked(rows_.at, puzzle.blocked.size() + rows_.values.size());
    const int base = stated_base_.value_or(1);
    rows_.extent.add(columns_.extent);
    if (const auto off = find_off_board(rows_.extent, puzzle.size, base)) throw Mistake(*off);
    for (int i = 0; i < rows_.count(); ++i)
      puzzle.blocked.push_back({rows_.values[i] - base, columns_.values[i] - base});
  }

  void add_diagonals(Puzzle& puzzle) const {
    std::vector<Diagonal> diagonals;
    for (const Item& list : diagonals_) add_diagonals_of(list, diagonals);
    require_count(diagonal_count_, diagonals.size());
    const std::size_t kept = context_.options.diagonals.value_or(diagonals.size());
    if (kept > diagonals.size()) {
      throw Mistake{end_,
                    formatted("{} excluded diagonals are asked for, but the puzzle has {}", kept,
                              diagonals.size()),
                    "diagonals"};
    }
    block_diagonals(std::span(diagonals).first(kept), puzzle);
  }

  Context context_;
  GroupFinder groups_;
  const std::function<void(const Mistake&)>& warn_;
  std::optional<Group> board_;
  std::vector<Item> lists_;
  std::vector<Item> diagonals_;
  Item rows_;
  Item columns_;
  std::optional<Item> heading_;
  std::optional<Item> largest_row_;
  std::optional<Item> blocked_count_;
  std::optional<Item> diagonal_count_;
  std::optional<int> stated_base_;
  std::optional<Item> prose_;     // Until it is known whether it labels anything.
  std::optional<Mistake> doubt_;  // Words about blocked squares, where none may follow.
  std::vector<Label> used_;
  std::size_t listed_blocked_ = 0;
  std::int64_t object_ = 0;
  bool has_statements_ = false;
  bool is_drawn_ = false;
  bool has_guessed_base_ = false;
  std::optional<int> last_base_;
  Position end_;
};

}  // namespace
}  // namespace nqueens::formats

namespace nqueens {

Puzzle parse_puzzle(Source source, std::string name, const ReadOptions& options,
                    const WarningSink& on_warning) {
  const std::function warn = [&](const formats::Mistake& note) {
    if (on_warning) on_warning(error_for(note, name).what());
  };
  try {
    return formats::PuzzleReader(std::move(source), options, warn).read();
  } catch (const formats::Mistake& mistake) {
    throw error_for(mistake, name);
  }
}

}  // namespace nqueens
