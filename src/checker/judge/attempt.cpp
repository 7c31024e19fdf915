#include "judge/attempt.hpp"

#include <fmt/format.h>

#include "intake/forms.hpp"
#include "intake/unit.hpp"
#include "judge/printing.hpp"
#include "nqueens/oracle.hpp"
#include "shapes/shapes.hpp"
#include "system/parallel.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::unique_ptr<Attempt> attempt_function(const Examinee& examinee, const Limits& limits) {
  constexpr int kSizeThatShowsTheShape = 5;
  constexpr std::size_t kLongestPiece = 160;
  auto attempt = std::make_unique<Attempt>(examinee, limits);
  Transcript& transcript = attempt->transcript;
  const std::string name = examinee.form.function;
  transcript.sentence = [name] { return fmt::format("{}(n) is taken for the entry point.", name); };
  const Sizing& sizing = examinee.entry.sizing.value();
  const auto shapes = std::make_shared<ShapeReader>(sizing.task);
  if (returns_any_shape(examinee.form, examinee.entry)) {
    transcript.sentence = [name, shapes] {
      return fmt::format("The result of {}(n) is read as {}.", name, shapes->description());
    };
    attempt->interpret_with([&sizing, &transcript, shapes](int n, const Values& given) {
      transcript.pieces.try_emplace(n, shortened(spelling_of(given), kLongestPiece));
      return sizing.result_of(shapes->read(n, given));
    });
    attempt->session.answer_when_fresh(call_for_size(examinee.entry, kSizeThatShowsTheShape));
  }
  attempt->sweep = sweep(attempt->session);
  if (attempt->sweep->first_wrong && shapes->is_at_a_loss()) {
    attempt->obstacle = {
        Verdict::unreadable,
        {.id = "readable",
         .status = Status::failed,
         .message = fmt::format(
             "The result of {}(n) cannot be read as boards. It may be right or wrong. To have it "
             "graded, give each board as n strings of 'Q' and '.', or as its n columns.",
             name),
         .detail = transcript.pieces.lower_bound(4)->second}};
  }
  return attempt;
}

// It keeps its answers, and the compiler leaves a core idle.
void prepare_the_oracle(const EntryPoint& entry) {
  for (int n = 1; entry.sizing && n <= nqueens::kLargestOracleSize; ++n) nqueens::all_solutions(n);
}

std::unique_ptr<Attempt> attempt_form(const CheckRequest& request, const Source& source,
                                      const Workbench& bench, Form form) {
  form.version = request.version;
  const Examinee examinee{*request.kata.entry, source, bench, form, request.sizes};
  Dialect dialect{};
  run_side_by_side([&] { prepare_the_oracle(examinee.entry); },
                   [&] { dialect = build_library(bench, source, examinee.entry, form); });
  auto attempt = form.prints() ? attempt_printing(examinee, request.limits)
                 : form.kind == Form::Kind::function
                     ? attempt_function(examinee, request.limits)
                     : std::make_unique<Attempt>(examinee, request.limits);
  if (dialect == Dialect::class_body) {
    attempt->notes.emplace_back(
        "These are methods without their class, so they are graded inside a class Solution.");
  }
  return attempt;
}

}  // namespace

Attempt::Attempt(const Examinee& examinee, const Limits& limits)
    : bench(examinee.bench),
      session({examinee.entry, examinee.source, bench, examinee.form, examinee.sizes}, limits) {}

void Attempt::interpret_with(const Interpreter& chosen) {
  interpreter = chosen;
  session.interpret_with(chosen);
}

std::unique_ptr<Attempt> choose_attempt(const CheckRequest& request, const Source& source,
                                        const Workbench& bench) {
  const std::vector<PossibleForm> forms =
      request.own_signature ? std::vector<PossibleForm>(1) : forms_of(source, *request.kata.entry);
  std::unique_ptr<Attempt> likeliest;
  std::exception_ptr no_entry_point;
  for (std::size_t at = 0; at < forms.size(); ++at) {
    const auto& [form, is_a_guess] = forms[at];
    // A sure failure stands. Past an obstacle, a function that is right may still be found.
    if (likeliest && (!likeliest->obstacle || form.kind == Form::Kind::signature)) break;
    // An earlier one may yet be chosen, so each has a folder of its own.
    const Workbench own{bench.kit, bench.folder / std::to_string(at), bench.confiner};
    try {
      std::unique_ptr<Attempt> attempt = attempt_form(request, source, own, form);
      if (form.kind == Form::Kind::signature || attempt->is_right()) return attempt;
      if (!is_a_guess && !likeliest) likeliest = std::move(attempt);
    } catch (const DoesNotCompile& error) {
      if (!error.lacks_entry_point && !is_a_guess && !likeliest) throw;
      if (form.kind == Form::Kind::signature) no_entry_point = std::current_exception();
    }
  }
  if (!likeliest) std::rethrow_exception(no_entry_point);
  return likeliest;
}

}  // namespace kata
