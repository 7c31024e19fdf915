// Single keys, without Enter or echo. The terminal is put back on every way out, and for as long
// as Ctrl-Z suspends us.
#pragma once

#include <memory>
#include <string>

struct termios;

namespace kata {

class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  // To wait on; -1 once input has ended.
  int descriptor() const;

  // What has been pressed, when the descriptor is ready. The up and down arrows arrive as 'k' and
  // 'j', Ctrl-D and Ctrl-\ as 'q', and a return from Ctrl-Z as kRedraw.
  std::string keys();

  static constexpr char kRedraw = '\f';  // Ctrl-L.

 private:
  void take_terminal() const;
  void restore_terminal() const;

  std::unique_ptr<termios> original_;  // None if input is not a terminal.
  bool ended_ = false;
};

// Drops a half-typed line, so that it cannot answer a later question.
void discard_typed_input();

}  // namespace kata
