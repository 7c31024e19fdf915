// results.json, which other people's programs read.
#include "outputs/results.hpp"
#include "report/json.hpp"
#include "text/json_fields.hpp"

namespace kata {
namespace {

using json::Json;
using json::number;

constexpr int kResultsFormat = 1;

Json answer_json(const Answer& answer) {
  return {{"kata", answer.assigned->kata.name}, {"outcome", outcome_of(answer)},
          {"score", number(answer.score)},      {"max_score", number(answer.assigned->points)},
          {"days_late", answer.days_late},      {"late_penalty", number(answer.late_penalty)},
          {"arithmetic", answer.arithmetic}};
}

Json student_json(const Mark& mark, const Rubric& rubric) {
  Json student{{"id", mark.student.id},
               {"name", mark.student.name},
               {"score", number(mark.score)},
               {"max_score", number(rubric.max_score())},
               {"standing", name_of(mark.student.standing)},
               {"needs_a_look", mark.looks},
               {"overrides", Json::array()},
               {"by_hand", Json::object()},
               {"slip_days_used", mark.slip_days_used},
               {"slip_days_left", number(mark.slip_days_left)},
               {"arithmetic", mark.arithmetic},
               {"comments", mark.comments},
               {"feedback", "feedback/" + feedback_file_name(mark.student.id)},
               {"marks", Json::array()},
               {"katas", Json::array()}};
  for (const Override& one : mark.overrides) {
    student["overrides"].push_back({{"kata", one.kata},
                                    {"score", number(one.score)},
                                    {"effect", one.effect},
                                    {"reason", one.reason}});
  }
  for (const auto& [name, points] : mark.by_hand.points) student["by_hand"][name] = number(points);
  for (const Answer& answer : mark.answers) {
    student["marks"].push_back(answer_json(answer));
    if (answer.report) student["katas"].push_back(Json::parse(to_json(*answer.report)));
  }
  return student;
}

}  // namespace

std::string results_json(const Results& results) {
  Json document{{"format", kResultsFormat},
                {"platform", name_of(results.platform)},
                {"confinement", results.confinement},
                {"notices", results.notices},
                {"unassigned_files", Json::array()},
                {"changes", Json::array()},
                {"alike", Json::array()},
                {"students", Json::array()}};
  for (const Stray& stray : results.strays)
    document["unassigned_files"].push_back({{"file", stray.path}, {"cause", stray.cause}});
  for (const Change& change : results.changes) {
    document["changes"].push_back({{"id", change.id},
                                   {"before", number(change.before)},
                                   {"after", number(change.after)},
                                   {"why", change.why}});
  }
  for (const Alike& alike : results.alike)
    document["alike"].push_back({{"kata", alike.kata}, {"students", alike.students}});
  for (const Mark& mark : results.marks)
    document["students"].push_back(student_json(mark, results.rubric));
  return json::file_text(document);
}

}  // namespace kata
