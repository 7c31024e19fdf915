#include "submissions/naming.hpp"

#include <algorithm>
#include <map>

#include "sheets/pattern.hpp"
#include "support/text.hpp"

namespace kata {
namespace {

bool is_number(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

// NAME[_LATE]_USER_FILEID_FILE, where NAME and FILE may themselves hold '_' and digits.
std::optional<Claim> canvas(const File& file, const std::set<std::string>& known_ids) {
  if (file.is_folder || contains(file.path, "/")) return std::nullopt;
  if (const Match hidden = match(R"((LATE_)?(anon_[A-Za-z0-9]+)_\d+_(.+))", file.path)) {
    return Claim{.id = hidden[2], .path = hidden[3], .labelled_late = !hidden[1].empty()};
  }
  const std::vector<std::string> parts = split(file.path, '_');
  std::optional<Claim> best;
  int best_rank = -1;
  for (std::size_t at = 1; at + 1 < parts.size(); ++at) {
    const bool uploaded = is_number(parts[at + 1]) && at + 2 < parts.size();
    const bool typed = at + 2 == parts.size() && match("(text|link)\\.html", parts[at + 1]);
    if (!is_number(parts[at]) || !(uploaded || typed)) continue;
    const bool late = parts[at - 1] == "LATE" || (at > 1 && parts[at - 1] == "late");
    const int rank = late ? 3 : known_ids.contains(parts[at]) ? 2 : parts[at].size() > 2 ? 1 : 0;
    if (rank <= best_rank) continue;
    best_rank = rank;
    const auto user = parts.begin() + std::ptrdiff_t(at);
    best = Claim{.id = *user,
                 .name = join({parts.begin(), user - (late ? 1 : 0)}, "_"),
                 .path = join({user + (uploaded ? 2 : 1), parts.end()}, "_"),
                 .labelled_late = late};
  }
  return best;
}

std::optional<Claim> moodle(const File& file) {
  const Match parts = match(R"(([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+_?/?(.*))", file.path);
  if (!parts) return std::nullopt;
  return Claim{.id = parts[2].empty() ? parts[1] : parts[2], .name = parts[1], .path = parts[3]};
}

// TITLE_USER_attempt_STAMP, then .txt or _FILE. Title and user can both hold '_', so the id here
// is both together, and the receipt or the other names part them.
std::optional<Claim> blackboard(const File& file) {
  const Match parts =
      match(R"(([^/]+?_[^/]+?)_[^_/\d]+_(\d{4}(?:-\d\d){5})(?:\.txt|_([^/]+)))", file.path);
  if (!parts) return std::nullopt;
  return Claim{.id = parts[1], .path = parts[3], .submitted = parse_moment(parts[2])};
}

// A name can hold " - ", so the date is the anchor: the first part with a year in it.
std::optional<Claim> brightspace(const File& file) {
  const Match parts =
      match(R"((\d+)-\d+ - ([^/]+?) - ((?:(?! - )[^/])*20\d\d(?:(?! - )[^/])*)(?:(?:/| - )(.*))?)",
            file.path);
  if (!parts) return std::nullopt;
  return Claim{parts[1], parts[2], parts[4], parse_moment(parts[3])};
}

std::optional<Claim> gradescope(const File& file) {
  const Match parts = match(R"((submission_\d+)(?:/(.*))?)", file.path);
  if (!parts) return std::nullopt;
  return Claim{.id = parts[1], .path = parts[2]};
}

// Names like alice_2026_03_queens.cpp only look like Canvas's: they give one id to many people.
bool gives_each_their_own_id(const std::vector<Claim>& claims) {
  std::set<std::string> names;
  std::set<std::string> ids;
  for (const Claim& claim : claims) {
    names.insert(claim.name);
    ids.insert(claim.id);
  }
  return ids.size() >= names.size();
}

}  // namespace

std::optional<Claim> claim_of(Platform platform, const File& file,
                              const std::set<std::string>& known_ids) {
  switch (platform) {
    case Platform::canvas:
      return canvas(file, known_ids);
    case Platform::moodle:
      return moodle(file);
    case Platform::blackboard:
      return blackboard(file);
    case Platform::brightspace:
      return brightspace(file);
    case Platform::gradescope:
      return gradescope(file);
    default:
      break;
  }
  const std::size_t slash = file.path.find('/');
  if (slash != std::string::npos) {
    return Claim{.id = file.path.substr(0, slash), .path = file.path.substr(slash + 1)};
  }
  if (file.is_folder) return Claim{.id = file.path};
  const bool instructors =
      match(R"((README|LICENSE|Makefile|CMakeLists)(\..*)?|\..*)", file.path) ||
      match("csv|tsv|xlsx?|json|toml|ya?ml|md", extension_of(file.path));
  if (instructors) return std::nullopt;
  return Claim{.id = stem_of(file.path), .path = file.path};
}

Platform platform_that_named(const Files& files) {
  const auto is_metadata = [](const File& file) { return file.path == "submission_metadata.yml"; };
  if (std::any_of(files.begin(), files.end(), is_metadata)) return Platform::gradescope;

  std::map<std::string, const File*> top_level;
  for (const File& file : files) {
    if (claim_of(Platform::plain, file, {}))
      top_level[file.path.substr(0, file.path.find('/'))] = &file;
  }
  // Canvas comes last, because its names are the easiest to match by chance.
  for (const Platform platform :
       {Platform::moodle, Platform::blackboard, Platform::brightspace, Platform::canvas}) {
    std::vector<Claim> claims;
    for (const auto& [name, file] : top_level) {
      if (auto claim = claim_of(platform, *file, {})) claims.push_back(*claim);
    }
    const bool most = platform == Platform::canvas ? 2 * claims.size() > top_level.size()
                                                   : 2 * claims.size() >= top_level.size();
    if (claims.empty() || !most) continue;
    if (platform != Platform::canvas || gives_each_their_own_id(claims)) return platform;
  }
  return Platform::plain;
}

}  // namespace kata
