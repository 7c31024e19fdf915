// Warm-up. The lesson is README.md; grade this file with `./kata check warmup`.
// Each function is graded alone. Rows and columns count from 0, from the top left. In a mask, bit c
// is column c, so a binary literal shows column 0 on the right.

#include <stdexcept>
#include <string>
#include <vector>

// Do queens on these two different squares share a row, a column or a diagonal?
// attacks(0, 1, 2, 3) is true; attacks(0, 1, 1, 3) is false.
bool attacks(int row1, int col1, int row2, int col2) {
  throw std::logic_error("not written yet");  // Replace this line.
}

// Numbers the falling diagonals (\) of an n x n board from 0 to 2n - 2, in any order you like.
// (0, 1) and (2, 3) get the same number; (0, 1) and (1, 0) do not.
int fallingDiagonal(int n, int row, int col) {
  throw std::logic_error("not written yet");  // Replace this line.
}

// The same for the rising diagonals (/).
// (0, 1) and (1, 0) get the same number; (0, 1) and (2, 3) do not.
int risingDiagonal(int n, int row, int col) {
  throw std::logic_error("not written yet");  // Replace this line.
}

// The squares of an n-wide row that none of the three masks attacks. The masks may have stray bits
// at n and above; the result must not. freeSquares(4, 0b0010, 0b10100, 0b0001) is 0b1000.
unsigned freeSquares(int n, unsigned columns, unsigned falling, unsigned rising) {
  throw std::logic_error("not written yet");  // Replace this line.
}

// `falling` holds the squares of this row that are attacked along falling diagonals, and `queen`
// has one bit: the square where a queen now goes. Returns that mask for the next row down.
// nextFalling(0b0001, 0b0100) is 0b1010.
unsigned nextFalling(unsigned falling, unsigned queen) {
  throw std::logic_error("not written yet");  // Replace this line.
}

// The same for the rising diagonals. nextRising(0b0001, 0b0100) is 0b0010.
unsigned nextRising(unsigned rising, unsigned queen) {
  throw std::logic_error("not written yet");  // Replace this line.
}

// The board with left and right swapped. mirror({"Q..", "..Q", ".Q."}) is {"..Q", "Q..", ".Q."}.
std::vector<std::string> mirror(std::vector<std::string> board) {
  throw std::logic_error("not written yet");  // Replace this line.
}
