#include "replay/output.hpp"

#include <fmt/format.h>

#include <array>

#include "files/files.hpp"
#include "replay/json.hpp"
#include "system/locations.hpp"
#include "text/text.hpp"

namespace kata::replay {
namespace {

// They share one scope, and each uses only those before it.
constexpr std::array kScripts{"dom.js",     "data.js",   "board.js", "state.js",
                              "source.js",  "stack.js",  "tree.js",  "lists.js",
                              "compare.js", "player.js", "main.js"};
constexpr std::array kStyles{"theme.css", "layout.css", "views.css"};

std::string page_file(std::string_view name) {
  return read_file(data_dir() / KATA_MODULE_DIR / "page" / name);
}

template <typename Names>
std::string page_files(const Names& names) {
  std::string text;
  for (const char* name : names) text += page_file(name);
  return text;
}

std::string plain(const std::string& sentence) { return printable(replace_all(sentence, "`", "")); }

bool is_marked(const Replay& replay, std::size_t index) {
  return replay.marked && replay.marked->index == index;
}

std::string step_number(const Replay& replay, std::size_t index) {
  return fmt::format("{}{}", is_marked(replay, index) ? ">" : "", index + 1);
}

// The masks of the call that made the move, each with bit c as its character c, like a board's row.
std::string masks_at(const Step& step, const Replay& replay) {
  std::string masks;
  for (const int id : replay.frames.at(step.frame).variables) {
    const Variable& variable = replay.variables[id];
    if (variable.shape != "mask") continue;
    masks += fmt::format("  {} ", printable(variable.name));
    for (int bit = 0; bit < replay.n; ++bit)
      masks += (variable.cells.at(0) >> bit & 1) != 0 ? '1' : '0';
  }
  return masks;
}

std::string table_of_moves(const Replay& replay) {
  const bool has_lines = !replay.source.empty();
  const auto row = [&](const auto& step, const auto& line, const auto& down, const auto& across,
                       std::string_view move, const std::string& reason) {
    return fmt::format("{:>5}  {}{:>3}  {:>3}  {:<6}  {}\n", step,
                       has_lines ? fmt::format("{:>4}  ", line) : "", down, across, move, reason);
  };
  bool has_masks = false;
  std::string table = row("step", "line", "row", "col", "move", "why");
  for (std::size_t index = 0; index < replay.steps.size(); ++index) {
    const Step& step = replay.steps[index];
    const std::string number = step_number(replay, index);
    const std::string reason = plain(step.reason);
    if (step.event == Event::record) {
      const std::string board = printable(join(step.solution, " / "));
      table += row(number, step.line, "", "", "record", fmt::format("{}: {}", reason, board));
    } else if (step.event != Event::line) {
      table += row(number, step.line, step.square->row, step.square->column,
                   step.is_given ? "given" : name_of(step.event), reason);
      if (const std::string masks = masks_at(step, replay);
          step.event == Event::place && !masks.empty()) {
        table += row("", "", "", "", "", "masks:" + masks);
        has_masks = true;
      }
    } else if (is_marked(replay, index) ||
               (replay.wrong_step && replay.wrong_step->index == index)) {
      table += row(number, step.line, "", "", "line", plain(step.sentence));
    }
  }
  if (!has_masks) return table;
  return table +
         "\nMasks are written like a row of the board: bit 0 is on the left, up to bit n - 1.\n";
}

std::string table_of_lines(const Replay& replay) {
  std::string table = " step  line  what happened\n";
  for (std::size_t index = 0; index < replay.steps.size(); ++index) {
    const Step& step = replay.steps[index];
    table += fmt::format("{:>5}  {:>4}  {}\n", step_number(replay, index), step.line,
                         plain(step.sentence));
  }
  return table;
}

}  // namespace

std::string to_page(const Replay& replay) {
  std::string page = page_file("page.html");
  page = replace_all(page, "/* style */", page_files(kStyles));
  page = replace_all(page, "/* script */", page_files(kScripts));
  // Last, so that nothing in it is taken for a marker. Without a '<' it cannot end its element.
  return replace_all(page, "/* data */", replace_all(to_page_json(replay), "<", "\\u003c"));
}

std::string to_table(const Replay& replay) {
  return fmt::format("Dry run of {} {}\n\n{}\n{}",
                     printable(replay.file.empty() ? replay.kata : replay.file), replay.occasion(),
                     replay.has_board ? table_of_moves(replay) : table_of_lines(replay),
                     to_summary(replay));
}

std::string to_summary(const Replay& replay) {
  std::string summary = plain(replay.ending) + "\n";
  if (const auto& wrong = replay.wrong_step) {
    summary += fmt::format("The board first goes wrong at step {}, line {}. {}\n", wrong->index + 1,
                           replay.steps[wrong->index].line, plain(wrong->explanation));
  }
  if (const auto& marked = replay.marked; marked && marked->index) {
    summary += fmt::format("Line {} runs at step {}. {}\n", marked->line, *marked->index + 1,
                           plain(replay.steps[*marked->index].sentence));
  }
  for (const std::string& note : replay.notes) summary += plain(note) + "\n";
  for (const std::string& line : split(replay.check_detail, '\n')) {
    if (!line.empty()) summary += fmt::format("  {}\n", printable(line));
  }
  return summary;
}

}  // namespace kata::replay
