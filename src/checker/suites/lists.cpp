#include "suites/lists.hpp"

#include <set>

#include "text/text.hpp"

namespace kata::suites {
namespace {

constexpr std::ptrdiff_t kNoItem = -1;

// The first few, and the marked one wherever it is.
std::string column_of(const Lists& items, std::ptrdiff_t marked) {
  constexpr std::ptrdiff_t kShown = 8;
  constexpr std::size_t kLongestItem = 44;
  std::string text = items.empty() ? "  (none)\n" : "";
  for (std::ptrdiff_t at = 0; at < std::ssize(items); ++at) {
    if (at < kShown || at == marked) {
      text += (at == marked ? "> " : "  ") + shortened(spelt(items[at]), kLongestItem) + '\n';
    } else if (at == kShown || at == marked + 1) {
      text += "  ...\n";
    }
  }
  return text;
}

}  // namespace

std::string spelt(const Numbers& numbers) {
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : ",") + std::to_string(number);
  return '[' + shortened(text, 200) + ']';
}

Numbers without_repeats(const Numbers& numbers) {
  Numbers firsts;
  for (const int number : numbers) {
    if (std::ranges::count(firsts, number) == 0) firsts.push_back(number);
  }
  return firsts;
}

rc::Gen<Numbers> numbers_from(const Numbers& pool, int most) {
  return rc::gen::withSize([=](int size) {
    const int longest = 1 + std::min(size, rc::kNominalSize) * most / rc::kNominalSize;
    const auto any = rc::gen::container<Numbers>(rc::gen::elementOf(pool));
    return rc::gen::map(rc::gen::resize(longest, any), [=](Numbers numbers) {
      numbers.resize(std::clamp<std::size_t>(numbers.size(), 1, most), pool[0]);
      return numbers;
    });
  });
}

std::string Constraints::objection_to(const Numbers& numbers) const {
  const auto is_in_range = [&](int number) { return least <= number && number <= most; };
  if (!numbers.empty() && std::ssize(numbers) <= most_items &&
      std::ranges::all_of(numbers, is_in_range) &&
      (!must_differ || without_repeats(numbers) == numbers))
    return "";
  return sentence(name, " must have 1 to ", most_items, must_differ ? " different" : "",
                  " numbers from ", least, " to ", most);
}

Comparison::Comparison(Lists answer, Lists expected, bool order_matters, Wording wording)
    : answer_(std::move(answer)),
      expected_(std::move(expected)),
      order_matters_(order_matters),
      wording_(std::move(wording)) {}

Numbers Comparison::key_of(Numbers item) const {
  if (!order_matters_) std::ranges::sort(item);
  return item;
}

Fault Comparison::fault(const std::string& what, std::ptrdiff_t in_answer,
                        std::ptrdiff_t in_expected) const {
  return {.message = sentence("For ", wording_.input, ", ", what, " (", answer_.size(),
                              " returned, ", expected_.size(), " expected)."),
          .picture = nqueens::side_by_side("  yours", column_of(answer_, in_answer), "  expected",
                                           column_of(expected_, in_expected))};
}

Finding Comparison::stranger() const {
  std::set<Numbers> right;
  for (const Numbers& item : expected_) right.insert(key_of(item));
  for (std::ptrdiff_t at = 0; at < std::ssize(answer_); ++at) {
    if (right.contains(key_of(answer_[at]))) continue;
    return fault(
        sentence(spelt(answer_[at]), " is no ", wording_.noun, ": ", wording_.why_not(answer_[at])),
        at, kNoItem);
  }
  return std::nullopt;
}

Finding Comparison::repeat() const {
  std::map<Numbers, Numbers> seen;
  for (std::ptrdiff_t at = 0; at < std::ssize(answer_); ++at) {
    const Numbers& item = answer_[at];
    const auto [first, is_new] = seen.emplace(key_of(item), item);
    if (is_new) continue;
    return fault(first->second == item ? spelt(item) + " is returned twice"
                                       : sentence(spelt(first->second), " and ", spelt(item),
                                                  " are the same ", wording_.noun),
                 at, kNoItem);
  }
  return std::nullopt;
}

Finding Comparison::missing() const {
  std::set<Numbers> given;
  for (const Numbers& item : answer_) given.insert(key_of(item));
  for (std::ptrdiff_t at = 0; at < std::ssize(expected_); ++at) {
    if (!given.contains(key_of(expected_[at])))
      return fault(sentence("the ", wording_.noun, ' ', spelt(expected_[at]), " is missing"),
                   kNoItem, at);
  }
  return std::nullopt;
}

Finding Comparison::any_fault() const {
  if (Finding found = stranger()) return found;
  if (Finding found = repeat()) return found;
  return missing();
}

}  // namespace kata::suites
