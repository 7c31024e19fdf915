#include <fmt/format.h>

#include "course/solutions.hpp"
#include "files/errors.hpp"
#include "help/commands.hpp"
#include "practice/advice.hpp"
#include "practice/work_measures.hpp"
#include "request/client.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

void add_counts(Table& table, const std::string& label, const Report& report,
                const std::vector<Work>& sizes, const WorkMeasure& measure) {
  const std::vector<Work> counted_work = report.technique.value_or(Technique{}).work;
  std::vector<std::string>& row = table.emplace_back(1, label);
  for (const Work& size : sizes) {
    std::optional<std::int64_t> count;
    for (const Work& work : counted_work) {
      if (work.n == size.n) count = measure.count(work);
    }
    row.push_back(count ? with_commas(*count) : "-");
  }
}

std::string work_table(const Report& yours, const Report& reference, const Terminal& terminal) {
  const std::vector<Work>& sizes = reference.technique->work;
  Table table{{""}};
  for (const Work& size : sizes) table[0].push_back(fmt::format("n = {}", size.n));
  for (const WorkMeasure& measure : kWorkMeasures) {
    table.push_back({measure.name});
    add_counts(table, "  yours", yours, sizes, measure);
    add_counts(table, "  reference", reference, sizes, measure);
  }
  return to_text(table, terminal);
}

bool has_counts(const Report& report) {
  return report.technique && !report.technique->work.empty();
}

void compare_work(const Workspace& workspace, const Kata& kata, const Terminal& terminal) {
  const Report reference = check({.kata = kata, .file = kata.reference()});
  if (reference.verdict == Verdict::grader_error) {
    throw std::runtime_error(join(reference.notes, " "));
  }
  if (!has_counts(reference)) return;
  const bool has_code = workspace.belongs_to_user && has_own_code(kata);
  const Report yours = has_code ? check({.kata = kata, .file = kata.solution()}) : Report{};
  show("\n" + terminal.paint(Colour::bold, "Work done, counted from the runs") + "\n\n" +
       work_table(yours, reference, terminal));
  if (!has_counts(yours)) {
    show(paragraph(has_code ? fmt::format("Yours has no counts yet: its verdict is {}.",
                                          name_of(yours.verdict))
                            : "You have no code of your own for this kata yet."));
  }
}

int run_solution(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Kata& kata = chosen_kata(workspace, arguments);
  const fs::path reference = kata.reference();
  if (Course(workspace).stage(kata) != Stage::passed && !arguments.has("--yes")) {
    show(paragraph("You have not passed " + kata.name + " yet, and a hint may be enough."));
    if (!confirm("Show the solution anyway?", false).value_or(false)) {
      show_next({{"hint " + kata.name, "one hint at a time"},
                 {"solution " + kata.name + " --yes", "shows it without asking"}});
      return kNotPassed;
    }
  }
  const Terminal terminal = Terminal::standard_output();
  show(terminal.paint(Colour::bold, printable(shown_path(reference))) + "\n\n" +
       indented(printable(replace_all(read_file(reference), "\r\n", "\n")), "  "));
  for (const fs::path& variant : references_of(kata)) {
    if (variant != reference) show(printable("\nAnother way: " + shown_path(variant) + "\n"));
  }
  compare_work(workspace, kata, terminal);
  std::vector<Step> steps{next_step(Course(workspace))};
  if (kata.entry->is_timed) steps.push_back({"bench " + kata.name, "compare the times"});
  steps.push_back({"quiz " + kata.name, "what an interviewer would ask about it"});
  show_next(steps);
  return kPassed;
}

}  // namespace

Command solution_command() {
  return {.name = "solution",
          .summary = "Show the reference, and its work counts beside yours",
          .parameters = {kata_parameter(), {"--yes", "Do not ask, even if the kata is not passed"}},
          .examples = {"solution scan"},
          .run = run_solution};
}

}  // namespace kata
