#include "report/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace kata {
namespace {

using Json = nlohmann::ordered_json;

// Each struct's fields are listed once, for reading and for writing.

void fields(auto& visit, CheckResult& check) {
  visit("id", check.id);
  visit("status", check.status);
  visit("message", check.message);
  visit("n", check.n);
  visit("line", check.line);
  visit("detail", check.detail);
}

void fields(auto& visit, Work& work) {
  visit("n", work.n);
  visit("queens_placed", work.queens_placed);
  visit("squares_tested", work.squares_tested);
  visit("hottest_line_runs", work.hottest_line_runs);
}

void fields(auto& visit, Technique& technique) {
  visit("search", technique.search);
  visit("symmetry", technique.symmetry);
  visit("recursive", technique.recursive);
  visit("evidence", technique.evidence);
  visit("work", technique.work);
}

void fields(auto& visit, Mistake& mistake) {
  visit("id", mistake.id);
  visit("explanation", mistake.explanation);
}

void fields(auto& visit, Reproduction& reproduction) {
  visit("function", reproduction.function);
  visit("earlier", reproduction.earlier);
  visit("numbers", reproduction.numbers);
  visit("board", reproduction.board);
}

void fields(auto& visit, Report& report) {
  visit("kata", report.kata);
  visit("file", report.file);
  visit("seed", report.seed);
  visit("verdict", report.verdict);
  visit("score", report.score);
  visit("max_score", report.max_score);
  visit("technique", report.technique);
  visit("checks", report.checks);
  visit("notes", report.notes);
  visit("mistake", report.mistake);
  visit("reproduction", report.reproduction);
  visit("earns_credit", report.earns_credit);
  visit("compiler", report.compiler);
  visit("source_fingerprint", report.source_fingerprint);
  visit("output", report.output);
  visit("raw", report.raw);
}

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Parts>
constexpr bool is_a<Template<Parts...>, Template> = true;

constexpr Verdict last_of(Verdict) { return Verdict::grader_error; }
constexpr Status last_of(Status) { return Status::skipped; }
constexpr Search last_of(Search) { return Search::unclear; }

template <class T>
Json written(T& value) {
  if constexpr (is_a<T, std::optional>) {
    return value ? written(*value) : Json();
  } else if constexpr (is_a<T, std::vector>) {
    Json list = Json::array();
    for (auto& item : value) list.push_back(written(item));
    return list;
  } else if constexpr (std::is_enum_v<T>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_same_v<T, double>) {
    return value == std::floor(value) ? Json(std::llround(value)) : Json(value);
  } else if constexpr (std::is_aggregate_v<T>) {
    Json object;
    auto write = [&](const char* key, auto& field) { object[key] = written(field); };
    fields(write, value);
    return object;
  } else {
    return value;
  }
}

template <class T>
void read(const Json& json, T& value) {
  if constexpr (is_a<T, std::optional>) {
    if (!json.is_null()) read(json, value.emplace());
  } else if constexpr (is_a<T, std::vector>) {
    for (const Json& item : json) read(item, value.emplace_back());
  } else if constexpr (std::is_enum_v<T>) {
    for (value = T{}; name_of(value) != json.get<std::string>();) {
      if (value == last_of(value)) throw std::runtime_error("unknown name " + json.dump());
      value = static_cast<T>(static_cast<int>(value) + 1);
    }
  } else if constexpr (std::is_aggregate_v<T>) {
    // A missing field keeps its default, so that stored reports outlive new fields.
    auto read_field = [&](const char* key, auto& field) {
      if (json.contains(key)) read(json[key], field);
    };
    fields(read_field, value);
  } else {
    json.get_to(value);
  }
}

}  // namespace

std::string to_json(const Report& report) {
  Report copy = report;
  Json json{{"format", kReportFormat}};
  json.update(written(copy));
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Report report_from_json(std::string_view text) {
  const Json json = Json::parse(text);
  if (json.at("format") != kReportFormat || !json.contains("verdict")) {
    throw std::runtime_error("not a report of format " + std::to_string(kReportFormat));
  }
  Report report;
  read(json, report);
  return report;
}

}  // namespace kata
