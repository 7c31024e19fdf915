#include "grade/summary.hpp"

#include <fmt/format.h>

#include "outputs/overview.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostListed = 30;

// A line break in a name could pass for a line of ours.
std::string on_one_line(const std::string& text) {
  return replace_all(printable(text), "\n", "\\n");
}

std::string id_and_name(const std::string& id, const std::string& name) {
  return name.empty() ? id : fmt::format("{} ({})", id, name);
}

std::string section(const std::string& title, const std::vector<std::string>& lines,
                    const std::string& caution = "") {
  if (lines.empty()) return "";
  std::string text =
      fmt::format("\n{}\n", Terminal::standard_output().paint(
                                Colour::yellow, fmt::format("{} ({})", title, lines.size())));
  text += indented(wrapped(caution, 96), "  ");
  for (std::size_t at = 0; at < std::min(lines.size(), kMostListed); ++at)
    text += "  " + on_one_line(lines[at]) + "\n";
  if (lines.size() > kMostListed)
    text += fmt::format("  and {} more, on the page\n", lines.size() - kMostListed);
  return text;
}

std::vector<std::string> changes_in(const Results& results) {
  const auto in_words = [](const std::optional<double>& score) {
    return score ? score_text(score) : "blank";
  };
  std::vector<std::string> lines;
  lines.reserve(results.changes.size());
  for (const Change& change : results.changes) {
    lines.push_back(fmt::format("{}: {} to {}. {}", id_and_name(change.id, change.name),
                                in_words(change.before), in_words(change.after), change.why));
  }
  return lines;
}

std::vector<std::string> alike_in(const Results& results) {
  std::vector<std::string> lines;
  lines.reserve(results.alike.size());
  for (const Alike& alike : results.alike)
    lines.push_back(alike.kata + ": " + some_of(alike.students));
  return lines;
}

std::vector<std::string> looks_in(const Results& results) {
  std::vector<std::string> looks;
  // These come last, or they would crowd out the one student who is graded again.
  std::vector<std::string> absent;
  for (const Mark& mark : results.marks) {
    if (mark.looks.empty() || mark.is_kept) continue;
    const Student& student = mark.student;
    (student.files.empty() && !mark.score ? absent : looks)
        .push_back(id_and_name(student.id, student.name) + ": " + join(mark.looks, " "));
  }
  looks.insert(looks.end(), absent.begin(), absent.end());
  for (const Stray& stray : results.strays)
    looks.push_back(fmt::format("{} is nobody's. {}", stray.path, stray.cause));
  return looks;
}

}  // namespace

std::string summary_of(const Results& results, const Checked& checked, const fs::path& folder) {
  const Terminal terminal = Terminal::standard_output();
  const Overview overview = overview_of(results);
  std::string text =
      terminal.paint(Colour::bold, fmt::format("{}: {} of {} scored", kata_names(results.rubric),
                                               with_commas(overview.scored),
                                               counted(std::ssize(results.marks), "student")));
  if (overview.median) {
    text += fmt::format(", {} with full marks, median {} of {}", with_commas(overview.full_marks),
                        score_text(overview.median), score_text(results.rubric.max_score()));
  }
  text += fmt::format(
      "\nLayout: {}. Confinement: {}. Checked now: {}. Unchanged since the last run: {}.\n",
      name_of(results.platform), results.confinement, checked.fresh, checked.reused);
  for (const std::string& notice : results.notices) text += on_one_line(notice) + "\n";
  if (results.follows_a_run && results.changes.empty())
    text += "No grade has changed since the last run.\n";

  text += section("Changed since the last run", changes_in(results));
  text += section("Needs a look", looks_in(results));
  text += section("Alike", alike_in(results), kAlikeCaution);
  return text + fmt::format("\nOpen {}\n", on_one_line(folder / "index.html"));
}

}  // namespace kata
