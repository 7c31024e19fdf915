static int walk(unsigned end, unsigned down, unsigned left, unsigned right)
{
	unsigned bit, taken = down | left | right;
	int found = 0;

	if (down == end - 1)
		return 1;
	for (bit = 1; bit != end; bit <<= 1)
		if (!(taken & bit))
			found += walk(end, down | bit, (left | bit) << 1, (right | bit) >> 1);
	return found;
}

int totalNQueens(int n)
{
	return walk(1u << n, 0, 0, 0);
}
