#include "course/progress.hpp"

#include "files/errors.hpp"
#include "text/json_fields.hpp"

namespace kata {

constexpr int kProgressFormat = 1;

void fields(auto& visit, Lead& lead) {
  visit("fingerprint", lead.fingerprint);
  visit("line", lead.line);
  visit("explanation", lead.explanation);
  visit("context", lead.context);
  visit("diff", lead.diff);
  visit("shown", lead.shown);
}

void fields(auto& visit, Pass& pass) {
  visit("day", pass.day);
  visit("seconds", pass.seconds);
  visit("is_first", pass.is_first);
}

void fields(auto& visit, KataRecord& record) {
  visit("passed", record.passed);
  visit("checked", record.checked);
  visit("verdict", record.verdict);
  visit("diagnosis", record.diagnosis);
  visit("diagnosis_shown", record.diagnosis_shown);
  visit("hints_shown", record.hints_shown);
  visit("lead", record.lead);
  visit("failed", record.failed);
  visit("history", record.history);
  visit("begun_at", record.begun_at);
  visit("interviewed_day", record.interviewed_day);
  visit("interview_number", record.interview_number);
}

void fields(auto& visit, Card& card) {
  visit("interval_days", card.interval_days);
  visit("due_day", card.due_day);
}

void fields(auto& visit, Round& round) {
  visit("kata", round.kata);
  visit("seconds", round.seconds);
  visit("checks", round.checks);
  visit("mistakes", round.mistakes);
  visit("verdict", round.verdict);
  visit("approach", round.approach);
  visit("questions", round.questions);
  visit("to_practise", round.to_practise);
  visit("follow_up", round.follow_up);
}

void fields(auto& visit, Interview& interview) {
  visit("number", interview.number);
  visit("limit_seconds", interview.limit_seconds);
  visit("rounds", interview.rounds);
  visit("asked", interview.asked);
  visit("missed", interview.missed);
  visit("seed", interview.seed);
}

void fields(auto& visit, Progress& progress) {
  visit("current", progress.current);
  visit("katas", progress.katas);
  visit("cards", progress.cards);
  visit("interview", progress.interview);
  visit("interview_day", progress.interview_day);
}

std::string to_json(const Progress& progress) { return json::document(kProgressFormat, progress); }

Progress progress_from_json(std::string_view text) {
  const auto document = json::Json::parse(text);
  const int format = document.value("format", kProgressFormat);
  if (format > kProgressFormat) {
    throw UsageError("it has format " + std::to_string(format) + ", from a later release of kata");
  }
  Progress progress;
  json::read(document, progress);
  return progress;
}

}  // namespace kata
