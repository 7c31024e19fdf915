#include "judge/printing.hpp"

#include <fmt/format.h>

#include "diagnosis/wrong_answers.hpp"
#include "judge/doubt.hpp"
#include "reading/reader.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using console::Printout;
using Input = Form::Input;
using nqueens::Task;

static_assert(console::kMostKeptBytes == kLargestReadOutput);

std::string what_to_print(Task task) {
  constexpr const char* kBoard =
      "as n lines of n characters, 'Q' for a queen and '.' for an empty square";
  if (task == Task::count) return "the number of solutions alone on a line";
  if (task == Task::one) return fmt::format("one board {}, or \"No solution\"", kBoard);
  return fmt::format("each board {}, and nothing else that looks like one", kBoard);
}

// One way to give it n, tried.
class Trial {
 public:
  Trial(const Examinee& examinee, const Limits& limits)
      : attempt_(std::make_unique<Attempt>(examinee, limits)),
        sizing_(examinee.entry.sizing.value()),
        runs_(first_runs_of(attempt_->session)) {
    if (runs_.ignores_n() && has_the_wrong_size()) return;
    learn_to_read();
    attempt_->sweep = sweep(attempt_->session);
    const std::optional<Mishap>& mishap = attempt_->sweep->mishap;
    if (const auto doubt = doubt_about(*attempt_, runs_, is_vouched_for_)) {
      leave_unread(doubt->n, doubt->reason);
    } else if (mishap && examinee.sizes.empty() && runs_.by_size.empty() &&
               runs_.is_given_nothing() && !attempt_->session.is_unwritten(*mishap)) {
      attempt_->obstacle = attempt_->session.explain({mishap->stop, {"main"}});  // Not "for n = 1".
    }
  }

  // The other ways that are worth a try.
  std::vector<Input> other_inputs() const {
    std::vector<Input> inputs;
    if (runs_.wanted_more())
      inputs = {Input::one_then_n, Input::n_then_zero, Input::n_twice, Input::n_then_end};
    if (runs_.channels.reads_arguments && runs_.channels.reads_input)
      inputs.push_back(Input::n_without_argument);
    return inputs;
  }

  // Was n surely understood, and nothing else asked for?
  bool was_understood() const { return is_vouched_for_ && !runs_.wanted_more(); }

  const Attempt& attempt() const { return *attempt_; }
  std::unique_ptr<Attempt> take() { return std::move(attempt_); }

 private:
  const Examinee& examinee() const { return attempt_->session.examinee(); }

  // For a program that ignores n. Its one size may be the very one that is asked for.
  bool has_the_wrong_size() {
    const auto& [n, printout] = *runs_.by_size.rbegin();
    const std::optional<int> size = size_shown_in(printout.text);
    const std::vector<int>& sizes = examinee().sizes;
    if (size ? sizes == std::vector{*size} : sizes.size() == 1 || !runs_.cannot_know_n())
      return false;
    const reading::Lines lines = reading::lines_of(printout.text.substr(0, 4000));
    attempt_->transcript.pieces[n] = reading::piece_of(lines, 0, lines.size());
    if (!size) {
      leave_unread(n, "The program does not take n, and what it prints is no answer for any size.");
      return true;
    }
    if (*size >= 4 && *size <= nqueens::kLargestRequiredSize) attempt_->fixed_size = size;
    attempt_->obstacle = {
        Verdict::wrong_answer,
        {.id = "takes-n",
         .status = Status::failed,
         .message = fmt::format("Whatever n is given, it prints an answer for n = {}.", *size),
         .detail = attempt_->transcript.pieces[n]},
        Mistake{"fixed-size",
                fmt::format(
                    "The board's size is fixed at {0}; read n from standard input instead. If only "
                    "that size is asked for, check with --sizes {0}, or set `sizes` in the rubric.",
                    *size)}};
    return true;
  }

  void learn_to_read() {
    std::map<int, ProgramOutput> outputs;
    for (const auto& [n, printout] : runs_.by_size)
      outputs[n] = {printout.text, printout.wanted_more};
    const auto reader =
        std::make_shared<OutputReader>(sizing_.task, outputs, runs_.channels.reads_the_clock);
    bool lacks_boards = false;
    for (const auto& [n, output] : outputs) {
      if (n < 4) continue;
      const Readout readout = reader->read(n, output);
      const bool is_right =
          readout.doubt.empty() && !nqueens::find_any_fault(sizing_.task, n, readout.answer);
      is_vouched_for_ |= is_right || reader->states_the_right_count();
      lacks_boards |= !is_right && readout.answer.count < sizing_.published_count(n);
    }
    if (lacks_boards && reader->states_the_right_count())
      attempt_->mistake = count_instead_of_boards();
    Transcript& transcript = attempt_->transcript;
    const std::string reading = reader->description();
    const std::string sentence =
        runs_.description() +
        (reading.empty() ? "" : ", and what it prints is read as " + reading) + '.';
    transcript.sentence = [sentence] { return sentence; };
    attempt_->interpret_with([reader, &transcript, &sizing = sizing_](int n, const Values& given) {
      const Printout printout = Printout::in(given);
      const Readout readout = reader->read(n, {printout.text, printout.wanted_more});
      transcript.pieces[n] = readout.piece;
      if (readout.doubt.empty()) return sizing.result_of(readout.answer);
      transcript.doubts[n] =
          fmt::format("What is printed for n = {} cannot be read: {}.", n, readout.doubt);
      if (n > nqueens::kLargestRequiredSize) throw nqueens::Undecided(transcript.doubts[n]);
      return sizing.result_of(sizing.right_answer(sizing.arguments(n)));
    });
  }

  void leave_unread(int n, const std::string& reason) {
    const std::string from =
        examinee().form.kind == Form::Kind::program ? "read n alone from standard input, and " : "";
    attempt_->obstacle = {
        Verdict::unreadable,
        {.id = "readable",
         .status = Status::failed,
         .message = fmt::format("{} It may be right or wrong. To have it graded, {}print {}.",
                                reason, from, what_to_print(sizing_.task)),
         .detail = attempt_->transcript.pieces[n],
         .n = n}};
  }

  std::unique_ptr<Attempt> attempt_;
  const Sizing& sizing_;
  FirstRuns runs_;
  bool is_vouched_for_ = false;
};

}  // namespace

std::unique_ptr<Attempt> attempt_printing(const Examinee& examinee, const Limits& limits) {
  Trial first(examinee, limits);
  if (first.attempt().is_right() || examinee.form.kind != Form::Kind::program) return first.take();
  std::unique_ptr<Attempt> failed;
  for (const Input input : first.other_inputs()) {
    Examinee other = examinee;
    other.form.input = input;
    Trial trial(other, limits);
    if (trial.attempt().is_right()) return trial.take();
    // After n, a second number may limit what is printed; before it, 1 only starts the work.
    if (input == Input::one_then_n && !trial.attempt().obstacle && trial.was_understood())
      failed = trial.take();
  }
  return failed && first.attempt().obstacle ? std::move(failed) : first.take();
}

}  // namespace kata
