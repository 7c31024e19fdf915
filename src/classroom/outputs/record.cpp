#include "outputs/record.hpp"

#include "report/fields.hpp"

namespace kata {

struct Record {
  std::vector<AssignedKata> katas;
  std::vector<HandPart> by_hand;
  std::vector<Mark> marks;
};

constexpr Standing last_of(Standing /*any*/) { return Standing::test_student; }
constexpr Choice::Outcome last_of(Choice::Outcome /*any*/) { return Choice::Outcome::undecided; }

std::string_view name_of(Choice::Outcome outcome) {
  constexpr std::string_view kNames[] = {"chosen", "missing", "undecided"};
  return kNames[static_cast<int>(outcome)];
}

void fields(auto& visit, AssignedKata& assigned) {
  visit("kata", assigned.kata.name);
  visit("points", assigned.points);
}

void fields(auto& visit, HandPart& part) {
  visit("name", part.name);
  visit("points", part.points);
}

void fields(auto& visit, File& file) { visit("path", file.path); }

void fields(auto& visit, Student& student) {
  visit("id", student.id);
  visit("name", student.name);
  visit("keys", student.keys);
  visit("files", student.files);
  visit("grader_failed", student.grader_failed);
  visit("standing", student.standing);
  visit("return_address", student.return_address);
  visit("has_earlier_grade", student.has_earlier_grade);
}

void fields(auto& visit, Override& one) {
  visit("kata", one.kata);
  visit("score", one.score);
  visit("comment", one.comment);
  visit("effect", one.effect);
  visit("reason", one.reason);
}

void fields(auto& visit, FileText& file) {
  visit("label", file.label);
  visit("origin", file.origin);
  visit("text", file.text);
}

void fields(auto& visit, Answer& answer) {
  visit("outcome", answer.choice.outcome);
  visit("cause", answer.choice.cause);
  visit("report", answer.report);
  visit("score", answer.score);
  visit("overridden", answer.overridden);
  visit("is_settled", answer.is_settled);
  visit("days_late", answer.days_late);
  visit("is_extended", answer.is_extended);
  visit("late_penalty", answer.late_penalty);
  visit("arithmetic", answer.arithmetic);
  visit("texts", answer.texts);
}

void fields(auto& visit, Mark& mark) {
  visit("student", mark.student);
  visit("overrides", mark.overrides);
  visit("answers", mark.answers);
  visit("points_by_hand", mark.by_hand.points);
  visit("comment_by_hand", mark.by_hand.comment);
  visit("score", mark.score);
  visit("overridden", mark.overridden);
  visit("awaits_points", mark.awaits_points);
  visit("slip_days_used", mark.slip_days_used);
  visit("slip_days_left", mark.slip_days_left);
  visit("arithmetic", mark.arithmetic);
  visit("comments", mark.comments);
  visit("looks", mark.looks);
  visit("rubric", mark.rubric_fingerprint);
}

void fields(auto& visit, Record& record) {
  visit("katas", record.katas);
  visit("by_hand", record.by_hand);
  visit("marks", record.marks);
}

namespace {

constexpr int kRecordFormat = 1;

}  // namespace

std::string record_of(const Results& results) {
  return json::document(kRecordFormat,
                        Record{results.rubric.katas, results.rubric.by_hand, results.marks});
}

LastRun last_run_in_record(std::string_view text) {
  const auto document = json::Json::parse(text);
  if (document.at("format") != kRecordFormat) throw std::runtime_error("an unknown format");
  Record record;
  json::read(document, record);
  LastRun last{.marks = std::move(record.marks)};
  last.rubric.katas = std::move(record.katas);
  last.rubric.by_hand = std::move(record.by_hand);
  for (Mark& mark : last.marks) {
    if (mark.answers.size() != last.rubric.katas.size()) throw std::runtime_error("a lost answer");
    point_into(last.rubric, mark);
  }
  return last;
}

LastRun last_run_in_results(std::string_view text) {
  const auto document = json::Json::parse(text);
  LastRun last{.has_only_scores = true};
  for (const json::Json& student : document.at("students")) {
    Mark& mark = last.marks.emplace_back();
    student.at("id").get_to(mark.student.id);
    student.at("name").get_to(mark.student.name);
    if (!student.at("score").is_null()) mark.score = student.at("score").get<double>();
  }
  return last;
}

}  // namespace kata
