// One run of a search, step by step. It comes from the recorder (recorder.hpp) or from the ground
// truth's walk of the tree (walk.hpp), and every output is made from it. Its text may quote a
// learner's file, so each output must escape it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/board.hpp"
#include "nqueens/picture.hpp"

namespace kata::replay {

using nqueens::Square;

enum class Approach { scan, sets, bitmask, mirror, count };

// Only `place` and `undo` change the board. `line` is a line of source that made no move.
enum class Event { line, reject, place, undo, record };

std::string_view name_of(Approach approach);
std::string_view name_of(Event event);

struct Variable {
  std::string name;
  std::string text;
  bool is_parameter = false;
  std::string shape;                // How it is drawn: "mask", "array", "set", or not at all.
  std::vector<std::int64_t> cells;  // What is drawn. A mask has one.
  std::string formula;              // What a mask was computed from, such as "free & -free".
};

// One call on the stack. The frame without a function holds the members and globals.
struct Frame {
  std::string function;
  int line = 0;
  int caller = -1;             // In Replay::frames.
  std::vector<int> variables;  // In Replay::variables.
};

// Its frame and its board are as the step left them.
struct Step {
  Event event = Event::line;
  std::optional<Square> square;  // For a `line`, the square that is being tried.
  int line = 0;                  // 0 without source.
  int last_line = 0;             // Of its statement.
  int frame = -1;
  std::map<std::string, std::int64_t> focus;  // The index or key in use, by container.
  std::optional<Square> scanned;              // Where a scan has got to.
  nqueens::Board solution;                    // Of a `record`, as the code stored it.
  bool is_given = false;                      // A `place` of a queen that the call began with.
  std::optional<std::size_t> loop_left_at;    // The step that leaves the loop around a `place`.

  // narrate() fills these in. Backticks enclose code.
  std::optional<Square> attacker;
  std::string reason;
  std::string sentence;
};

struct WrongStep {
  std::size_t index = 0;
  std::string explanation;
  std::optional<Square> untried;  // The free square that the search gives up on.
};

// What `kata check` says of the code that is replayed.
enum class Standing { passes, fails_elsewhere, fails_here };

// The line of source that the replay was asked to point at.
struct MarkedLine {
  int line = 0;
  std::optional<std::size_t> index;  // The step to open at; none if no step is on the line.
};

struct Replay {
  std::string kata;
  int n = 0;
  std::string call;                  // Set for a problem that has no n, which then means nothing.
  std::optional<Approach> approach;  // Unknown for a learner's code.
  std::string file;                  // Empty for a walk.
  std::vector<std::string> source;
  std::string board_from;  // "the grid `b`"; empty if no variable was recognised as the board.
  bool has_board = true;
  std::vector<Variable> variables;
  std::vector<Frame> frames;
  std::vector<Step> steps;
  bool ran_to_end = true;
  std::string ending;  // One sentence.
  std::optional<WrongStep> wrong_step;
  std::optional<MarkedLine> marked;
  std::vector<std::string> notes;
  Standing standing = Standing::passes;
  std::string check_detail;  // The boards that the check's finding speaks of.

  std::string occasion() const {
    return call.empty() ? "at n = " + std::to_string(n) : "for " + call;
  }
};

// The last step on `line` up to the first wrong step, as that one led to it; or else the first.
std::optional<std::size_t> step_on_line(const Replay& replay, int line);

// The queens on the board, in the order in which they were placed.
using Queens = std::vector<Square>;

void make_move(const Step& step, Queens& queens);

// Whether the board has all of `queens`.
bool has_all(const nqueens::Board& board, const Queens& queens);

// The first of `queens` that attacks `square`.
std::optional<Square> attacker_of(Square square, const Queens& queens);

}  // namespace kata::replay
