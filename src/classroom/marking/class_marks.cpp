#include "marking/class_marks.hpp"

#include <fmt/format.h>

#include "files/errors.hpp"
#include "submissions/versions.hpp"

namespace kata {
namespace {

// A mark whose files are still being chosen.
struct Draft {
  Mark mark;
  Evidence evidence;
  Choices choices;
  std::vector<Answer> trials;  // Checked only to learn their techniques.
};

// It takes the place, and the time, of the student's file of that name, or else of their newest.
Choice choice_of_corrected(const fs::path& stored, const Student& student) {
  const std::string name = clean_path(stored.filename().native());
  const std::optional<Choice> namesake = choice_of_file(student, name);
  const auto newest = std::ranges::max_element(student.files, {}, &File::time);
  File file = namesake ? namesake->files.front() : newest != student.files.end() ? *newest : File{};
  if (!namesake) {
    file = {.path = name,
            .submitted = file.submitted,
            .labelled_late = file.labelled_late,
            .origin = student.id + '/' + name};
  }
  Files others =
      those(student.files, [&](const File& other) { return other.stored != file.stored; });
  file.stored = stored;
  file.size = fs::file_size(stored);
  others.push_back(file);
  return {Choice::Outcome::chosen, with_included(file, others)};
}

Evidence decisions_for(const Mark& mark, const Katas& assigned) {
  Evidence evidence;
  for (const Kata* kata : assigned) {
    if (const Override* corrected = mark.deciding(kata->name, &Override::corrected_file)) {
      evidence.decided[kata] = choice_of_corrected(corrected->corrected_file.value(), mark.student);
      continue;
    }
    const Override* decided = mark.deciding(kata->name, &Override::file);
    if (decided == nullptr) continue;
    const std::string file = decided->file.value_or("");
    const std::optional<Choice> choice = choice_of_file(mark.student, file);
    if (!choice) {
      throw UsageError(
          fmt::format("{}: {} has no file '{}', or has several; name it as \"Needs a look\" does",
                      decided->place, mark.student.id, file));
    }
    evidence.decided[kata] = *choice;
  }
  return evidence;
}

void add_trials(Draft& draft, const Rubric& rubric) {
  for (const auto& [kata, files] : draft.choices.worth_measuring) {
    for (const AssignedKata& assigned : rubric.katas) {
      if (assigned.kata.name != kata->name) continue;
      draft.trials.push_back({&assigned, {Choice::Outcome::chosen, files}});
    }
  }
}

// A choice that rests on a check that failed would be a grade that the machine decided.
void learn_from_trials(Draft& draft) {
  for (const Answer& trial : draft.trials) {
    const Report report = trial.report.value_or(Report{});
    const File& file = trial.choice.files.front();
    if (report.technique) draft.evidence.techniques[file.stored] = *report.technique;
    if (report.verdict != Verdict::grader_error) continue;
    draft.mark.student.grader_failed = true;
    draft.mark.student.refusal = fmt::format(
        "The grader failed to tell which kata {} is for, so there is no score; run again.",
        file.label());
  }
}

void list_chosen(const Student& student, std::vector<Answer>& answers,
                 std::vector<Unchecked>& unchecked) {
  for (Answer& answer : answers) {
    if (answer.choice.outcome == Choice::Outcome::chosen) unchecked.push_back({&student, &answer});
  }
}

}  // namespace

std::vector<Mark> mark_class(std::vector<Student> students, const Rubric& rubric,
                             const Decisions& decisions, const Workspace& workspace,
                             const Checker& check) {
  Katas assigned;
  for (const AssignedKata& one : rubric.katas) assigned.push_back(&workspace.kata(one.kata.name));
  const auto choose = [&](Draft& draft) {
    draft.choices = choose_files(draft.mark.student, workspace, assigned, draft.evidence);
  };

  std::vector<Draft> drafts(students.size());
  std::vector<Unchecked> unchecked;
  for (std::size_t at = 0; at < drafts.size(); ++at) {
    Draft& draft = drafts[at];
    Mark& mark = draft.mark;
    mark.student = std::move(students[at]);
    mark.overrides = those(decisions.overrides,
                           [&](const Override& one) { return one.student == mark.student.id; });
    if (decisions.by_hand.contains(mark.student.id))
      mark.by_hand = decisions.by_hand.at(mark.student.id);
    draft.evidence = decisions_for(mark, assigned);
    choose(draft);
    add_trials(draft, rubric);
    list_chosen(mark.student, draft.trials, unchecked);
  }
  check(std::exchange(unchecked, {}));

  for (Draft& draft : drafts) {
    learn_from_trials(draft);
    if (!draft.trials.empty()) choose(draft);
    draft.mark.passed_over = draft.choices.passed_over;
    for (std::size_t at = 0; at < assigned.size(); ++at) {
      draft.mark.answers.push_back({&rubric.katas[at], draft.choices.by_kata.at(assigned[at])});
    }
    list_chosen(draft.mark.student, draft.mark.answers, unchecked);
  }
  check(unchecked);

  std::vector<Mark> marks;
  marks.reserve(drafts.size());
  for (Draft& draft : drafts) award(marks.emplace_back(std::move(draft.mark)), rubric);
  return marks;
}

}  // namespace kata
