#include "progress/progress.hpp"

#include <nlohmann/json.hpp>

#include "support/errors.hpp"

namespace kata {

constexpr int kProgressFormat = 1;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KataRecord, passed, checked, verdict, diagnosis, diagnosis_shown,
                                   hints_shown)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Card, interval_days, due_day)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Round, kata, seconds, checks, mistakes, verdict, approach,
                                   questions, to_practise, follow_up)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interview, number, limit_seconds, rounds, asked, missed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Progress, current, katas, cards, interview)

std::string to_json(const Progress& progress) {
  nlohmann::json document = progress;
  document["format"] = kProgressFormat;
  return document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Progress progress_from_json(std::string_view text) {
  const auto document = nlohmann::json::parse(text);
  const int format = document.at("format").get<int>();
  if (format > kProgressFormat) {
    throw UsageError("it has format " + std::to_string(format) + ", from a later release of kata");
  }
  return document.get<Progress>();
}

}  // namespace kata
