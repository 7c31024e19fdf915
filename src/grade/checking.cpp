#include "grade/checking.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

#include "grade/progress_bar.hpp"
#include "grade/staging.hpp"
#include "report/json.hpp"
#include "support/locations.hpp"
#include "support/text.hpp"

namespace kata {
namespace {

struct Job {
  Answer* answer = nullptr;
  CheckRequest request;
  fs::path stored_report;
};

CheckRequest request_for(const AssignedKata& assigned, const Rubric& rubric,
                         const CheckingPlan& plan) {
  return {.kata = assigned.kata,
          .seed = rubric.seed,
          .exact_technique = assigned.exact_technique,
          .required_checks = rubric.advisory_checks,
          .compiler = rubric.compiler,
          .limits = rubric.limits,
          .confiner = plan.confinement.confiner};
}

// Changes when the judge, the solver's side of it or the compiler does.
std::string fingerprint_of_tools(const CheckingPlan& plan) {
  std::string all = fmt::format("{} {} {}", plan.confinement.name, fs::file_size(plan.compiler),
                                fs::last_write_time(plan.compiler).time_since_epoch().count());
  std::set<fs::path> parts{helper_program("kata-judge")};
  for (const auto& entry : fs::directory_iterator(data_dir() / "src/solver"))
    parts.insert(entry.path());
  for (const fs::path& part : parts) {
    if (fs::is_regular_file(part)) all += fingerprint(read_file(part));
  }
  return all;
}

// The student's id is a part of its own, so that nobody can be given a classmate's report by
// forging a fingerprint.
std::string stored_name(const Student& student, const Answer& answer, const CheckRequest& request,
                        const std::string& tools) {
  std::string all = fmt::format("{} {} {} {} {} {} {} {} ", tools, request.kata.name, request.seed,
                                request.exact_technique, join(request.required_checks, ","),
                                request.limits.cpu_seconds, request.limits.memory_megabytes,
                                request.limits.output_megabytes);
  all += read_file(request.kata.folder / "kata.toml");
  for (const File& file : answer.choice.files) {
    all += file.path + '\0' + fingerprint(read_file(file.stored, kLargestSource));
  }
  return fmt::format("{}-{}.json", fingerprint(student.id), fingerprint(all));
}

// One that is damaged is simply made again.
std::optional<Report> stored_report(const fs::path& path) {
  try {
    return report_from_json(read_file(path));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

// Why the control failed; empty if it passed.
std::string run_control(const Rubric& rubric, const CheckingPlan& plan) {
  CheckRequest request = request_for({load_kata(data_dir() / "katas/05-count")}, rubric, plan);
  request.file = data_dir() / "src/grade/control.cpp";
  request.required_checks.clear();
  const Report report = check(request);
  if (report.verdict == Verdict::passed) return "";
  const CheckResult* failure = report.first_failure();
  return fmt::format(
      "A solution that is known to be right got the verdict {}, so this machine, or the rubric's "
      "limits, cannot be trusted to grade. {}",
      name_of(report.verdict), failure != nullptr ? failure->message : join(report.notes, " "));
}

// Returns the jobs that ended in a grader error.
std::vector<Job> run_jobs(const std::vector<Job>& jobs, const CheckingPlan& plan, int threads) {
  if (jobs.empty()) return {};
  ProgressBar progress(jobs.size());
  std::atomic<std::size_t> next = 0;
  std::vector<char> failed(jobs.size());
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < jobs.size(); index = next++) {
        const Job& job = jobs[index];
        const Report& report = job.answer->report.emplace(check_staged(
            job.request, job.answer->choice.files, plan.scratch / fmt::format("staged-{}", index)));
        failed[index] = report.verdict == Verdict::grader_error ? 1 : 0;
        if (failed[index] == 0) write_file_atomically(job.stored_report, to_json(report));
        progress.advance();
      }
    } catch (...) {
      next = jobs.size();  // A full disk or an interrupt stops the other threads too.
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(threads, jobs.size()));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();

  std::vector<Job> unfinished;
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    if (failed[index] != 0) unfinished.push_back(jobs[index]);
  }
  return unfinished;
}

}  // namespace

Checked check_answers(std::vector<Mark>& marks, const Rubric& rubric, const CheckingPlan& plan) {
  const std::string tools = fingerprint_of_tools(plan);
  Checked checked;
  std::vector<Job> jobs;
  for (Mark& mark : marks) {
    for (Answer& answer : mark.answers) {
      if (answer.choice.outcome != Choice::Outcome::chosen) continue;
      Job job{&answer, request_for(*answer.assigned, rubric, plan)};
      job.stored_report = plan.store / stored_name(mark.student, answer, job.request, tools);
      answer.report = stored_report(job.stored_report);
      if (answer.report) {
        ++checked.reused;
      } else {
        jobs.push_back(std::move(job));
      }
    }
  }
  if (jobs.empty()) return checked;

  checked.control_failure = run_control(rubric, plan);
  if (!checked.control_failure.empty()) {
    for (const Job& job : jobs) {
      job.answer->report = Report{.kata = job.request.kata.name,
                                  .file = job.answer->choice.files.front().path,
                                  .notes = {"This is no verdict on the file: the control failed."}};
    }
    return checked;
  }
  // A grader error is often a machine too busy to keep to the clock, so each is tried again alone.
  run_jobs(run_jobs(jobs, plan, plan.jobs), plan, 1);
  checked.fresh = jobs.size();
  return checked;
}

}  // namespace kata
