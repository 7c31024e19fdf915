// Streams of bytes to and from files, other processes and the terminal.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kata {

using Seconds = std::chrono::duration<double>;

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

// Throws the failure that errno holds.
[[noreturn]] void throw_errno(const std::string& what);

struct Pipe {
  Pipe();
  Descriptor reader;
  Descriptor writer;
};

// Both ends read and write.
std::pair<Descriptor, Descriptor> connected_sockets();

// One read. False at the end of the stream.
bool append_available(int descriptor, std::string& bytes, std::size_t most = 1 << 16);

// False if the reader has gone or the disk is full.
bool write_all(int descriptor, std::string_view bytes);

// To a socket. What it cannot take at once is lost.
void send_without_waiting(int descriptor, std::string_view bytes);

void never_wait_to_read(int descriptor);

// Which of them can be read or have ended, as soon as one can. It passes over -1.
std::vector<bool> wait_for_input(const std::vector<int>& descriptors, Seconds patience);

bool is_a_terminal(int descriptor);
bool is_a_file(int descriptor);

struct WindowSize {
  std::size_t columns = 0;
  std::size_t rows = 0;
};

std::optional<WindowSize> window_of(int descriptor);

}  // namespace kata
