#include "sheets/table.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

#include "sheets/names.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// libcsv does not say where a cell lies, so it is fed one byte at a time.
struct Reading {
  Table table;
  Row row;
  std::size_t cell_begin = 0;
  std::size_t position = 0;
};

void end_cell(void* value, std::size_t length, void* state) {
  auto& reading = *static_cast<Reading*>(state);
  reading.row.cells.push_back({length == 0 ? "" : std::string(static_cast<char*>(value), length),
                               reading.cell_begin, reading.position});
  reading.cell_begin = reading.position + 1;
}

void end_row(int /*terminator*/, void* state) {
  auto& reading = *static_cast<Reading*>(state);
  if (!reading.row.cells.empty()) reading.table.rows.push_back(std::exchange(reading.row, {}));
  reading.cell_begin = reading.position + 1;
}

}  // namespace

Table parse_table(std::string_view text, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  Reading reading;
  for (; reading.position < text.size(); ++reading.position) {
    csv_parse(&parser, &text[reading.position], 1, end_cell, end_row, &reading);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  reading.table.ends_inside_quotes = csv_fini(&parser, end_cell, end_row, &reading) != 0;
  csv_free(&parser);
  return std::move(reading.table);
}

std::string quoted_cell(std::string_view value) {
  return '"' + replace_all(std::string(value), "\"", "\"\"") + '"';
}

std::string text_cell(std::string_view text) {
  const std::string safe = replace_all(replace_all(printable(text), "\n", " "), "\t", " ");
  // Folding drops leading space and turns the full-width signs into these.
  const bool formula = folded(safe).find_first_of("=+-@") == 0;
  if (formula) return quoted_cell("'" + safe);
  return safe.find_first_of(",;\"") == std::string::npos ? safe : quoted_cell(safe);
}

std::string for_spreadsheets(const std::string& csv) {
  const bool is_ascii = std::ranges::all_of(csv, [](unsigned char c) { return c < 0x80; });
  return is_ascii ? csv : "\xEF\xBB\xBF" + csv;
}

}  // namespace kata
