#include "submissions/online_text.hpp"

#include <libxml/HTMLparser.h>

#include <memory>

#include "submissions/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string_view as_text(const xmlChar* characters) {
  return characters == nullptr ? "" : reinterpret_cast<const char*>(characters);
}

void end_line(std::string& text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
}

// The parser refuses elements nested more than 256 deep, which bounds the recursion.
void append_text(const xmlNode* first, bool is_preformatted, std::string& text) {
  for (const xmlNode* node = first; node != nullptr; node = node->next) {
    const std::string_view name = as_text(node->name);
    if (node->type == XML_TEXT_NODE) {
      // Editors put line breaks of their own between their tags.
      const std::string_view content = as_text(node->content);
      const bool is_layout = !is_preformatted && trim(content).empty() && contains(content, "\n");
      const bool follows_a_break =
          !is_preformatted && text.ends_with('\n') && content.starts_with('\n');
      if (!is_layout) text += content.substr(follows_a_break ? 1 : 0);
    } else if (name == "br") {
      text += '\n';
    } else if (node->type == XML_ELEMENT_NODE && !is_one_of(name, "head script style h1")) {
      const bool is_a_block = is_one_of(name, "p div pre li tr blockquote h2 h3 h4 h5 h6");
      if (is_a_block) end_line(text);
      append_text(node->children, is_preformatted || name == "pre", text);
      if (is_a_block) end_line(text);
    }
  }
}

bool is_a_text_box(Platform platform, const File& file) {
  if (platform == Platform::canvas) return file.path == "text.html";
  return platform == Platform::moodle && contains(file.origin, "_assignsubmission_onlinetext") &&
         extension_of(file.path) == "html";
}

}  // namespace

std::string text_of_page(std::string_view html) {
  const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
      htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                     HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING),
      xmlFreeDoc);
  std::string text;
  if (page) append_text(page->children, false, text);
  return replace_all(text, "\u00A0", " ");
}

void take_code_from_page(Platform platform, File& file, const fs::path& stored) {
  if (!is_a_text_box(platform, file)) return;
  const std::string text = text_of_page(source_of(file));
  // Otherwise it is a word to the instructor, beside the real submission.
  if (!contains(text, "{") || !contains(text, ";")) return;
  write_file(stored, text);
  file.stored = stored;
  file.size = text.size();
  file.path = stem_of(file.path) + ".cpp";
}

}  // namespace kata
