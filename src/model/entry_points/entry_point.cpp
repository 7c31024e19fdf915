#include "entry_points/entry_point.hpp"

#include <algorithm>
#include <stdexcept>

namespace kata {

std::size_t bulk_of(const Values& values) {
  std::size_t bulk = values.numbers.size();
  for (const std::string& text : values.texts) bulk += text.size();
  return bulk;
}

std::string Function::signature() const {
  std::string list;
  for (const auto& [type, parameter, by_reference] : parameters) {
    const bool is_changed = answers_in_place() && list.empty();
    list += (list.empty() ? "" : ", ") +
            (type == kSolverType ? "const " + type + "& "
                                 : type + (is_changed || by_reference ? "& " : " ")) +
            parameter;
  }
  return result + ' ' + name + '(' + list + ')';
}

Values Sizing::result_of(const nqueens::Answer& answer) const {
  if (task == nqueens::Task::count) return values_of(answer.count);
  if (task != nqueens::Task::one) return values_of(answer.boards);
  return values_of(answer.boards.empty() ? nqueens::Board{} : answer.boards[0]);
}

nqueens::Answer Sizing::answer_in(const Values& result) const {
  ValueReader reader(result);
  if (task == nqueens::Task::count) return {.count = reader.take<long long>()};
  nqueens::Answer answer;
  if (task != nqueens::Task::one) {
    answer.boards = reader.take<nqueens::Boards>();
  } else if (auto board = reader.take<nqueens::Board>(); !board.empty()) {
    answer.boards = {std::move(board)};
  }
  answer.count = std::ssize(answer.boards);
  return answer;
}

int EntryPoint::index_of(std::string_view function) const {
  for (int index = 0; index < std::ssize(functions); ++index) {
    if (functions[index].name == function) return index;
  }
  throw std::invalid_argument(name + " has no function " + std::string(function));
}

const std::string& EntryPoint::telltale() const {
  const auto is_shorter = [](const Function& first, const Function& second) {
    return first.name.size() < second.name.size();
  };
  return std::max_element(functions.begin(), functions.end(), is_shorter)->name;
}

const EntryPoint* find_entry_point(std::string_view name) {
  for (const EntryPoint& entry : all_entry_points()) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

}  // namespace kata
