#include "course/course.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "course/calendar.hpp"
#include "course/store.hpp"
#include "intake/source.hpp"

namespace kata {
namespace {

constexpr std::size_t kRememberedPasses = 20;

// Code that has passed before was brought back, not written.
void add_to_history(KataRecord& record, const std::string& fingerprint) {
  constexpr std::int64_t kLongestSitting = 2 * 60 * 60;
  const std::int64_t begun_at = std::exchange(record.begun_at, 0);
  const bool is_first = record.passed.empty() && record.history.empty();
  if ((begun_at == 0 && !is_first) || std::ranges::count(record.passed, fingerprint) > 0) return;
  const std::int64_t seconds = std::max<std::int64_t>(std::time(nullptr) - begun_at, 1);
  record.history.push_back(
      {today(), seconds <= kLongestSitting ? static_cast<int>(seconds) : 0, is_first});
}

}  // namespace

Course::Course(const Workspace& workspace)
    : workspace_(workspace), progress_(load_progress(workspace)) {}

KataRecord Course::record(const Kata& kata) const {
  const auto found = progress_.katas.find(kata.name);
  return found == progress_.katas.end() ? KataRecord{} : found->second;
}

Stage Course::stage(const Kata& kata) const {
  if (!workspace_.belongs_to_user || !fs::is_regular_file(kata.solution())) {
    return Stage::not_started;
  }
  const KataRecord known = record(kata);
  const std::string content = source_fingerprint(kata.solution());
  if (std::count(known.passed.begin(), known.passed.end(), content) > 0) return Stage::passed;
  if (known.verdict.empty() || known.verdict == name_of(Verdict::not_started)) {
    return Stage::started;
  }
  return content == known.checked ? Stage::failing : Stage::edited;
}

bool Course::is_rewriting(const Kata& kata) const {
  const KataRecord known = record(kata);
  const Stage now = stage(kata);
  return known.begun_at != 0 && !known.passed.empty() && now != Stage::passed &&
         now != Stage::not_started;
}

bool Course::has_passed(const Kata& kata) const {
  return stage(kata) == Stage::passed || is_rewriting(kata);
}

std::optional<Plan> Course::plan() const {
  if (progress_.interview_day == 0) return std::nullopt;
  std::vector<const Kata*> passed;
  std::vector<const Kata*> not_passed;
  for (const Kata& kata : workspace_.katas) {
    if (!kata.optional) (has_passed(kata) ? passed : not_passed).push_back(&kata);
  }
  return plan_for(today(), progress_, passed, not_passed);
}

const Kata& Course::current() const {
  const Kata* last = progress_.current.empty() ? nullptr : workspace_.find(progress_.current);
  if (last != nullptr && stage(*last) != Stage::not_started) return *last;
  for (const Kata& kata : workspace_.katas) {
    const Stage now = stage(kata);
    if (now != Stage::not_started && now != Stage::passed) return kata;
  }
  for (const Kata& kata : workspace_.katas) {
    if (!kata.optional && stage(kata) != Stage::passed) return kata;
  }
  return workspace_.katas.back();
}

const Kata* Course::next_after(const Kata& kata) const {
  const Kata* earlier = nullptr;
  for (const Kata& other : workspace_.katas) {
    if (other.optional || other.name == kata.name || has_passed(other)) continue;
    if (other.number > kata.number) return &other;
    if (earlier == nullptr) earlier = &other;
  }
  return earlier;
}

const Kata* Course::to_do() const {
  const Kata& kata = current();
  return stage(kata) == Stage::passed ? next_after(kata) : &kata;
}

std::string diagnosis_of(const Report& report) {
  const CheckResult* failure = report.first_failure();
  if (failure == nullptr || report.verdict == Verdict::not_started) return "";
  return report.message_with_cause(*failure);
}

void record_check(const Workspace& workspace, const Report& report, bool extra_rules) {
  if (report.verdict == Verdict::grader_error) return;
  update_progress(workspace, [&](Progress& progress) {
    progress.current = report.kata;
    KataRecord& record = progress.katas[report.kata];
    const bool passed = report.verdict == Verdict::passed;
    if (passed) add_to_history(record, report.source_fingerprint);
    if (passed || !extra_rules) std::erase(record.passed, report.source_fingerprint);
    if (passed) record.passed.push_back(report.source_fingerprint);
    if (record.passed.size() > kRememberedPasses) record.passed.erase(record.passed.begin());

    const std::string diagnosis = diagnosis_of(report);
    std::vector<std::string> failed;
    if (report.mistake) failed.push_back(report.mistake->id);
    if (!diagnosis.empty()) failed.push_back(report.first_failure()->id);
    if (failed != record.failed) record.diagnosis_shown = false;
    record.failed = failed;
    record.diagnosis = diagnosis;
    record.checked = report.source_fingerprint;
    record.verdict = name_of(report.verdict);
  });
}

void record_lead(const Workspace& workspace, const Report& report, int shown) {
  if (report.verdict == Verdict::grader_error) return;
  const Suspect suspect = report.suspect.value_or(Suspect{});
  update_progress(workspace, [&](Progress& progress) {
    Lead& lead = progress.katas[report.kata].lead;
    lead = {report.source_fingerprint,
            suspect.line,
            suspect.explanation,
            suspect.context,
            report.fix ? report.fix->diff : "",
            std::max(shown, lead.fingerprint == report.source_fingerprint ? lead.shown : 0)};
  });
}

std::optional<Lead> Course::lead(const Kata& kata) const {
  const Lead known = record(kata).lead;
  if (known.fingerprint.empty() || known.fingerprint != source_fingerprint(kata.solution()))
    return std::nullopt;
  return known;
}

void make_current(const Workspace& workspace, const Kata& kata, bool is_begun) {
  update_progress(workspace, [&](Progress& progress) {
    progress.current = kata.name;
    if (is_begun) progress.katas[kata.name].begun_at = std::time(nullptr);
  });
}

}  // namespace kata
