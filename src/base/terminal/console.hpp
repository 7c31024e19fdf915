// Talking with the learner a line at a time, on a terminal or through pipes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "system/process.hpp"

namespace kata {

// Unbuffered, so that a prompt is seen before its answer is awaited.
void show(std::string_view text);

// Sentences, made printable, wrapped to the terminal and ended with a newline.
std::string paragraph(std::string_view sentences, std::string_view margin = "");

// Has a line, or the end of input, arrived within `patience`?
bool input_arrives(Seconds patience);

// The next line, trimmed. Nothing at the end of input.
std::optional<std::string> read_line();

std::optional<std::string> ask(std::string_view prompt);

// Asks until the answer is yes or no. Enter alone gives `usual`; the end of input gives nothing.
std::optional<bool> confirm(std::string_view question, bool usual);

}  // namespace kata
