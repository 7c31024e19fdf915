#include "files/errors.hpp"
#include "katas/kata.hpp"
#include "settings/settings.hpp"

namespace kata {
namespace {

bool is_set(const Setting& table, const std::string& key) {
  return table.find(key) != nullptr && table.at(key).flag();
}

std::vector<Setting> list_in(const Setting& table, const std::string& key) {
  return table.find(key) != nullptr ? table.at(key).list() : std::vector<Setting>{};
}

Search read_search(const Setting& setting) {
  if (setting.text() == "any") return Requirement::kAnySearch;
  for (const Search search : {Search::scan, Search::sets, Search::bitmask}) {
    if (setting.text() == name_of(search)) return search;
  }
  setting.fail("search must be scan, sets, bitmask or any");
}

Requirement read_requirement(const Setting& table, const EntryPoint& entry) {
  table.table({"must_use", "search", "symmetry", "iterative"});
  if (!entry.is_technique_measured) table.fail("no technique is measured for " + entry.name);
  return {table.at("must_use").text(), read_search(table.at("search")), is_set(table, "symmetry"),
          is_set(table, "iterative")};
}

Question::Step read_step(const Setting& setting) {
  using enum Question::Step;
  for (const auto& [name, step] : {std::pair("clarify", clarify), std::pair("approach", approach),
                                   std::pair("dry-run", dry_run), std::pair("cost", cost),
                                   std::pair("follow-up", follow_up)}) {
    if (setting.text() == name) return step;
  }
  setting.fail("step must be clarify, approach, dry-run, cost or follow-up");
}

Question read_question(const Setting& table) {
  table.table({"id", "ask", "answer", "step"});
  Question question{table.at("id").text(), table.at("ask").text(), table.at("answer").text()};
  if (const Setting* step = table.find("step")) question.step = read_step(*step);
  return question;
}

void read_manifest(const Setting& manifest, Kata& kata) {
  manifest.table({"format", "title", "summary", "entry", "optional", "hints", "technique",
                  "questions", "track", "hints_for", "follow_ups"});
  manifest.at("format");
  kata.title = manifest.at("title").text();
  kata.summary = manifest.at("summary").text();
  const Setting& entry = manifest.at("entry");
  kata.entry = find_entry_point(entry.text());
  if (kata.entry == nullptr) entry.fail("no suite grades the entry point " + entry.text());
  kata.optional = is_set(manifest, "optional");
  if (const Setting* table = manifest.find("technique"))
    kata.requirement = read_requirement(*table, *kata.entry);
  for (const Setting& hint : list_in(manifest, "hints")) kata.hints.push_back(hint.text());
  for (const Setting& question : list_in(manifest, "questions"))
    kata.questions.push_back(read_question(question));
  if (const Setting* track = manifest.find("track")) kata.track = track->text();
  for (const Setting& name : list_in(manifest, "follow_ups"))
    kata.follow_ups.push_back(name.text());
  for (const Setting& hint : list_in(manifest, "hints_for")) {
    hint.table({"ids", "hint"});
    for (const Setting& id : hint.at("ids").list())
      kata.hints_for[id.text()] = hint.at("hint").text();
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
  const std::size_t digits = numbered_name.find_first_not_of("0123456789");
  if (digits == 0 || digits > 4 || numbered_name[digits] != '-')
    throw UsageError(folder.string() + ": the folder must be named like 09-name");
  kata.number = std::stoi(numbered_name);
  kata.name = numbered_name.substr(digits + 1);
  read_manifest(Setting::read(folder / "kata.toml"), kata);
  return kata;
}

}  // namespace kata
