#include "submissions/naming.hpp"

#include <algorithm>
#include <map>

#include "sheets/pattern.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

bool is_number(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

// Where the user's id is among the parts of a Canvas name. It is the first that can be, since a
// student chooses all that follows the file's id. Only a group's name can end in a number.
std::optional<std::size_t> place_of_canvas_id(const std::vector<std::string>& parts,
                                              const std::set<std::string>& known_ids) {
  const auto can_be_id = [&](std::size_t at) {
    if (at + 1 >= parts.size() || !is_number(parts[at])) return false;
    const bool is_last_but_one = at + 2 == parts.size();
    return is_last_but_one ? bool(match(R"((text|link)\.html)", parts[at + 1]))
                           : is_number(parts[at + 1]);
  };
  std::size_t first = 1;
  while (first < parts.size() && !can_be_id(first)) ++first;
  if (first >= parts.size()) return std::nullopt;
  if (!can_be_id(first + 1) || parts[first - 1] == "LATE" || known_ids.contains(parts[first])) {
    return first;
  }
  const auto is_short = [&](std::size_t at) { return parts[at].size() <= 2; };
  const bool numbers_a_group = is_short(first) && !is_short(first + 1) && !is_short(first + 2);
  return known_ids.contains(parts[first + 1]) || numbers_a_group ? first + 1 : first;
}

// Canvas goes by the two ids, and shows the file under the name of the student's own. So where that
// is a zip, ours must be one too.
std::string canvas_address(const std::string& whole, const std::string& own_name) {
  return whole.substr(0, whole.size() - own_name.size()) +
         (extension_of(own_name) == "zip" ? "feedback.zip" : "feedback.txt");
}

// NAME[_LATE]_USER_FILEID_FILE, where NAME and FILE may themselves hold '_' and digits.
std::optional<Claim> canvas(const File& file, const std::set<std::string>& known_ids) {
  if (file.is_folder || contains(file.path, "/")) return std::nullopt;
  if (const Match hidden = match(R"((LATE_)?(anon_[A-Za-z0-9]+)_\d+_(.+))", file.path)) {
    return Claim{.id = hidden[2],
                 .path = hidden[3],
                 .labelled_late = !hidden[1].empty(),
                 .return_address = canvas_address(file.path, hidden[3])};
  }
  const std::vector<std::string> parts = split(file.path, '_');
  const std::optional<std::size_t> at = place_of_canvas_id(parts, known_ids);
  if (!at) return std::nullopt;
  const auto user = parts.begin() + std::ptrdiff_t(*at);
  const bool late = user[-1] == "LATE" || (*at > 1 && user[-1] == "late");
  const std::string before_path = join({parts.begin(), user + (is_number(user[1]) ? 2 : 1)}, "_");
  const std::string path = file.path.substr(before_path.size() + 1);
  return Claim{.id = *user,
               .name = join({parts.begin(), user - (late ? 1 : 0)}, "_"),
               .path = path,
               .labelled_late = late,
               .return_address = is_number(user[1]) ? canvas_address(file.path, path) : ""};
}

std::optional<Claim> moodle(const File& file) {
  const Match parts = match(R"(([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+_?/?(.*))", file.path);
  if (!parts) return std::nullopt;
  if (parts[2].empty()) return Claim{.id = parts[1], .name = parts[1], .path = parts[3]};
  // Every release takes this flat form. It goes by the number, which must follow the first '_', and
  // skips a name that starts with '.' or '~'.
  std::string name = replace_all(parts[1], "_", " ");
  name.erase(0, name.find_first_not_of(".~"));
  return Claim{.id = parts[2],
               .name = parts[1],
               .path = parts[3],
               .return_address = name + '_' + parts[2] + "_assignsubmission_file_feedback.txt"};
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
  const auto claim = [&](const Match& parts, const std::string& path) {
    const std::size_t end_of_date = file.path.find(parts[3]) + parts[3].size();
    return Claim{.id = parts[1],
                 .name = parts[2],
                 .path = path,
                 .submitted = parse_moment(parts[3]),
                 .return_address = file.path.substr(0, end_of_date) + "/feedback.txt"};
  };
  // Some sites part the fields with bare hyphens, and keep only the extension of the file's name.
  const Match english = match(
      R"((\d+)-\d+ - ([^/]+?) ?- ?((?:[A-Za-z]{3,9}\.? \d\d?|\d\d? [A-Za-z]{3,9}\.?),? 20\d\d,? )"
      R"(\d\d?[:_]?\d\d(?:[^/\w.]{0,3}[AaPp][Mm])?)(?:(?:/| ?- ?|_)(.*)|((?: ?\(\d+\))?\..+))?)",
      file.path);
  if (english) return claim(english, english[5].empty() ? english[4] : "submission" + english[5]);
  const Match parts =
      match(R"((\d+)-\d+ - ([^/]+?) - ((?:(?! - )[^/])*20\d\d(?:(?! - )[^/])*)(?:(?:/| - )(.*))?)",
            file.path);
  if (!parts) return std::nullopt;
  const bool is_nameless = parts[4].empty() && !file.is_folder;
  return claim(parts, is_nameless ? "submission." + extension_of(file.path) : parts[4]);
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
