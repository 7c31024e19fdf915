#include "system/keyboard.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "text/text.hpp"

namespace kata {
namespace {

constexpr char kEndOfInput = 0x04;  // Ctrl-D.
constexpr char kSuspend = 0x1a;     // Ctrl-Z.
constexpr char kQuit = 0x1c;        // Ctrl-backslash.

// The letters in other keys' escape sequences must not act as commands.
std::string without_escape_sequences(std::string bytes) {
  for (const char* up : {"\x1b[A", "\x1bOA"}) bytes = replace_all(std::move(bytes), up, "k");
  for (const char* down : {"\x1b[B", "\x1bOB"}) bytes = replace_all(std::move(bytes), down, "j");
  const std::size_t escape = bytes.find('\x1b');
  return escape == std::string::npos ? bytes : bytes.substr(0, escape);
}

}  // namespace

Keyboard::Keyboard() {
  if (termios settings{}; tcgetattr(STDIN_FILENO, &settings) == 0)
    original_ = std::make_unique<termios>(settings);
  take_terminal();
}

Keyboard::~Keyboard() { restore_terminal(); }

int Keyboard::descriptor() const { return ended_ ? -1 : STDIN_FILENO; }

std::string Keyboard::keys() {
  std::array<char, 256> buffer{};
  const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count <= 0) {
    ended_ = true;
    return original_ ? "q" : "";  // The terminal has gone; without one, only saves matter.
  }
  std::string keys = without_escape_sequences({buffer.data(), static_cast<std::size_t>(count)});
  for (char& key : keys) {
    if (key == kEndOfInput || key == kQuit) key = 'q';
    if (key == kSuspend && original_) {
      restore_terminal();
      kill(0, SIGTSTP);
      take_terminal();
      key = kRedraw;
    }
  }
  return keys;
}

void Keyboard::take_terminal() const {
  if (!original_) return;
  termios settings = *original_;
  settings.c_lflag &= ~(ICANON | ECHO);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  // As signals, these two would leave the terminal in our mode.
  settings.c_cc[VSUSP] = settings.c_cc[VQUIT] = _POSIX_VDISABLE;
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

void Keyboard::restore_terminal() const {
  if (original_) tcsetattr(STDIN_FILENO, TCSANOW, original_.get());
}

void discard_typed_input() { tcflush(STDIN_FILENO, TCIFLUSH); }

}  // namespace kata
