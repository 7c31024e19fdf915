// Separated values, with each cell's place in the text, so that a few can be replaced and every
// other byte kept.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

struct Cell {
  std::string value;
  std::size_t begin = 0;  // Of the cell as it is written, with its quotes.
  std::size_t end = 0;
};

struct Row {
  std::vector<Cell> cells;

  // Empty beyond the end of a short row.
  std::string at(std::size_t column) const {
    return column < cells.size() ? cells[column].value : "";
  }
};

struct Table {
  std::vector<Row> rows;  // Without empty lines.
  bool ends_inside_quotes = false;
};

Table parse_table(std::string_view text, char separator);

std::string quoted_cell(std::string_view value);

// Somebody else's text as a cell that no spreadsheet will run as a formula or split.
std::string text_cell(std::string_view text);

// Excel needs a byte order mark to read UTF-8, and some scripts trip on one, so it is put before
// our own sheets only where it is needed.
std::string for_spreadsheets(const std::string& csv);

}  // namespace kata
