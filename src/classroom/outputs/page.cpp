// index.html: one file with no script, which asks for nothing from anywhere.
#include <fmt/format.h>

#include "outputs/html.hpp"
#include "outputs/overview.hpp"
#include "outputs/results.hpp"
#include "outputs/template.hpp"
#include "system/locations.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kShownSourceBytes = 32 << 10;

Views paragraphs(const std::vector<std::string>& texts) {
  Views views;
  for (const std::string& text : texts) views.emplace_back("html", prose_html(text));
  return views;
}

std::string anchor_at(std::size_t place) { return fmt::format("student-{}", place); }

// One who is in this run no longer has nowhere to link to.
Fields link_to(const std::string& id, const std::vector<Mark>& marks) {
  const auto mark = std::ranges::find_if(marks, [&](const Mark& m) { return m.student.id == id; });
  return {{"id", shown(id)},
          {"name", mark == marks.end() ? false : shown(mark->student.name)},
          {"anchor", mark == marks.end() ? View(false) : anchor_at(mark - marks.begin())}};
}

Views bars(const std::vector<Tally>& tallies, const std::vector<Mark>& marks = {}) {
  int most = 1;
  for (const Tally& tally : tallies) most = std::max(most, tally.count);
  Views views;
  for (const Tally& tally : tallies) {
    Views who;
    for (std::size_t at = 0; at < tally.students.size() && !marks.empty(); ++at)
      who.emplace_back(link_to(marks[tally.students[at]].student.id, marks));
    views.emplace_back(Fields{{"label", shown(tally.label)},
                              {"example", prose_html(shortened(tally.example, 200))},
                              {"who", who},
                              {"count", std::to_string(tally.count)},
                              {"percent", std::to_string(100 * tally.count / most)}});
  }
  return views;
}

Views change_views(const Results& results) {
  Views views;
  for (const Change& change : results.changes) {
    Fields fields = link_to(change.id, results.marks);
    fields.insert({{"before", shown(score_text(change.before))},
                   {"after", shown(score_text(change.after))},
                   {"why", shown(change.why)}});
    views.emplace_back(fields);
  }
  return views;
}

Views alike_views(const Results& results) {
  Views views;
  for (const Alike& alike : results.alike) {
    Views who;
    for (const std::string& id : alike.students) who.emplace_back(link_to(id, results.marks));
    views.emplace_back(Fields{{"kata", alike.kata}, {"who", who}});
  }
  return views;
}

View file_view(const FileText& file) {
  const std::string code = shortened(file.text.value_or("(not text)"), kShownSourceBytes);
  std::string numbers;
  const std::size_t lines = split(code, '\n').size();
  for (std::size_t line = 1; line <= lines; ++line) numbers += fmt::format("{}\n", line);
  return Fields{{"path", shown(file.label)}, {"numbers", numbers}, {"code", shown(code)}};
}

View answer_view(const Answer& answer) {
  Views files;
  for (const FileText& file : answer.texts) files.push_back(file_view(file));
  const std::string outcome = outcome_of(answer);
  const bool judged = answer.report && answer.report->verdict != Verdict::grader_error;
  const bool has_slips = judged && answer.report->slips;
  return Fields{{"kata", answer.assigned->kata.name},
                {"outcome", outcome},
                {"tone", outcome == "passed" ? "good"
                         : judged            ? "bad"
                                             : "open"},
                {"report", prose_html(trim(feedback_text(answer)))},
                {"slips", shown(has_slips ? answer.report->slips->diff : "")},
                {"files", files}};
}

Fields student_heading(const Mark& mark, std::size_t number) {
  return {{"anchor", anchor_at(number)},      {"id", shown(mark.student.id)},
          {"name", shown(mark.student.name)}, {"score", shown(score_text(mark.score))},
          {"flagged", !mark.looks.empty()},   {"looks", paragraphs(mark.looks)}};
}

View student_view(const Mark& mark, std::size_t number, const Rubric& rubric) {
  Views answers;
  for (const Answer& answer : mark.answers) answers.push_back(answer_view(answer));
  Views overrides;
  for (const Override& one : mark.overrides) {
    if (one.effect.empty()) continue;
    overrides.emplace_back(Fields{
        {"kata", shown(one.kata)}, {"effect", shown(one.effect)}, {"reason", shown(one.reason)}});
  }
  Fields fields = student_heading(mark, number);
  fields.insert({{"answers", answers},
                 {"overrides", overrides},
                 {"sum", shown(join(mark.arithmetic, " "))},
                 {"comments", paragraphs(mark.comments)},
                 {"several_katas", rubric.katas.size() > 1}});
  return fields;
}

}  // namespace

std::string index_html(const Results& results) {
  // Students are rendered one by one, because views take several times the memory of their text.
  Template student_layout(KATA_MODULE_DIR "/student.html.mustache");
  std::string students;
  Views flagged;
  for (std::size_t number = 0; number < results.marks.size(); ++number) {
    const Mark& mark = results.marks[number];
    students += student_layout.render(student_view(mark, number, results.rubric));
    if (!mark.looks.empty()) flagged.emplace_back(student_heading(mark, number));
  }
  Views strays;
  for (const Stray& stray : results.strays) {
    strays.emplace_back(Fields{{"path", shown(stray.path)}, {"cause", shown(stray.cause)}});
  }
  const Overview overview = overview_of(results);
  return Template(KATA_MODULE_DIR "/index.html.mustache")
      .render(Fields{{"style", read_file(data_dir() / KATA_MODULE_DIR / "index.css")},
                     {"katas", kata_names(results.rubric)},
                     {"max_score", score_text(results.rubric.max_score())},
                     {"platform", name_of(results.platform)},
                     {"confinement", results.confinement},
                     {"notices", paragraphs(results.notices)},
                     {"student_count", with_commas(std::ssize(results.marks))},
                     {"scored", with_commas(overview.scored)},
                     {"full_marks", with_commas(overview.full_marks)},
                     {"look_count", with_commas(overview.to_look_at + std::ssize(strays))},
                     {"any_look", !flagged.empty() || !strays.empty()},
                     {"mean", shown(score_text(overview.mean))},
                     {"median", shown(score_text(overview.median))},
                     {"spread", bars(overview.spread)},
                     {"mistakes", bars(overview.mistakes, results.marks)},
                     {"techniques", bars(overview.techniques)},
                     {"flagged_students", flagged},
                     {"strays", strays},
                     {"follows_a_run", results.follows_a_run},
                     {"any_change", !results.changes.empty()},
                     {"changes", change_views(results)},
                     {"any_alike", !results.alike.empty()},
                     {"alike_caution", kAlikeCaution},
                     {"alike", alike_views(results)},
                     {"students", students}});
}

}  // namespace kata
