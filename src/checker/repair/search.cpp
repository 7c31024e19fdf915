#include "repair/search.hpp"

#include "repair/diff.hpp"
#include "repair/rounds.hpp"
#include "system/parallel.hpp"

namespace kata {
namespace {

// Most slips are among the cheapest edits, so the first round is kept short.
constexpr std::size_t kWeightOfAFirstRound = 3500;
constexpr std::size_t kWeightOfALaterRound = 14'000;
constexpr int kLaterRounds = 2;
constexpr int kProofs = 6;
constexpr std::size_t kEditsOfACompileError = 12;

Symptoms symptoms_of(const CheckRequest& request, const Report& failed) {
  const EntryPoint& entry = *request.kata.entry;
  Symptoms symptoms{
      .entry = failed.form.kind == Form::Kind::program ? "main"
               : !failed.form.function.empty()         ? failed.form.function
               : failed.reproduction                   ? failed.reproduction->function
                                                       : entry.telltale(),
      .keeps_state = failed.reproduction && failed.reproduction->needs_earlier_calls(),
      .crashes = failed.verdict == Verdict::crash,
      .line = failed.first_failure()->line};
  if (const auto& sizing = entry.sizing; sizing && failed.form.kind == Form::Kind::signature) {
    for (const nqueens::Board& board : sizing->right_answer(sizing->arguments(4)).boards)
      symptoms.characters += board[0];
  }
  return symptoms;
}

// `second` is a mending of the text that `first` leads to.
std::optional<Mending> one_after_the_other(const Effort& effort, const Edit& first,
                                           const Draft& between,
                                           const std::optional<Mending>& second) {
  if (!second || second->effect != Mending::Effect::passes) return std::nullopt;
  const std::vector<Hunk> hunks = hunks_between(effort.original.text(), between.text());
  return Mending{second->text, first, line_before(hunks, second->first.line)};
}

std::optional<Mending> mend_compile_error(Effort& effort, const Draft& draft, const Report& failed,
                                          bool may_go_on) {
  const CheckResult& error = *failed.first_failure();
  const int line = error.line.value_or(static_cast<int>(split(draft.text(), '\n').size()));
  std::vector<Edit> edits = edits_for_compile_error(draft.syntax(), line, error.message);
  std::erase_if(edits, [&](const Edit& edit) { return !effort.is_small(draft.text_with(edit)); });
  edits.resize(std::min(edits.size(), kEditsOfACompileError / (may_go_on ? 1 : 3)));
  std::vector<Report> reports(edits.size());
  for (std::size_t done = 0; done < edits.size(); done += kAtATime) {
    const std::size_t count = std::min<std::size_t>(kAtATime, edits.size() - done);
    run_in_parallel(count, effort.threads(), [&](std::size_t at) {
      reports[done + at] = effort.check(draft.text_with(edits[done + at]));
    });
    effort.count_tried(count);
    for (std::size_t at = done; at < done + count; ++at) {
      if (reports[at].verdict == Verdict::passed)
        return Mending{draft.text_with(edits[at]), edits[at]};
    }
  }
  for (std::size_t at = 0; at < edits.size() && may_go_on; ++at) {
    const Report& next = reports[at];
    const bool compiles = next.verdict != Verdict::compile_error;
    if (next.first_failure() == nullptr || (!compiles && next.first_failure()->line <= line + 1))
      continue;
    const Draft between(effort.request, draft.text_with(edits[at]));
    std::optional<Mending> second;
    if (!compiles) second = mend_compile_error(effort, between, next, false);
    if (compiles && is_worth_a_search(effort.request.kata, next))
      second = Rounds(effort, between, next, symptoms_of(effort.request, next))
                   .try_more(kWeightOfALaterRound);
    if (auto both = one_after_the_other(effort, edits[at], between, second)) return both;
    if (compiles)
      return Mending{between.text(), edits[at], std::nullopt, Mending::Effect::compiles};
    break;
  }
  return std::nullopt;
}

// This reaches what pairs cannot: a second edit in the same statement, or after one of a
// declaration.
std::optional<Mending> go_on_from_the_furthest(Effort& effort, const Rounds& singles,
                                               const Report& failed) {
  constexpr int kDearestFirst = 24;
  for (const Rounds::Tried& first : singles.promising()) {
    if (first.edit->cost > kDearestFirst) continue;
    const Draft between(effort.request, effort.original.text_with(*first.edit));
    Symptoms symptoms = symptoms_of(effort.request, failed);
    symptoms.crashes = !first.reach.has_answered;
    return one_after_the_other(
        effort, *first.edit, between,
        Rounds(effort, between, failed, symptoms).try_more(2 * kWeightOfAFirstRound));
  }
  return std::nullopt;
}

}  // namespace

Searched find_mending(const CheckRequest& request, const Workbench& bench, const Draft& draft,
                      const Report& failed, const std::function<void(int)>& on_progress) {
  Effort effort{request, bench, draft, on_progress, kProofs};
  if (failed.verdict == Verdict::compile_error)
    return {mend_compile_error(effort, draft, failed, true), false, effort.has_met_a_grader_error};
  Rounds rounds(effort, draft, failed, symptoms_of(request, failed));
  std::optional<Mending> mending = rounds.try_more(kWeightOfAFirstRound);
  for (int round = 0; round < kLaterRounds && !mending; ++round)
    mending = rounds.try_more(kWeightOfALaterRound);
  // Each try of a kata with several functions runs a whole test.
  if (!mending && request.kata.entry->functions.size() == 1) mending = rounds.try_pairs();
  if (!mending) mending = go_on_from_the_furthest(effort, rounds, failed);
  if (const Edit* step = mending ? nullptr : rounds.plain_step_forward())
    mending = {draft.text_with(*step), *step, std::nullopt, Mending::Effect::gets_further};
  return {mending, rounds.unedited().has_too_many, effort.has_met_a_grader_error};
}

}  // namespace kata
