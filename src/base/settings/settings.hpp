// A TOML file that a person types, read strictly: an unknown key or a wrong value is a
// UsageError that names the file and the line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/files.hpp"

namespace kata {

class Setting {
 public:
  // The file's top table, once its `format` is known to be one from 1 to `newest_format`.
  static Setting read(const fs::path& file, int newest_format = 1);

  const std::string& key() const { return key_; }

  // Each of these fails unless the setting is of that type.
  std::string text() const;
  bool flag() const;
  double number(double least, double most) const;
  long long whole_number(long long least, long long most) const;
  const std::vector<Setting>& list() const;
  const std::vector<Setting>& table(const std::vector<std::string>& known_keys) const;
  const std::vector<Setting>& table() const;  // Whose keys the person chooses.

  // Of a table; null if it is absent.
  const Setting* find(const std::string& key) const;
  const Setting& at(const std::string& key) const;  // Fails if it is absent.

  // Text, or a whole number or a date as it is written.
  std::string as_written() const;

  std::string place() const;  // "rubric.toml:12"
  [[noreturn]] void fail(const std::string& fault) const;

 private:
  friend struct SettingBuilder;
  enum class Type { text, flag, number, date, list, table };

  void require(Type type, const std::string& description) const;

  std::string file_;
  int line_ = 1;
  std::string key_;
  Type type_ = Type::table;
  std::string text_;
  double number_ = 0;
  std::vector<Setting> parts_;
};

}  // namespace kata
