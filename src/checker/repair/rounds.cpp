#include "repair/rounds.hpp"

#include <algorithm>
#include <array>

#include "repair/diff.hpp"
#include "system/parallel.hpp"

namespace kata {
namespace {

constexpr std::size_t kHeaviestInASchema = 1200;
constexpr std::size_t kEditsAlone = 8;
constexpr std::size_t kEditsAloneInARound = 4;
constexpr std::size_t kEditsThatGetFurther = 10;
constexpr std::size_t kWeightOfPairs = 12'000;
// A third of these for a form that prints, which is loaded for each n.
constexpr std::size_t kMostPairs = 4000;
constexpr int kDearestPair = 38;  // The more freedom, the likelier a pass that mends nothing.
constexpr int kWorthOfGettingFurther = 12;
constexpr long long kStepsOfABatch = 100'000'000;
constexpr int kWrongOnItsFace = 8;
constexpr int kPassesWorthWaitingFor = 2;
constexpr int kSizeInABatch = 6;
constexpr int kSizeBeforeAProof = 8;

Edit both(const Edit& one, const Edit& other) {
  Edit joined = one;
  joined.changes.insert(joined.changes.end(), other.changes.begin(), other.changes.end());
  std::ranges::stable_sort(joined.changes, {}, &Replacement::offset);
  return joined;
}

}  // namespace

Report Effort::check(const std::string& text) {
  Report report = check_text(request, text);
  if (report.verdict == Verdict::grader_error) has_met_a_grader_error = true;
  return report;
}

bool Effort::is_small(const std::string& text) const {
  return lines_changed(hunks_between(original.text(), text)) <= kMostLinesOfAFix;
}

Rounds::Rounds(Effort& effort, const Draft& draft, const Report& failed, const Symptoms& symptoms)
    : effort_(effort),
      draft_(draft),
      form_(failed.form),
      edits_(edits_for(draft.syntax(), symptoms)),
      schema_(draft.syntax()),
      screen_(effort.request, failed),
      dialects_(dialects_for(draft.source(), form_)) {
  for (const Edit& edit : edits_) {
    const bool goes_alone =
        schema_.sites_of(edit).empty() || schema_.weight_of(edit) > kHeaviestInASchema;
    if (!goes_alone) together_.push_back(&edit);
    if (goes_alone && alone_.size() < kEditsAlone) alone_.push_back(&edit);
  }
}

std::optional<Mending> Rounds::try_more(std::size_t weight) {
  if (effort_.proofs_left == 0) return std::nullopt;
  std::vector<Tried> tried;
  try_batches(next_schemas(weight), tried);
  try_batches(next_alone(tried), tried);
  std::ranges::sort(tried, {}, &Tried::edit);
  all_tried_.insert(all_tried_.end(), tried.begin(), tried.end());
  return prove_first_of(tried);
}

std::vector<Rounds::Tried> Rounds::promising() const {
  std::map<Reach, Tried, std::greater<>> best;
  for (const Tried& one : all_tried_) {
    if (unedited_ && one.reach > *unedited_) best.try_emplace(one.reach, one);
  }
  std::vector<Tried> furthest;
  furthest.reserve(best.size());
  for (const auto& [reach, tried] : best) furthest.push_back(tried);
  return furthest;
}

const Edit* Rounds::plain_step_forward() const {
  for (const Tried& one : all_tried_) {
    const bool mends_a_crash = one.reach.calls_right == unedited().calls_right &&
                               one.reach.has_answered && !unedited().has_answered;
    // A whole test is not passed by chance, as one call may be.
    const bool is_telling =
        one.edit->cost < kWrongOnItsFace || effort_.request.kata.entry->functions.size() > 1;
    if (unedited_ && is_telling &&
        (one.reach.calls_right > unedited().calls_right || mends_a_crash))
      return one.edit;
  }
  return nullptr;
}

std::optional<Mending> Rounds::try_pairs() {
  if (effort_.proofs_left == 0) return std::nullopt;
  std::set<const Edit*> further;
  for (const Tried& one : promising()) {
    if (one.batch->is_a_schema && further.size() < kEditsThatGetFurther) further.insert(one.edit);
  }
  Batch& batch = new_batch(true);
  std::size_t weight = 0;
  for (const Tried& one : all_tried_) {
    if (!one.batch->is_a_schema || (weight > kWeightOfPairs && !further.contains(one.edit)))
      continue;
    weight += schema_.weight_of(*one.edit);
    batch.edits.emplace(batch.edits.size() + 1, one.edit);
  }
  build(batch, draft_, schema_, *effort_.request.kata.entry, form_, dialects_);

  std::vector<Tried> pairs = pairs_in(batch, further);
  std::array<std::vector<Tried>, kAtATime> shares;
  for (std::size_t at = 0; at < pairs.size(); ++at) shares.at(at % kAtATime).push_back(pairs[at]);
  run_in_parallel(kAtATime, effort_.threads(),
                  [&](std::size_t share) { screen_all(shares.at(share)); });
  for (std::size_t at = 0; at < pairs.size(); ++at) {
    const std::vector<Tried>& share = shares.at(at % kAtATime);
    if (at / kAtATime < share.size()) pairs[at] = share[at / kAtATime];
  }
  effort_.count_tried(shares[0].size() + shares[1].size());
  return prove_first_of(pairs);
}

// The cheapest first.
std::vector<Rounds::Tried> Rounds::pairs_in(const Batch& batch,
                                            const std::set<const Edit*>& further) const {
  std::vector<Tried> singles;
  singles.reserve(batch.edits.size());
  for (const auto& [number, edit] : batch.edits)
    singles.push_back({edit, nullptr, &batch, choice_of(number, *edit)});
  const auto cost_of = [&](const Edit* edit) {
    return edit->cost - (further.contains(edit) ? kWorthOfGettingFurther : 0);
  };
  std::ranges::stable_sort(singles, {}, [&](const Tried& one) { return cost_of(one.edit); });
  std::vector<Tried> pairs;
  for (auto one = singles.begin(); one != singles.end(); ++one) {
    for (auto other = one + 1; other != singles.end(); ++other) {
      if (cost_of(one->edit) + cost_of(other->edit) > kDearestPair) break;
      if (!schema_.are_apart(one->choice, other->choice)) continue;
      Tried& pair = pairs.emplace_back(*one);
      pair.second = other->edit;
      pair.choice.insert(other->choice.begin(), other->choice.end());
    }
  }
  std::ranges::stable_sort(
      pairs, {}, [&](const Tried& pair) { return cost_of(pair.edit) + cost_of(pair.second); });
  pairs.resize(std::min(pairs.size(), kMostPairs / (form_.prints() ? 3 : 1)));
  return pairs;
}

Batch& Rounds::new_batch(bool is_a_schema) {
  const Workbench& bench = effort_.bench;
  const fs::path folder = bench.folder / std::to_string(++effort_.folders);
  return batches_.emplace_back(Batch{{bench.kit, folder, bench.confiner}, {}, is_a_schema});
}

// Dealt out in turn, so that each takes as long.
std::vector<Batch*> Rounds::next_schemas(std::size_t weight_of_each) {
  if (together_.empty()) return {};
  std::vector batches{&new_batch(true), &new_batch(true)};
  std::array<std::size_t, 2> weights{};
  for (; !together_.empty() && weights[0] + weights[1] < 2 * weight_of_each;
       together_.pop_front()) {
    const int lighter = weights[1] < weights[0] ? 1 : 0;
    weights.at(lighter) += schema_.weight_of(*together_.front());
    batches[lighter]->edits.emplace(batches[lighter]->edits.size() + 1, together_.front());
  }
  return batches;
}

// Each costs as much as hundreds of the others, so it is tried only if it might beat them.
std::vector<Batch*> Rounds::next_alone(const std::vector<Tried>& tried) {
  int dearest = together_.empty() ? INT_MAX : together_.front()->cost - 4;
  for (const Tried& one : tried)
    dearest = std::min(dearest, one.reach.is_all_right ? one.edit->cost : dearest);
  std::vector<Batch*> batches;
  for (; !alone_.empty() && alone_.front()->cost < dearest && batches.size() < kEditsAloneInARound;
       alone_.pop_front())
    batches.emplace_back(&new_batch(false))->edits.emplace(1, alone_.front());
  return batches;
}

void Rounds::try_batches(const std::vector<Batch*>& batches, std::vector<Tried>& tried) {
  std::vector<std::vector<Tried>> results(batches.size());
  std::vector dialects(batches.size(), dialects_);
  run_in_parallel(batches.size(), effort_.threads(), [&](std::size_t at) {
    Batch& batch = *batches[at];
    build(batch, draft_, schema_, *effort_.request.kata.entry, form_, dialects[at]);
    if (batch.is_a_schema && !batch.edits.empty()) results[at].push_back({.batch = &batch});
    for (const auto& [number, edit] : batch.edits)
      results[at].push_back({edit, nullptr, &batch, choice_of(number, *edit)});
    screen_all(results[at]);
  });
  const std::size_t tried_before = tried.size();
  for (std::size_t at = 0; at < batches.size(); ++at) {
    for (const Tried& one : results[at]) {
      if (one.edit != nullptr) tried.push_back(one);
      if (one.edit == nullptr) unedited_ = one.reach;
    }
    if (dialects[at].size() < dialects_.size()) dialects_ = dialects[at];
  }
  if (!batches.empty()) effort_.count_tried(tried.size() - tried_before);
}

Choice Rounds::choice_of(int number, const Edit& edit) const {
  Choice choice;
  for (const int site : schema_.sites_of(edit)) choice[site] = number;
  return choice;
}

// They are all of one batch. Those that its steps do not reach are dropped.
void Rounds::screen_all(std::vector<Tried>& trials) const {
  if (trials.empty()) return;
  Runner runner(trials[0].batch->bench, effort_.request.limits);
  std::size_t done = 0;
  for (int passes = 0; done < trials.size() && runner.steps_so_far() < kStepsOfABatch; ++done) {
    if (trials[done].second != nullptr && passes == kPassesWorthWaitingFor) break;
    runner.choose(trials[done].choice);
    trials[done].reach = screen_.try_out(runner, kSizeInABatch);
    passes += trials[done].reach.is_all_right ? 1 : 0;
  }
  trials.resize(done);
}

std::optional<Mending> Rounds::prove_first_of(const std::vector<Tried>& tried) {
  long long steps = 0;
  for (const Tried& one : tried) {
    // Where even the draft passes the screen, passing it means nothing.
    const bool is_blind = unedited_ && unedited_->is_all_right && one.edit->cost >= kWrongOnItsFace;
    if (!one.reach.is_all_right || is_blind || effort_.proofs_left == 0 ||
        steps > 2 * kStepsOfABatch)
      continue;
    const std::string text =
        draft_.text_with(one.second != nullptr ? both(*one.edit, *one.second) : *one.edit);
    if (!effort_.is_small(text) && (one.second != nullptr || &draft_ != &effort_.original))
      continue;
    Runner runner(one.batch->bench, effort_.request.limits);
    runner.choose(one.choice);
    const bool is_worth_a_proof = screen_.try_out(runner, kSizeBeforeAProof).is_all_right;
    steps += runner.steps_so_far();
    if (!is_worth_a_proof) continue;
    --effort_.proofs_left;
    const Report proof = effort_.check(text);
    if (proof.verdict == Verdict::passed)
      return Mending{text, *one.edit,
                     one.second != nullptr ? std::optional(one.second->line) : std::nullopt};
    if (proof.verdict == Verdict::wrong_technique && proof.earns_credit && one.second == nullptr)
      return Mending{text, *one.edit, std::nullopt, Mending::Effect::answers_rightly};
    screen_.learn_from(proof);
  }
  return std::nullopt;
}

}  // namespace kata
