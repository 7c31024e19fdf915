#include <fmt/format.h>
#include <toml++/toml.h>

#include "catalog/kata.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace kata {
namespace {

constexpr int kManifestFormat = 1;

std::string required_text(const toml::table& table, std::string_view key) {
  const auto text = table[key].value<std::string>();
  if (!text) throw UsageError(fmt::format("{} must be given, as text in quotes", key));
  return *text;
}

Requirement read_requirement(const toml::table& table) {
  Requirement requirement{required_text(table, "must_use"), required_text(table, "search"),
                          table["symmetry"].value_or(false), table["iterative"].value_or(false)};
  for (const char* known : {"scan", "sets", "bitmask", "any"}) {
    if (requirement.search == known) return requirement;
  }
  throw UsageError("search must be scan, sets, bitmask or any");
}

void read_manifest(const toml::table& manifest, Kata& kata) {
  if (manifest["format"].value_or(0) != kManifestFormat) {
    throw UsageError(fmt::format("this release reads format = {}", kManifestFormat));
  }
  kata.title = required_text(manifest, "title");
  kata.summary = required_text(manifest, "summary");
  kata.entry = required_text(manifest, "entry");
  kata.optional = manifest["optional"].value_or(false);
  if (const auto* table = manifest["technique"].as_table()) {
    kata.requirement = read_requirement(*table);
  }
  if (const auto* hints = manifest["hints"].as_array()) {
    for (const toml::node& hint : *hints) {
      if (!hint.is_string()) throw UsageError("each hint must be text in quotes");
      kata.hints.push_back(hint.as_string()->get());
    }
  }
  if (const auto* questions = manifest["questions"].as_array()) {
    for (const toml::node& node : *questions) {
      if (!node.is_table()) throw UsageError("each question must be a [[questions]] table");
      const toml::table& table = *node.as_table();
      kata.questions.push_back({required_text(table, "id"), required_text(table, "ask"),
                                required_text(table, "answer")});
    }
  }
}

}  // namespace

fs::path Kata::reference() const {
  fs::path path = folder / "reference.cpp";
  if (!fs::exists(path)) {
    throw UsageError("the reference solution of " + name + " is withheld from this workspace");
  }
  return path;
}

Kata load_kata(const fs::path& folder) {
  Kata kata{.folder = folder};
  const std::string numbered_name = folder.filename();
  const fs::path file = folder / "kata.toml";
  try {
    const std::size_t digits = numbered_name.find_first_not_of("0123456789");
    if (digits == 0 || digits > 4 || numbered_name[digits] != '-') {
      throw UsageError("the folder must be named like 09-name");
    }
    kata.number = std::stoi(numbered_name);
    kata.name = numbered_name.substr(digits + 1);
    read_manifest(toml::parse(read_file(file)), kata);
  } catch (const toml::parse_error& error) {
    throw UsageError(
        fmt::format("{}:{}: {}", file.string(), error.source().begin.line, error.description()));
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}: {}", file.string(), error.what()));
  }
  return kata;
}

}  // namespace kata
