#include "entry_points/reproduction.hpp"

#include "text/text.hpp"

namespace kata {
namespace {

// Writes out values in the order in which they were put.
class Speller {
 public:
  explicit Speller(const Values& values) : values_(values) {}

  std::string next(std::string_view type) {
    constexpr std::string_view kVector = "vector<";
    if (type == kSolverType) return values_.texts.at(0);
    if (type == "string") return '"' + values_.texts.at(texts_++) + '"';
    if (type == "char") return {'\'', static_cast<char>(values_.numbers.at(numbers_++)), '\''};
    if (!type.starts_with(kVector)) return std::to_string(values_.numbers.at(numbers_++));
    const std::string_view item_type =
        type.substr(kVector.size(), type.size() - kVector.size() - 1);
    std::vector<std::string> items(values_.lengths.at(lengths_++));
    for (std::string& item : items) item = next(item_type);
    return '{' + join(items, ", ") + '}';
  }

 private:
  const Values& values_;
  std::size_t numbers_ = 0;
  std::size_t texts_ = 0;
  std::size_t lengths_ = 0;
};

}  // namespace

nqueens::Board Reproduction::board() const {
  return arguments == values_of(arguments.texts) ? arguments.texts : nqueens::Board{};
}

std::optional<int> Reproduction::size() const {
  if (arguments == values_of(arguments.texts)) return arguments.texts.size();
  const bool is_one_number =
      !arguments.numbers.empty() && arguments == values_of(arguments.numbers[0]);
  return is_one_number ? std::optional<int>(arguments.numbers[0]) : std::nullopt;
}

Reproduction call_for_size(const EntryPoint& entry, int n) {
  return {.function = entry.functions.front().name, .arguments = entry.sizing.value().arguments(n)};
}

std::string describe(const Reproduction& calls, const EntryPoint& entry) {
  Speller speller(calls.arguments);
  std::vector<std::string> arguments;
  for (const auto& parameter : entry.functions[entry.index_of(calls.function)].parameters)
    arguments.push_back(speller.next(parameter.type));
  std::string text = calls.function + '(' + join(arguments, ", ") + ')';
  if (!calls.before.empty())
    return text + ", after " + counted(std::ssize(calls.before), "other call");
  if (calls.earlier.empty()) return text;
  text += calls.earlier.size() == 1 ? ", after the call for n = " : ", after the calls for n = ";
  for (const long long& n : calls.earlier)
    text += (&n == calls.earlier.data() ? "" : ", ") + std::to_string(n);
  return text;
}

}  // namespace kata
