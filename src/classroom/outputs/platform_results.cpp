#include "outputs/platform_results.hpp"

#include "outputs/results.hpp"
#include "text/json_fields.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using json::Json;

std::optional<Moment> moment_in(const Json& json) {
  return json.is_string() ? parse_moment(json.get<std::string>()) : std::nullopt;
}

Json due_date_in(const Json& holder) {
  const Json::json_pointer due_date("/assignment/due_date");
  return holder.contains(due_date) ? holder[due_date] : Json();
}

// Everybody has a due date. One that is the assignment's is no extension, so the rubric's holds.
// A group has that of its member with the latest.
OwnDeadline own_deadline_in(const Json& metadata) {
  const std::optional<Moment> general = moment_in(due_date_in(metadata));
  OwnDeadline deadline;
  for (const Json& user : metadata.value("users", Json::array())) {
    const std::optional<Moment> own = moment_in(due_date_in(user));
    if (!own && !due_date_in(user).is_null()) deadline.is_in_doubt = true;
    const std::optional<Moment> latest = deadline.due ? deadline.due : general;
    if (own && (!latest || own->seconds_after(*latest) > 0)) deadline.due = own;
  }
  return deadline;
}

bool has_passed(const Answer& answer) {
  return answer.report && answer.report->verdict == Verdict::passed;
}

}  // namespace

std::string gradescope_result(const Mark& mark, const std::string& confinement) {
  double total = 0;  // One kata that cannot be graded must not cost the student the others.
  for (const Answer& answer : mark.answers) total += answer.score.value_or(0);
  Json result{{"score", json::number(in_hundredths(total))},
              {"output_format", "text"},
              {"test_output_format", "text"},
              {"extra_data", {{"confinement", confinement}, {"needs_a_look", mark.looks}}}};
  for (const Answer& answer : mark.answers) {
    result["tests"].push_back({{"name", answer.assigned->kata.name},
                               {"score", json::number(answer.score.value_or(0))},
                               {"max_score", json::number(answer.assigned->points)},
                               {"status", has_passed(answer) ? "passed" : "failed"},
                               {"output", feedback_text(answer)}});
  }
  return json::file_text(result);
}

std::string classroom50_result(const Mark& mark, const std::string& confinement) {
  long long total = 0;
  long long most = 0;
  Json tests;
  for (const Answer& answer : mark.answers) {
    const long long points = std::llround(answer.assigned->points);
    // Scores are whole here, and rounding must not make full marks of less.
    const double exact = answer.score.value_or(0);
    const long long score =
        std::min(std::llround(exact), exact < answer.assigned->points ? points - 1 : points);
    tests.push_back({{"test-name", answer.assigned->kata.name},
                     {"passed", has_passed(answer)},
                     {"score", score},
                     {"max-score", points},
                     {"confinement", confinement},
                     {"needs-a-look", mark.looks},
                     {"output", feedback_text(answer)}});
    total += score;
    most += points;
  }
  return json::file_text({{"score", total}, {"max-score", most}, {"tests", tests}});
}

void apply_gradescope_metadata(std::string_view text, Student& student) {
  const Json metadata = Json::parse(text);
  for (File& file : student.files) file.submitted = moment_in(metadata.value("created_at", Json()));
  student.deadline = own_deadline_in(metadata);
}

}  // namespace kata
