#include "grade/checking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <mutex>

#include "grade/control.hpp"
#include "grade/staging.hpp"
#include "kit/kit.hpp"
#include "report/json.hpp"
#include "system/locations.hpp"
#include "system/parallel.hpp"
#include "system/storage.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

struct Job {
  Answer* answer = nullptr;
  CheckRequest request;
  fs::path stored_report;

  // For a report that hangs on whether other forms are taken. Any other serves both rubrics.
  fs::path stored_by_form() const {
    return fs::path(stored_report)
        .replace_extension(request.own_signature ? "own.json" : "any.json");
  }
};

// Changes when the judge, the compiler, its headers or the confinement does. If the kit cannot be
// built, no stored report will match, and the control will say why.
std::string fingerprint_of_tools(const Rubric& rubric, const Confinement& confinement) {
  try {
    return confinement.name + kit_for_checks(Compiler::find(rubric.compiler)).fingerprint() +
           fingerprint(read_file(helper_program("kata-judge"))) +
           fingerprint(read_file(helper_program("kata-judge-more"))) +
           (rubric.is_first_format() ? "" : fingerprint(read_file(helper_program("kata-repair"))));
  } catch (const std::exception&) {
    return "";
  }
}

// The student's id is a part of its own, so that nobody can be given a classmate's report by
// forging a fingerprint.
std::string stored_name(const Student& student, const Answer& answer, const CheckRequest& request,
                        const std::string& tools) {
  std::string all = fmt::format("{} {} {} {} {} {} {} {} ", tools, request.kata.name, request.seed,
                                request.exact_technique, join(request.required_checks, ","),
                                request.limits.cpu_seconds, request.limits.memory_megabytes,
                                request.limits.output_megabytes);
  all += fmt::format("{} ", fmt::join(request.sizes, ","));
  all += read_file(request.kata.folder / "kata.toml");
  for (const File& file : answer.choice.files) {
    all += file.path + '\0' + fingerprint(read_file(file.stored, kLargestSource));
  }
  return fmt::format("{}-{}.json", fingerprint(student.id), fingerprint(all));
}

// One that is damaged is simply made again.
std::optional<Report> stored_report(const fs::path& path) {
  try {
    const Report report = report_from_json(read_file(path));
    // Without its verdict a report reads as a grader error, and none of those is stored.
    return report.verdict == Verdict::grader_error ? std::nullopt : std::optional(report);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

// A machine that is short of memory, disk or processes can bring these about in a right solution.
bool machine_may_cause(Verdict verdict) {
  return verdict == Verdict::compile_error || verdict == Verdict::crash ||
         verdict == Verdict::timeout || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit || verdict == Verdict::unreadable;
}

Report without_verdict(const Job& job, const std::string& cause) {
  return {.kata = job.request.kata.name,
          .file = job.answer->choice.files.front().path,
          .notes = {"This is no verdict on the file. " + cause}};
}

bool has_verdict(const Job& job) {
  const std::optional<Report>& report = job.answer->report;
  return report && report->verdict != Verdict::grader_error;
}

void store(const Job& job) {
  if (const auto& report = job.answer->report; report && has_verdict(job)) {
    const bool hangs_on_the_form =
        report->form != Form{} || report->verdict == Verdict::compile_error;
    write_file_atomically(hangs_on_the_form ? job.stored_by_form() : job.stored_report,
                          to_json(*report));
  }
}

// The machine may have turned bad since the first control, so a doubtful report waits for a later
// one. A control costs as much as a check, so one serves all that are waiting.
class DoubtfulReports {
 public:
  void add(const Job& job) {
    const std::lock_guard lock(mutex_);
    if (waiting_.empty()) since_ = Clock::now();
    waiting_.push_back(&job);
  }

  // Stores or withdraws them all, if the first has waited this long.
  void settle_after(Seconds wait) {
    std::vector<const Job*> batch;
    if (const std::lock_guard lock(mutex_); Clock::now() - since_ >= wait) batch.swap(waiting_);
    if (batch.empty()) return;
    const std::string failure = run_control(batch.front()->request);
    for (const Job* job : batch) {
      if (failure.empty()) {
        store(*job);
      } else {
        job->answer->report = without_verdict(*job, failure);
      }
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  std::vector<const Job*> waiting_;
  Clock::time_point since_;
};

// Returns the jobs that ended in a grader error.
std::vector<Job> run_jobs(std::vector<Job> jobs, const CheckingPlan& plan, int threads) {
  constexpr Seconds kWaitForControl{10};  // Much later, it would say little about that moment.
  ProgressMeter progress;
  DoubtfulReports doubtful;
  std::atomic<std::size_t> done = 0;
  run_in_parallel(jobs.size(), threads, [&](std::size_t index) {
    const Job& job = jobs[index];
    const Report& report = job.answer->report.emplace(check_staged(
        job.request, job.answer->choice.files, plan.scratch / fmt::format("staged-{}", index)));
    if (machine_may_cause(report.verdict)) {
      doubtful.add(job);
    } else {
      store(job);
    }
    doubtful.settle_after(kWaitForControl);
    progress.show(static_cast<double>(++done) / jobs.size());
  });
  doubtful.settle_after(Seconds(0));
  std::erase_if(jobs, has_verdict);
  return jobs;
}

}  // namespace

void StoringChecker::check_all(const std::vector<Unchecked>& answers, const Rubric& rubric) {
  if (answers.empty()) return;
  if (!tools_) tools_ = fingerprint_of_tools(rubric, plan_.confinement);
  std::vector<Job> jobs;
  for (const auto& [student, answer] : answers) {
    Job job{answer, rubric.request_for(*answer->assigned)};
    job.request.confiner = plan_.confinement.confiner;
    job.request.keeps_to_one_core = true;
    job.stored_report = plan_.store / stored_name(*student, *answer, job.request, *tools_);
    answer->report = tools_->empty() ? std::nullopt : stored_report(job.stored_report);
    if (!answer->report && !tools_->empty()) answer->report = stored_report(job.stored_by_form());
    if (!answer->report) {
      jobs.push_back(std::move(job));
    } else if (!made_now_.contains(job.stored_report)) {
      ++checked_.reused;
    }
  }
  if (jobs.empty()) return;

  if (made_now_.empty()) checked_.control_failure = run_control(jobs.front().request);
  if (!checked_.control_failure.empty()) {
    for (const Job& job : jobs) job.answer->report = without_verdict(job, "The control failed.");
    return;
  }
  // A grader error is often a machine too busy to keep to the clock, so each is tried again alone.
  run_jobs(run_jobs(jobs, plan_, plan_.jobs), plan_, 1);
  for (const Job& job : jobs) made_now_.insert(job.stored_report);
  checked_.fresh = made_now_.size();
}

}  // namespace kata
