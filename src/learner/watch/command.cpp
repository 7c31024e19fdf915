#include "watch/command.hpp"

#include <array>

#include "course/solutions.hpp"
#include "files/errors.hpp"
#include "help/hints.hpp"
#include "practice/target.hpp"
#include "run/input.hpp"
#include "run/view.hpp"
#include "system/descriptor.hpp"
#include "system/interrupt.hpp"
#include "system/keyboard.hpp"
#include "system/locations.hpp"
#include "watch/running_check.hpp"
#include "watch/save_watcher.hpp"
#include "watch/screen.hpp"

namespace kata {
namespace {

constexpr Seconds kJudgePollingInterval{0.02};

class Watch {
 public:
  Watch(const Workspace& workspace, const Kata& kata) : workspace_(workspace) { open(kata); }

  void run() {
    while (!quitting_) {
      if (stale_screen_) draw();
      for (const char key : wait_for_keys()) press(key);
      attend_to_file();
      attend_to_search();
    }
  }

 private:
  void open(const Kata& kata, const Kata* earlier = nullptr) {
    make_current(workspace_, kata, create_solution(workspace_, kata, earlier));
    state_ = {.kata = &kata};
    watcher_.emplace(kata.solution());
    start_check();
  }

  CheckRequest request(bool looks_for_the_line = false) const {
    return {.kata = *state_.kata,
            .file = shown_path(state_.kata->solution()),
            .looks_for_the_line = looks_for_the_line};
  }

  void start_check() {
    search_.reset();
    check_.emplace(request());
    state_.is_searching = is_hint_awaited_ = false;
    state_.report.reset();
    state_.run.clear();
    stale_screen_ = true;
  }

  std::string wait_for_keys() {
    const Seconds patience = check_ || search_ ? kJudgePollingInterval : watcher_->patience();
    return wait_for_input({keyboard_.descriptor(), watcher_->descriptor()}, patience)[0]
               ? keyboard_.keys()
               : "";
  }

  void attend_to_file() {
    if (const bool missing = !fs::exists(state_.kata->solution()); missing != state_.file_missing) {
      state_.file_missing = missing;
      stale_screen_ = true;
    }
    if (watcher_->saved()) {
      if (!aside_outlasts_an_edit_) state_.aside.clear();
      start_check();
    }
    if (!check_) return;
    state_.report = check_->report();
    if (!state_.report) return;
    check_.reset();
    record_check(workspace_, *state_.report);
    if (state_.report->verdict == Verdict::passed) state_.aside.clear();
    state_.is_searching = is_worth_a_search(*state_.kata, *state_.report);
    if (state_.is_searching) search_.emplace(request(true));
    stale_screen_ = true;
  }

  void attend_to_search() {
    const std::optional<Report> found = search_ ? search_->report() : std::nullopt;
    if (!found) return;
    search_.reset();
    state_.is_searching = false;
    stale_screen_ = true;
    if (found->source_fingerprint != state_.report.value().source_fingerprint) return;
    state_.report->suspect = found->suspect;
    record_lead(workspace_, *found, Lead::kLineShown);
    if (std::exchange(is_hint_awaited_, false)) give_hint();
  }

  // All but the one for this failure must wait for the search, or they would make one of their own.
  void give_hint() {
    is_hint_awaited_ = search_ && hint_for_the_failure(Course(workspace_), *state_.kata).empty();
    const Hint hint = is_hint_awaited_
                          ? Hint{"The hint is on its way.\n"}
                          : take_hint(workspace_, *state_.kata, Terminal::standard_output());
    state_.aside = hint.text;
    aside_outlasts_an_edit_ = hint.outlasts_an_edit;
  }

  void press(char key) {
    stale_screen_ = true;
    if (key == 'q') quitting_ = true;
    if (quitting_) return;
    if (state_.selected != nullptr) return press_in_list(key);
    const Kata& kata = *state_.kata;
    state_.run.clear();
    if (key == 'h') give_hint();
    if (key == 'x' && kata.entry->functions.size() == 1) run_on_one_input();
    if (key == 'l') state_.selected = &kata;
    if (key == 'r') open(kata);
    if (key == 'n' || key == 'c') move_on(key == 'c');
  }

  // The one that fails, if there is one and it is small.
  void run_on_one_input() {
    constexpr int kLargestShown = 6;
    const Kata& kata = *state_.kata;
    RunRequest call{kUsualRunSize};
    if (const auto failing = state_.report ? state_.report->reproduction : std::nullopt) {
      const int n = failing->size().value_or(0);
      if (n >= 1 && n <= kLargestShown) call = {n, failing->board()};
      if (!kata.entry->sizing && !kata.entry->takes_a_solver())
        call = {.input = failing->arguments};
    }
    const Run run = run_once(request(), call);
    state_.run = run_as_text(kata, call, run, Terminal::standard_output());
  }

  void press_in_list(char key) {
    if (key == 'k' && state_.selected != &workspace_.katas.front()) --state_.selected;
    if (key == 'j' && state_.selected != &workspace_.katas.back()) ++state_.selected;
    if (key == 'l') state_.selected = nullptr;
    if (key == '\n') open(*state_.selected);
    for (const Kata& kata : workspace_.katas) {
      if (std::to_string(kata.number) == std::string{key}) open(kata);
    }
  }

  void move_on(bool with_code) {
    const Course course(workspace_);
    const Kata* next = course.next_after(*state_.kata);
    if (next == nullptr) {
      state_.aside = "No other kata is left to pass. Press l to go back to one.\n";
    } else if (!with_code || course.stage(*state_.kata) == Stage::passed) {
      open(*next, with_code && builds_on(*next, *state_.kata) ? state_.kata : nullptr);
    }
  }

  void draw() {
    stale_screen_ = false;
    const std::string screen =
        watch_screen(Course(workspace_), state_, Terminal::standard_output());
    const bool can_clear = is_a_terminal(kStandardOutput) && environment_variable("TERM") != "dumb";
    if (!can_clear && screen == drawn_) return;
    drawn_ = screen;
    // The ordinary screen, so that a long report can be scrolled, and the last one remains.
    if (!write_all(kStandardOutput, (can_clear ? "\x1b[H\x1b[2J" : "\n") + screen))
      quitting_ = true;
  }

  const Workspace& workspace_;
  Keyboard keyboard_;
  WatchState state_;
  std::optional<SaveWatcher> watcher_;
  std::optional<RunningCheck> check_;
  std::optional<RunningCheck> search_;  // For the faulty line, after a failure.
  bool is_hint_awaited_ = false;
  bool aside_outlasts_an_edit_ = false;
  std::string drawn_;
  bool stale_screen_ = true;
  bool quitting_ = false;
};

int run_watch(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  Watch(workspace, chosen_kata(workspace, arguments)).run();
  return kPassed;
}

}  // namespace

Command watch_command() {
  return {.name = "watch",
          .summary = "Check on every save, with keys for a hint, a run and the next kata",
          .parameters = {kata_parameter()},
          .examples = {"watch", "watch bitmask"},
          .run = run_watch};
}

}  // namespace kata
