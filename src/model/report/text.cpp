#include "report/text.hpp"

#include <fmt/format.h>

#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kLabelWidth = 10;
constexpr std::size_t kShownOutputLines = 10;

class Page {
 public:
  explicit Page(const Terminal& terminal) : terminal_(terminal) {}

  // A label in the margin, and wrapped sentences beside it.
  void item(Colour colour, std::string_view label, std::string_view sentences) {
    const std::string body = indented(wrapped(printable(sentences), terminal_.width - kLabelWidth),
                                      std::string(kLabelWidth, ' '));
    text_ += terminal_.paint(colour, label) + body.substr(std::min(label.size(), body.size()));
  }

  void verbatim(std::string_view lines) {
    if (lines.empty()) return;
    text_ += '\n' + indented(printable(lines), std::string(kLabelWidth, ' ')) + '\n';
  }

  void line(const std::string& safe_text) { text_ += safe_text + '\n'; }

  // In the form that editors and terminals make a link of.
  void place(const std::string& file, int number) {
    line(terminal_.paint(Colour::dim, fmt::format("{}:{}:", printable(file), number)));
  }

  void gap() {
    if (!text_.ends_with("\n\n")) text_ += '\n';
  }

  const std::string& text() const { return text_; }

 private:
  const Terminal& terminal_;
  std::string text_;
};

std::vector<std::string> ids_with(const Report& report, Status status) {
  std::vector<std::string> ids;
  for (const CheckResult& check : report.checks) {
    if (check.status == status && &check != report.first_failure()) ids.push_back(check.id);
  }
  return ids;
}

void add_suspect(Page& page, const Suspect& suspect) {
  static const std::map<std::string, std::string> kGrounds{
      {"fix", " With a small change there, the file passes."},
      {"right-answers",
       " With a small change there, the answers are right, but the approach is not yet the "
       "kata's."},
      {"gets-further", " With a small change there, it gets further, but does not pass yet."},
      {"compiles", " With a small change there, the file compiles, but does not pass yet."}};
  const std::string label = fmt::format("line {}", suspect.line);
  page.item(Colour::yellow, label,
            suspect.explanation +
                (kGrounds.contains(suspect.evidence) ? kGrounds.at(suspect.evidence) : ""));
  page.verbatim(marked_context(suspect.context, suspect.line));
}

void add_failure(Page& page, const Report& report, const CheckResult& failure) {
  page.gap();
  if (failure.line) page.place(report.file, *failure.line);
  const bool is_undecided = report.verdict == Verdict::unreadable;
  page.item(is_undecided ? Colour::yellow : Colour::red, is_undecided ? "UNREAD" : "FAILED",
            fmt::format("{}: {}", failure.id, failure.message));
  page.verbatim(failure.detail);
  // A guess from the answers has nothing to add to a proof, and might contradict it.
  const bool is_proved = report.suspect && report.suspect->evidence == "fix";
  if (report.mistake && !is_proved) page.item(Colour::cyan, "likely", report.mistake->explanation);
  if (report.suspect) {
    page.gap();
    page.place(report.file, report.suspect->line);
    add_suspect(page, *report.suspect);
  }
  page.gap();
}

std::string approach_of(const Technique& technique) {
  const bool searches = technique.search != Search::none;
  return fmt::format("{}{}{}", searches ? name_of(technique.search) : "no search",
                     technique.symmetry ? " with the mirror saving" : "",
                     !searches             ? ""
                     : technique.recursive ? ", recursive"
                                           : ", not recursive");
}

void add_output(Page& page, const Report& report) {
  std::vector<std::string> lines = split(report.output, '\n');
  const bool cut = lines.size() > kShownOutputLines;
  if (cut) lines.resize(kShownOutputLines);
  for (std::string& line : lines) line = shortened(line, 200);
  page.item(Colour::dim, "printed",
            std::string(report.reproduction ? "The failing call's output" : "Your code's output") +
                (cut ? " begins:" : ":"));
  page.verbatim(join(lines, "\n"));
}

}  // namespace

std::string marked_context(const std::string& context, int line) {
  std::string marked;
  for (const std::string& text : split(context, '\n'))
    marked += (std::atoi(text.c_str()) == line ? '>' : ' ') + text + '\n';
  return marked;
}

std::string to_text(const Report& report, const Terminal& terminal, Shown shown) {
  Page page(terminal);
  page.line(terminal.paint(Colour::bold, printable(report.kata + ": " + report.file)) +
            (report.compiler.empty() ? "" : printable("  (" + report.compiler + ")")));
  page.gap();
  // Beside a mark, a list of checks would read as the grounds for it.
  const bool has_a_mark = !report.arithmetic.empty();
  const bool lists_checks = shown.everything && !has_a_mark;
  if (const auto passed = ids_with(report, Status::passed); !passed.empty() && lists_checks) {
    page.item(Colour::green, "passed", join(passed, ", "));
  }
  const CheckResult* failure = report.first_failure();
  if (failure != nullptr) add_failure(page, report, *failure);
  if (const auto others = ids_with(report, Status::failed); !others.empty() && lists_checks) {
    page.item(Colour::red, "also", join(others, ", "));
  }
  if (report.interpretation) {
    page.item(Colour::cyan, "form", report.interpretation->sentence);
    page.verbatim(report.interpretation->piece);
  }
  if (report.technique) {
    const bool needs_evidence = (shown.everything || report.technique->search == Search::unclear) &&
                                (failure == nullptr || failure->id != "technique");
    page.item(
        Colour::cyan, "approach",
        approach_of(*report.technique) + (needs_evidence ? ". " + report.technique->evidence : ""));
  }
  for (const CheckResult& check : report.checks) {
    const bool was_left_out =
        failure == nullptr && check.status == Status::skipped && report.verdict == Verdict::passed;
    // Most right solutions miss that advice, and no judge site asks for it.
    const bool is_advice =
        check.status == Status::advisory && (shown.everything || check.id != "non-positive-n");
    if (is_advice || (was_left_out && shown.everything)) {
      page.item(Colour::yellow, name_of(check.status), check.id + ": " + check.message);
    }
  }
  for (const std::string& note : report.notes) page.item(Colour::yellow, "note", note);
  if (!report.output.empty()) add_output(page, report);
  if (shown.raw && !report.raw.empty()) {
    page.gap();
    page.line(printable(report.raw));
  }
  page.gap();
  if (has_a_mark) page.item(Colour::cyan, "mark", join(report.arithmetic, "\n"));
  page.gap();
  page.line(terminal.paint(report.verdict == Verdict::passed ? Colour::green : Colour::red,
                           name_of(report.verdict)) +
            (report.score && (shown.everything || has_a_mark)
                 ? fmt::format("  {:g}/{:g}", *report.score, report.max_score)
                 : ""));
  return page.text();
}

}  // namespace kata
