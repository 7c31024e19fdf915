#include <array>
#include <cstddef>
#include <string>
#include <vector>

class QueensSolver {
 public:
  using Board = std::vector<std::string>;

  std::vector<Board> solveNQueens(int n) {
    size_ = static_cast<std::size_t>(n);
    board_.assign(size_, std::string(size_, kEmpty));
    Descend(0);
    return std::move(solutions_);
  }

 private:
  static constexpr char kEmpty = '.', kQueen = 'Q';

  template <typename T>
  class ScopedValue {
   public:
    ScopedValue(T& ref, T value) : ref_(ref), old_(ref) { ref_ = value; }
    ScopedValue(const ScopedValue&) = delete;
    ~ScopedValue() { ref_ = old_; }
   private:
    T& ref_;
    T old_;
  };

  void Descend(std::size_t rank) {
    if (rank == size_) {
      solutions_.push_back(board_);
      return;
    }
    for (std::size_t file = 0; file < size_; ++file) {
      bool& a = files_[file];
      bool& b = rising_[rank + file];
      bool& c = falling_[size_ + rank - file];
      if (a || b || c) continue;
      const ScopedValue<bool> g1(a, true), g2(b, true), g3(c, true);
      const ScopedValue<char> g4(board_[rank][file], kQueen);
      Descend(rank + 1);
    }
  }

  std::size_t size_{};
  std::array<bool, 64> files_{}, rising_{}, falling_{};
  Board board_;
  std::vector<Board> solutions_;
};
