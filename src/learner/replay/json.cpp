#include "replay/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "replay/walk.hpp"

namespace kata::replay {
namespace {

using Json = nlohmann::json;

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Stores each distinct item once.
template <typename Item>
class Pool {
 public:
  std::size_t index_of(const Item& item) {
    const auto [entry, is_new] = indices_.try_emplace(item, indices_.size());
    if (is_new) items_.push_back(item);
    return entry->second;
  }
  const Json& items() const { return items_; }

 private:
  std::map<Item, std::size_t> indices_;
  Json items_ = Json::array();
};

int packed(const std::optional<Square>& square, int n) {
  return square ? square->row * n + square->column : -1;
}

Json race_of(int n) {
  Json lanes = Json::array();
  for (const Approach approach : kComparedApproaches) {
    std::vector<int> moves;
    for (const Step& step : walk_moves(approach, n)) {
      moves.insert(moves.end(),
                   {static_cast<int>(step.event), packed(step.square, n), work_of(step, approach)});
    }
    lanes.push_back({{"approach", name_of(approach)}, {"moves", moves}});
  }
  return lanes;
}

std::optional<Square> square_from(const Json& json) {
  if (json.is_null()) return std::nullopt;
  return Square{json.at(0), json.at(1)};
}

Event event_from(const std::string& name) {
  for (const Event event : {Event::reject, Event::place, Event::undo, Event::record}) {
    if (name == name_of(event)) return event;
  }
  return Event::line;
}

// The recorder names a crash by its signal.
Ending ending_from(const std::string& name) {
  if (name == "returned") return Ending::returned;
  if (name == "exited") return Ending::exited;
  if (name == "steps") return Ending::too_many_steps;
  if (name == "depth") return Ending::too_deep;
  return name == "stuck" ? Ending::stuck : Ending::crashed;
}

// The keys that the page's data and the public document share.
Json summary_of(const Replay& replay) {
  Json wrong;
  if (replay.wrong_step) {
    const auto& [index, explanation, untried] = *replay.wrong_step;
    wrong = {{"index", index},
             {"explanation", explanation},
             {"untried", untried ? Json{{"row", untried->row}, {"col", untried->column}} : Json()}};
  }
  Json marked;
  if (replay.marked) {
    const auto& [line, index] = *replay.marked;
    marked = {{"line", line}, {"index", index ? Json(*index) : Json()}};
  }
  return {{"format", 1},
          {"kata", replay.kata},
          {"n", replay.n},
          {"call", replay.call},
          {"file", replay.file.empty() ? Json() : Json(replay.file)},
          {"has_board", replay.has_board},
          {"board_from", replay.board_from},
          {"ran_to_end", replay.ran_to_end},
          {"ending", replay.ending},
          {"wrong_step", wrong},
          {"marked", marked},
          {"check", std::array{"passes", "fails-elsewhere", "fails-here"}.at(
                        static_cast<int>(replay.standing))},
          {"check_detail", replay.check_detail},
          {"notes", replay.notes}};
}

}  // namespace

std::string to_json(const Replay& replay) {
  Json steps = Json::array();
  for (const Step& step : replay.steps) {
    Json variables = Json::object();
    for (const int id : replay.frames.at(step.frame).variables) {
      variables[replay.variables[id].name] = replay.variables[id].text;
    }
    steps.push_back({{"event", name_of(step.event)},
                     {"row", step.square ? Json(step.square->row) : Json()},
                     {"col", step.square ? Json(step.square->column) : Json()},
                     {"line", step.line > 0 ? Json(step.line) : Json()},
                     {"sentence", step.sentence},
                     {"function", replay.frames[step.frame].function},
                     {"variables", std::move(variables)}});
    if (step.event == Event::record) steps.back()["board"] = step.solution;
  }
  Json document = summary_of(replay);
  document["steps"] = std::move(steps);
  return dumped(document) + "\n";
}

std::string to_page_json(const Replay& replay) {
  Json data = summary_of(replay);
  data["approach"] = replay.approach ? name_of(*replay.approach) : "";
  data["source"] = replay.source;
  data["given"] = std::count_if(replay.steps.begin(), replay.steps.end(),
                                [](const Step& step) { return step.is_given; });
  data["race"] = race_of(replay.n);

  Json& variables = data["variables"] = Json::array();
  for (const Variable& variable : replay.variables) {
    variables.push_back({variable.name, variable.text, variable.is_parameter, variable.shape,
                         variable.cells, variable.formula});
  }
  Json& frames = data["frames"] = Json::array();
  for (const Frame& frame : replay.frames) {
    frames.push_back({frame.function, frame.line, frame.caller, frame.variables});
  }

  Pool<std::string> sentences;
  Pool<decltype(Step::focus)> focuses;
  std::vector<nqueens::Board> solutions;
  std::vector<std::int64_t> steps;
  for (const Step& step : replay.steps) {
    steps.insert(steps.end(),
                 {static_cast<int>(step.event), packed(step.square, replay.n),
                  packed(step.attacker, replay.n), packed(step.scanned, replay.n), step.line,
                  step.frame, static_cast<std::int64_t>(sentences.index_of(step.sentence)),
                  static_cast<std::int64_t>(focuses.index_of(step.focus))});
    if (step.event == Event::record) solutions.push_back(step.solution);
  }
  data["steps"] = steps;
  data["sentences"] = sentences.items();
  data["focuses"] = focuses.items();
  data["solutions"] = solutions;
  return dumped(data);
}

std::string to_json(const RecorderRequest& request) {
  return dumped({{"source", std::filesystem::absolute(request.program.source).string()},
                 {"library", request.program.library.string()},
                 {"arguments", request.arguments},
                 {"calls", request.calls},
                 {"returns", std::array{"boards", "count", "other", "untold"}.at(
                                 static_cast<int>(request.returns))},
                 {"n", request.n},
                 {"most_steps", request.most_steps},
                 {"deepest_stack", request.deepest_stack},
                 {"patience_seconds", request.patience_seconds}});
}

Recording recording_from_json(std::string_view text) {
  const Json document = Json::parse(text);
  Recording recording{.ending = ending_from(document.at("ending")),
                      .answer = document.at("answer")};
  if (recording.ending == Ending::crashed) recording.signal = document.at("ending");
  Replay& replay = recording.replay;
  replay.board_from = document.at("board");
  for (const Json& variable : document.at("variables")) {
    replay.variables.push_back({variable.at("name"), variable.at("text"), variable.at("parameter"),
                                variable.at("shape"), variable.at("cells"),
                                variable.at("formula")});
  }
  for (const Json& frame : document.at("frames")) {
    replay.frames.push_back(
        {frame.at("function"), frame.at("line"), frame.at("caller"), frame.at("variables")});
  }
  for (const Json& step : document.at("steps")) {
    replay.steps.push_back({.event = event_from(step.at("event")),
                            .square = square_from(step.at("square")),
                            .line = step.at("line"),
                            .last_line = step.at("last_line"),
                            .frame = step.at("frame"),
                            .focus = step.at("focus"),
                            .scanned = square_from(step.at("scanned")),
                            .solution = step.at("solution"),
                            .is_given = step.at("is_given"),
                            .sentence = step.at("sentence")});
    if (const Json& left = step.at("loop_left_at"); !left.is_null()) {
      replay.steps.back().loop_left_at = left.get<std::size_t>();
    }
  }
  return recording;
}

}  // namespace kata::replay
