// Gathers the squares of one board, however they are spread over lines and among words. Where words
// leave a doubt that they are a board at all, they are read only if they make a whole one.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "board/quote.hpp"
#include "formats/read/groups.hpp"

namespace nqueens::formats {
namespace {

using namespace role;

bool is_fact(const Item& item) { return item.label->link == '(' && item.bracket == '('; }

bool is_square(const Item& item) {
  return item.kind == Item::pair || item.kind == Item::entry || item.kind == Item::chess ||
         (item.kind == Item::numbers && item.count() == 2);
}

// The other facts of a solver's answer.
bool is_beside_the_point(const Item& item, const Context& context) {
  return !context.is_puzzle && item.kind == Item::numbers && is_fact(item) &&
         item.label->has(kBlocked);
}

class SquaresReader {
 public:
  SquaresReader(Items& items, const Context& context)
      : items_(items), context_(context), all_(items.take()) {
    all_.is_swapped = all_.is_swapped || (all_.kind == Item::numbers && !is_fact(all_) &&
                                          all_.label->has_column_first);
    name_ = all_.text;
    note(all_);
  }

  std::optional<Group> read() {
    while (!is_finished() && reach_next()) {
      Item item = items_.take();
      if (item.is_swapped != all_.is_swapped && item.kind == Item::pair)
        std::swap(item.values[0], item.values[1]);
      if (item.kind == Item::chess && item.extent.largest > all_.extent.largest)
        all_.text = item.text;
      all_.values.insert(all_.values.end(), item.values.begin(), item.values.end());
      all_.extent.add(item.extent);
      note(item);
      if (context_.is_puzzle && all_.label->has(kBlocked)) require_few_blocked(item.at, count());
    }
    return all_.kind == Item::entry ? finish_entries() : finish_squares();
  }

 private:
  [[nodiscard]] int count() const { return all_.count() / 2; }
  [[nodiscard]] int least_size() const {
    return std::min(all_.extent.largest, kMaxSize) + int{all_.extent.zeros > 0};
  }

  void note(const Item& item) {
    on_line_ = item.at.line == line_ ? on_line_ + 1 : 1;
    under_label_ = item.label == label_ ? under_label_ + 1 : 1;
    line_ = item.at.line;
    label_ = item.label;
    ends_line_ = item.ends_line;
    goes_on_ = item.goes_on;
    is_in_sentence_ = is_in_sentence_ || item.is_in_sentence();
  }

  // Outside brackets, a board ends with a line that has several queens and no comma at its end.
  [[nodiscard]] bool is_line_a_board() const {
    const bool is_whole = count() >= least_size();
    return !context_.is_puzzle && all_.list == 0 && on_line_ > 1 &&
           (goes_on_ ? all_.kind == Item::entry && is_whole : !is_in_sentence_ || is_whole);
  }
  [[nodiscard]] bool is_finished() const { return ends_line_ && is_line_a_board(); }

  [[nodiscard]] bool belongs(const Item& item) const {
    if (!is_square(item) || item.kind != all_.kind || item.list != all_.list ||
        is_fact(item) != is_fact(all_))
      return false;
    if (item.at.line != line_ && is_line_a_board()) return false;
    if (all_.kind == Item::entry &&
        (item.text != name_ || (item.values[0] == all_.values[0] && count() >= least_size())))
      return false;
    if (item.label == label_) return true;
    if (is_fact(all_))
      return item.label->roles == label_->roles &&
             (!label_->has(kUnknown) || item.label->text == label_->text);
    if (context_.is_puzzle)
      return item.label->roles == label_->roles && item.label->link == label_->link &&
             item.label->object == label_->object;
    return under_label_ == 1 || (item.label->link == 0 && count() < least_size());
  }

  bool reach_next() {
    const bool is_listing_facts = is_fact(all_) && goes_on_;
    while (is_beside_the_point(items_.peek(), context_)) items_.skip();
    for (std::size_t ahead = 0; ahead < 1000; ++ahead) {
      const Item& item = items_.peek(ahead);
      if (item.kind == Item::blank) {
        is_double_spaced_ = is_double_spaced_ || count() == 1;
        if (!context_.is_puzzle && !is_listing_facts &&
            (!is_double_spaced_ || count() >= std::max(4, least_size())))
          return false;
      } else if (item.kind == Item::setting && item.label->link == '(' && !context_.is_puzzle) {
        // It stays in the queue, behind the facts.
        if (!belongs(items_.peek(ahead + 1)) && items_.peek(ahead + 1).kind != Item::setting)
          return false;
        std::swap(items_.peek(ahead), items_.peek(ahead + 1));
        if (is_square(items_.peek(ahead))) return rotate_to_front(ahead);
      } else if ((item.kind != Item::frame || all_.gap != Gap::wall) &&
                 !is_beside_the_point(item, context_)) {
        return belongs(item) && rotate_to_front(ahead);
      }
    }
    return false;
  }

  bool rotate_to_front(std::size_t ahead) {
    for (; ahead > 0; --ahead) std::swap(items_.peek(ahead), items_.peek(ahead - 1));
    return true;
  }

  [[nodiscard]] bool is_about_whole() const {
    return count() >= 4 && (std::abs(count() - context_.size().value_or(least_size())) <= 1 ||
                            (all_.kind != Item::chess && columns_by_row()));
  }

  [[nodiscard]] bool has_repeats() const {
    std::set<std::pair<int, int>> seen;
    for (int i = 0; i < count(); ++i) seen.emplace(all_.values[2 * i], all_.values[2 * i + 1]);
    return std::ssize(seen) < count();
  }

  std::optional<Group> finish_squares() {
    const Label& label = *all_.label;
    if (is_beside_the_point(all_, context_)) return std::nullopt;
    const bool is_bare =
        all_.starts_line && (ends_line_ || all_.list != 0) && all_.kind != Item::pair;
    const bool is_named = label.has(kQueens | kSolution | kBoard | kBlocked) && !is_in_sentence_ &&
                          (count() > 1 || is_fact(all_) || label.has(kBlocked));
    if (!context_.is_puzzle && least_size() >= 4 && count() >= 2 * least_size() &&
        count() % least_size() == 0 && !label.has(kMove)) {
      throw Mistake{
          all_.at, Phrase{"these look like the queens of several boards, with nothing between them",
                          "这些像是几个棋盘的皇后，中间却没有分隔"}};
    }
    if (!context_.is_puzzle && label.has(kDerived | kBlocked) && label.link != '=' &&
        !label.has(kSolution | kQueens)) {
      throw Fragment{
          {all_.at, Phrase{"these squares do not seem to be queens", "这些格子看起来不是皇后"}}};
    }
    if (context_.is_puzzle || is_bare || is_named ||
        (is_about_whole() && !(is_in_sentence_ && has_repeats()))) {
      return Group{Group::squares, std::move(all_)};
    }
    if (label.has(kMove)) return std::nullopt;
    // Such as `x86` or `v2`.
    const bool is_off_board = all_.extent.largest > std::max(8, context_.size().value_or(0));
    if (all_.kind == Item::chess && count() < 3 &&
        (is_off_board || (count() == 1 && label.link == 0 && !label.has(kQueens | kSolution))))
      return std::nullopt;
    throw Fragment{{all_.at, Phrase{"these squares are among words, and do not make a whole board",
                                    "这些格子夹在文字中，且不构成完整的棋盘"}}};
  }

  // A map from every row to its column is a list of columns.
  [[nodiscard]] std::optional<std::vector<int>> columns_by_row() const {
    int base = 1;
    for (int i = 0; i < count(); ++i) base = std::min(base, all_.values[2 * i]);
    std::vector<std::optional<int>> found(count());
    for (int i = 0; i < count(); ++i) {
      const int row = all_.values[2 * i];
      if (base < 0 || row - base >= count() || found[row - base]) return std::nullopt;
      found[row - base] = all_.values[2 * i + 1];
    }
    std::vector<int> columns;
    columns.reserve(count());
    for (const std::optional<int> column : found) columns.push_back(*column);
    return columns;
  }

  std::optional<Group> finish_entries() {
    const bool is_known =
        name_.empty() || (roles_of(name_) & (kVariable | kRow | kColumn | kQueens)) != 0;
    const bool is_apart = (all_.list != 0 && count() > 1) || (all_.starts_line && ends_line_);
    const bool is_map =
        is_known &&
        (count() >= 4 || (name_.empty() && all_.list != 0 && (count() > 1 || context_.is_puzzle)) ||
         (context_.is_puzzle && !name_.empty()));
    if (!is_map) {
      const bool could_be_board = is_known ? count() == 3 || (is_apart && name_.empty())
                                           : count() >= 4 && all_.extent.largest <= count();
      if (!could_be_board) return std::nullopt;
      throw Mistake{
          all_.at, count() == 1 ? Phrase{"these two numbers are neither a square nor a whole board",
                                         "这两个数既不是格子，也不是完整的棋盘"}
                                : Phrase{"these could be rows and their columns, but are too few "
                                         "or have an unknown name",
                                         "这些可能是各行及其列号，但数量太少或名称未知"}};
    }
    std::optional<std::vector<int>> columns = all_.is_swapped ? std::nullopt : columns_by_row();
    const bool is_partial = context_.is_puzzle && context_.size() != count() &&
                            (context_.size() || count() < least_size());
    if (!columns || is_partial) return Group{Group::squares, std::move(all_)};
    all_.set_values(std::move(*columns));
    all_.bracket = '{';
    return Group{Group::columns, std::move(all_)};
  }

  Items& items_;
  const Context& context_;
  Item all_;
  std::string name_;
  // Of the last square.
  std::shared_ptr<const Label> label_;
  std::int64_t line_ = 0;
  int on_line_ = 0;
  int under_label_ = 0;
  bool ends_line_ = false;
  bool goes_on_ = false;
  bool is_in_sentence_ = false;
  bool is_double_spaced_ = false;
};

}  // namespace

// Two numbers with no other pair near them are the columns of a board of size 2.
bool starts_squares(Items& items, const Context& context) {
  const Item& first = items.peek();
  if (first.kind != Item::numbers || !is_square(first)) return is_square(first);
  if (context.is_puzzle)
    return first.list != 0 || !first.label->has(kRow | kColumn) || first.label->link != '=';
  if (first.bracket == '(' || (first.list != 0 && first.label->link != '"') ||
      first.is_in_sentence())
    return true;
  std::size_t ahead = 1;
  while (ahead < 4 &&
         (items.peek(ahead).kind == Item::blank || items.peek(ahead).kind == Item::frame))
    ++ahead;
  return is_square(items.peek(ahead));
}

std::optional<Group> read_squares(Items& items, const Context& context) {
  return SquaresReader(items, context).read();
}

}  // namespace nqueens::formats
