#include "settings/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "encoding/encoding.hpp"
#include "files/errors.hpp"
#include "text/text.hpp"

namespace kata {

struct SettingBuilder {
  static Setting build(const toml::node& node, const std::string& file, std::string_view key) {
    Setting setting;
    setting.file_ = file;
    setting.line_ = static_cast<int>(std::max(node.source().begin.line, 1U));
    setting.key_ = key;
    if (const toml::table* table = node.as_table()) {
      for (const auto& [name, part] : *table)
        setting.parts_.push_back(build(part, file, name.str()));
    } else if (const toml::array* list = node.as_array()) {
      setting.type_ = Setting::Type::list;
      for (const toml::node& part : *list) setting.parts_.push_back(build(part, file, key));
    } else if (node.is_string()) {
      setting.type_ = Setting::Type::text;
      setting.text_ = node.value_or("");
    } else if (node.is_boolean()) {
      setting.type_ = Setting::Type::flag;
      setting.number_ = node.value_or(false) ? 1 : 0;
    } else {
      setting.type_ = node.is_number() ? Setting::Type::number : Setting::Type::date;
      setting.number_ = node.value_or(std::nan(""));
      std::ostringstream written;
      written << toml::node_view(node);
      setting.text_ = written.str();
    }
    return setting;
  }
};

Setting Setting::read(const fs::path& file, int newest_format) {
  constexpr std::size_t kLargestFile = 4 << 20;
  const std::string name = file.string();
  if (!fs::exists(file) || fs::is_directory(file)) throw UsageError("there is no file " + name);
  const std::string bytes = read_file(file, kLargestFile + 1);
  if (bytes.size() > kLargestFile) throw UsageError(name + " is over the limit of 4 MB");
  try {
    const std::string text =
        replace_all(replace_all(decode_text(bytes).text, "\r\n", "\n"), "\r", "\n");
    Setting root = SettingBuilder::build(toml::parse(text), name, "");
    std::vector<std::string> formats;
    for (int format = 1; format <= newest_format; ++format)
      formats.push_back(std::to_string(format));
    const Setting* format = root.find("format");
    if (format != nullptr && std::ranges::count(formats, format->as_written()) == 0)
      format->fail("this release reads format = " + join(formats, " or "));
    return root;
  } catch (const toml::parse_error& error) {
    throw UsageError(
        fmt::format("{}:{}: {}", name, error.source().begin.line, error.description()));
  }
}

std::string Setting::text() const {
  require(Type::text, "text in quotes");
  return text_;
}

bool Setting::flag() const {
  require(Type::flag, type_ == Type::text ? "true or false, without quotes" : "true or false");
  return number_ != 0;
}

double Setting::number(double least, double most) const {
  if (type_ == Type::text) fail(key_ + " must be a number, written without quotes");
  if (type_ != Type::number || !(number_ >= least && number_ <= most)) {
    fail(fmt::format("{} must be a number from {} to {}", key_, least, most));
  }
  return number_;
}

long long Setting::whole_number(long long least, long long most) const {
  if (number(least, most) != std::floor(number_)) fail(key_ + " must be a whole number");
  return std::llround(number_);
}

const std::vector<Setting>& Setting::list() const {
  require(Type::list, "a list");
  return parts_;
}

const std::vector<Setting>& Setting::table() const {
  require(Type::table, "a table");
  return parts_;
}

const std::vector<Setting>& Setting::table(const std::vector<std::string>& known_keys) const {
  for (const Setting& part : table()) {
    if (std::count(known_keys.begin(), known_keys.end(), part.key_) > 0) continue;
    part.fail(fmt::format("'{}' is not known{}; choose from {}", part.key_,
                          key_.empty() ? "" : " in [" + key_ + "]", join(known_keys, ", ")));
  }
  return parts_;
}

const Setting* Setting::find(const std::string& key) const {
  const auto found = std::find_if(parts_.begin(), parts_.end(),
                                  [&](const Setting& part) { return part.key_ == key; });
  return found == parts_.end() ? nullptr : &*found;
}

const Setting& Setting::at(const std::string& key) const {
  if (const Setting* found = find(key)) return *found;
  fail(key + " must be given");
}

std::string Setting::as_written() const {
  return type_ == Type::number || type_ == Type::date ? text_ : text();
}

std::string Setting::place() const { return fmt::format("{}:{}", file_, line_); }

void Setting::fail(const std::string& fault) const { throw UsageError(place() + ": " + fault); }

void Setting::require(Type type, const std::string& description) const {
  if (type_ != type) fail(key_ + " must be " + description);
}

}  // namespace kata
