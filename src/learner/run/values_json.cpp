#include "run/values_json.hpp"

#include <algorithm>
#include <climits>

namespace kata {
namespace {

using Json = nlohmann::ordered_json;

// Empty unless it is a vector.
std::string_view item_type_of(std::string_view type) {
  constexpr std::string_view kVector = "vector<";
  return type.starts_with(kVector) ? type.substr(kVector.size(), type.size() - kVector.size() - 1)
                                   : "";
}

}  // namespace

Json take_as_json(ValueReader& from, std::string_view type) {
  if (type == "bool") return from.take<bool>();
  if (type == "string" || type == kSolverType) return from.take<std::string>();
  if (type == "char") return std::string(1, from.take<char>());
  if (item_type_of(type).empty()) return from.take<long long>();
  Json list = Json::array();
  for (long long left = from.take_length(); left > 0 && !from.has_run_out(); --left)
    list.push_back(take_as_json(from, item_type_of(type)));
  return list;
}

bool put_json(Values& values, const Json& json, std::string_view type) {
  const std::string text = json.is_string() ? json.get<std::string>() : "";
  if (type == "string" && json.is_string()) {
    put(values, text);
  } else if (type == "char" && text.size() == 1) {
    put(values, text[0]);
  } else if (type == "vector<char>" && json.is_string()) {
    put(values, std::vector(text.begin(), text.end()));
  } else if (type == "int" && json.is_number_integer() && std::abs(json.get<double>()) <= INT_MAX) {
    put(values, json.get<int>());
  } else if (!item_type_of(type).empty() && json.is_array()) {
    values.lengths.push_back(std::ssize(json));
    return std::ranges::all_of(
        json, [&](const Json& item) { return put_json(values, item, item_type_of(type)); });
  } else {
    return false;
  }
  return true;
}

}  // namespace kata
