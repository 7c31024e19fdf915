// Tries the edits of one draft that compiles, the cheapest first, and proves the best.
#pragma once

#include <atomic>
#include <deque>
#include <list>

#include "repair/batch.hpp"
#include "repair/screen.hpp"
#include "repair/search.hpp"

namespace kata {

// Whatever the machine: each may be a compiler, with its memory.
inline constexpr int kAtATime = 2;

// What all the drafts of one search share.
struct Effort {
  const CheckRequest& request;
  const Workbench& bench;
  const Draft& original;
  const std::function<void(int)>& on_progress;
  int proofs_left = 0;
  int edits_tried = 0;
  int folders = 0;
  std::atomic<bool> has_met_a_grader_error = false;

  int threads() const { return request.keeps_to_one_core ? 1 : kAtATime; }
  Report check(const std::string& text);
  bool is_small(const std::string& text) const;
  void count_tried(std::size_t edits) { on_progress(edits_tried += static_cast<int>(edits)); }
};

class Rounds {
 public:
  // `failed` gives the form, and the first call to screen with.
  Rounds(Effort& effort, const Draft& draft, const Report& failed, const Symptoms& symptoms);

  // The next edits, up to this weight (Schema::weight_of) in each of two batches.
  std::optional<Mending> try_more(std::size_t weight);

  // Two at once, of those tried: one that got further with another, or two cheap ones.
  std::optional<Mending> try_pairs();

  struct Tried {
    const Edit* edit = nullptr;
    const Edit* second = nullptr;
    const Batch* batch = nullptr;
    Choice choice;
    Reach reach;
  };

  // The cheapest for each way of getting further than the draft, the furthest first.
  std::vector<Tried> promising() const;

  // An edit of code that is wrong on its face, after which more calls are right; or one after
  // which a failing test passes. Or null.
  const Edit* plain_step_forward() const;

  Reach unedited() const { return unedited_.value_or(Reach{}); }

 private:
  Batch& new_batch(bool is_a_schema);
  std::vector<Batch*> next_schemas(std::size_t weight_of_each);
  std::vector<Batch*> next_alone(const std::vector<Tried>& tried);
  void try_batches(const std::vector<Batch*>& batches, std::vector<Tried>& tried);
  std::vector<Tried> pairs_in(const Batch& batch, const std::set<const Edit*>& further) const;
  Choice choice_of(int number, const Edit& edit) const;
  void screen_all(std::vector<Tried>& trials) const;
  std::optional<Mending> prove_first_of(const std::vector<Tried>& tried);

  Effort& effort_;
  const Draft& draft_;
  Form form_;
  std::vector<Edit> edits_;
  Schema schema_;
  Screen screen_;
  std::vector<Dialect> dialects_;
  std::deque<const Edit*> together_;  // Still to be tried, like the next.
  std::deque<const Edit*> alone_;
  std::list<Batch> batches_;
  std::vector<Tried> all_tried_;
  std::optional<Reach> unedited_;
};

}  // namespace kata
