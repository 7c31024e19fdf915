#include "repair/why.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compile/source_lines.hpp"
#include "intake/encoding.hpp"
#include "repair/culprits.hpp"
#include "repair/diff.hpp"
#include "repair/evidence.hpp"
#include "repair/search.hpp"
#include "system/machine.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

constexpr std::ptrdiff_t kMostLinesSearched = 2000;

// In place on a terminal, where it is wiped at the end.
class ProgressLine {
 public:
  explicit ProgressLine(bool is_wanted) : is_wanted_(is_wanted) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (is_wanted_ && is_on_a_terminal_) write_all(kStandardError, kWipe);
  }

  void show(const std::string& words) const {
    if (is_wanted_) write_all(kStandardError, is_on_a_terminal_ ? kWipe + words : words + '\n');
  }

 private:
  static constexpr const char* kWipe = "\r\x1b[K";
  bool is_wanted_;
  bool is_on_a_terminal_ = is_a_terminal(kStandardError);
};

Suspect suspect_from(const Mending& mending) {
  constexpr std::array kEvidence{"fix", "right-answers", "compiles", "gets-further"};
  Suspect suspect{mending.first.line, mending.first.explanation,
                  kEvidence.at(static_cast<std::size_t>(mending.effect))};
  if (mending.second_line) {
    suspect.explanation += mending.second_line == suspect.line
                               ? " The line needs a second change too."
                               : fmt::format(" Line {} needs a change too.", *mending.second_line);
  }
  return suspect;
}

std::optional<Fix> fix_from(const Mending& mending, const std::string& before) {
  const std::vector<Hunk> hunks = hunks_between(before, mending.text);
  if (mending.effect != Mending::Effect::passes || lines_changed(hunks) > kMostLinesOfAFix)
    return std::nullopt;
  Fix fix{.source = mending.text, .diff = as_diff(before, hunks)};
  for (const Hunk& hunk : hunks) {
    for (int line = 0; line < std::max(hunk.removed, 1); ++line)
      fix.lines.push_back(hunk.line + line);
  }
  return fix;
}

// A mark hangs on this, so a search that the machine may have spoilt is no result.
std::optional<ProvedSlips> slips_from(const Searched& searched, const CheckRequest& request,
                                      const Draft& draft, const MachineWatch& machine) {
  const std::optional<Mending>& mending = searched.mending;
  const bool passes = mending && mending->effect == Mending::Effect::passes;
  if (!passes) machine.require_no_trouble();
  if (!passes && searched.has_met_a_grader_error)
    throw std::runtime_error("an edit of the file could not be checked");
  if (!mending) return std::nullopt;
  ProvedSlips slips{.count = mending->second_line ? 2 : 1,
                    .diff = as_diff(draft.text(), hunks_between(draft.text(), mending->text))};
  if (passes) return slips;
  const Report mended = check_text(request, mending->text);
  if (mended.verdict == Verdict::grader_error) throw std::runtime_error(join(mended.notes, " "));
  slips.mended = mended.merit;
  return slips.mended ? std::optional(slips) : std::nullopt;
}

void add_suspect(const CheckRequest& request, const Draft& draft, const ProgressLine& progress,
                 Report& report) {
  const ScratchDir scratch;
  const Workbench bench{kit_for_checks(Compiler::find(request.compiler), request.kata.entry),
                        scratch.path(), request.confiner};
  const MachineWatch machine(scratch.path());
  CheckRequest of_an_edit = request;
  of_an_edit.measures_merit = false;
  Searched searched;
  if (draft.syntax().tokens.size() > syntax::kMostTokens ||
      std::ranges::count(draft.text(), '\n') > kMostLinesSearched) {
    report.notes.push_back(
        fmt::format("No edits are tried in a file of more than {} tokens or {} lines.",
                    with_commas(syntax::kMostTokens), with_commas(kMostLinesSearched)));
  } else {
    progress.show("Trying small edits...");
    searched = find_mending(of_an_edit, bench, draft, report, [&](int tried) {
      progress.show(fmt::format("Trying small edits: {} so far...", with_commas(tried)));
    });
  }
  if (request.measures_merit) report.slips = slips_from(searched, request, draft, machine);
  if (const std::optional<Mending>& mending = searched.mending) {
    report.suspect = suspect_from(*mending);
    if (!is_fix_withheld()) report.fix = fix_from(*mending, draft.text());
  } else {
    report.suspect = suspect_from_evidence(request, bench, draft, report);
    if (!report.suspect)
      report.suspect = culprit_in(draft.syntax(), report, searched.has_too_many_boards);
  }
  if (!report.suspect) return;
  const int first = std::max(report.suspect->line - 2, 1);
  report.suspect->context = excerpt(draft.source(), {0, first}, report.suspect->line - first + 3);
}

}  // namespace

Report explain_failure(const CheckRequest& request) {
  CheckRequest plain = request;
  plain.looks_for_the_line = false;
  const ProgressLine progress(request.shows_progress);
  // Once, so that the check and the edits are about the same text even if the file is saved.
  const std::string bytes = read_file(request.file, kLargestSourceBytes + 1);
  Report report = check_text(plain, bytes);
  if (!is_worth_a_search(request.kata, report) || report.source_fingerprint.empty()) return report;
  plain.version = report.form.version;
  try {
    add_suspect(plain, Draft(plain, decode(bytes)), progress, report);
  } catch (const std::exception& error) {
    if (request.measures_merit) throw;
    report.notes.push_back(fmt::format("The search for the faulty line failed: {}", error.what()));
  }
  return report;
}

}  // namespace kata
