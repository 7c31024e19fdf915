// Skip one half of row 0. With the queen in the middle of an odd board, skip half of row 1 instead.
static unsigned done_mask;
static int tally;

static void inner(unsigned ld, unsigned col, unsigned rd, unsigned skip_now, unsigned skip_next) {
  if (col == done_mask) {
    ++tally;
    return;
  }
  unsigned poss = ~(ld | rd | col | skip_now) & done_mask;
  while (poss) {
    unsigned bit = poss & -poss;
    poss ^= bit;
    inner((ld | bit) >> 1, col | bit, (rd | bit) << 1, skip_next, 0);
    skip_next = 0;  // only the first bit tried is the middle column
  }
}

int totalNQueens(int n) {
  if (n == 1) return 1;
  done_mask = (1u << n) - 1;
  tally = 0;
  unsigned half = (1u << (n / 2)) - 1;
  inner(0, 0, 0, half, n % 2 ? half : 0);
  return tally << 1;
}
