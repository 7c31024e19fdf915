// Structs to JSON and back, for stored files. Each struct lists its fields once, in namespace kata:
//
//   void fields(auto& visit, Card& card) { visit("due_day", card.due_day); }
//
// A missing field keeps its default and an unknown one is passed over, so that files outlive new
// fields. An enum needs name_of() and last_of(). Include this in few files: it is slow to compile.
#pragma once

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

namespace kata::json {

using Json = nlohmann::ordered_json;

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Parts>
inline constexpr bool is_a<Template<Parts...>, Template> = true;

// A whole one is written without a fraction.
inline Json number(const std::optional<double>& value) {
  if (!value) return nullptr;
  return *value == std::floor(*value) ? Json(std::llround(*value)) : Json(*value);
}

inline std::string file_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <class T>
Json written(T& value) {
  if constexpr (is_a<T, std::optional>) {
    return value ? written(*value) : Json();
  } else if constexpr (is_a<T, std::vector>) {
    Json list = Json::array();
    for (auto& item : value) list.push_back(written(item));
    return list;
  } else if constexpr (is_a<T, std::map>) {
    Json object = Json::object();
    for (auto& [key, item] : value) object[key] = written(item);
    return object;
  } else if constexpr (std::is_enum_v<T>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_same_v<T, double>) {
    return number(value);
  } else if constexpr (std::is_aggregate_v<T>) {
    Json object;
    auto write = [&](const char* key, auto& field) { object[key] = written(field); };
    fields(write, value);
    return object;
  } else {
    return value;
  }
}

// Throws for a value of the wrong type.
template <class T>
void read(const Json& json, T& value) {
  if constexpr (is_a<T, std::optional>) {
    read(json, value.emplace());
  } else if constexpr (is_a<T, std::vector>) {
    for (const Json& item : json.get_ref<const Json::array_t&>()) read(item, value.emplace_back());
  } else if constexpr (is_a<T, std::map>) {
    for (const auto& [key, item] : json.get_ref<const Json::object_t&>()) read(item, value[key]);
  } else if constexpr (std::is_enum_v<T>) {
    for (value = T{}; name_of(value) != json.get<std::string>();) {
      if (value == last_of(value)) throw std::runtime_error("unknown name " + json.dump());
      value = static_cast<T>(static_cast<int>(value) + 1);
    }
  } else if constexpr (std::is_aggregate_v<T>) {
    auto read_field = [&](const char* key, auto& field) {
      if (const Json given = json.value(key, Json()); !given.is_null()) read(given, field);
    };
    fields(read_field, value);
  } else {
    json.get_to(value);
  }
}

// The text of a file: "format" first, then the fields.
template <class T>
std::string document(int format, T value) {
  Json json{{"format", format}};
  json.update(written(value));
  return file_text(json);
}

}  // namespace kata::json
