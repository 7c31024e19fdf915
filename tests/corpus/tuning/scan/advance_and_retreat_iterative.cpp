#include <cmath>
#include <string>
#include <vector>
using namespace std;

static bool clash(const vector<int>& q, int k)
{
	for (int i = 0; i < k; i++)
		if (q[i] == q[k] || fabs(q[i] - q[k]) == k - i)
			return true;
	return false;
}

vector<vector<string>> solveNQueens(int n)
{
	vector<vector<string>> res;
	vector<int> q(n, -1);
	int k = 0;
	while (k >= 0)
	{
		q[k]++;
		while (q[k] < n && clash(q, k))
			q[k]++;
		if (q[k] >= n)
			q[k--] = -1;	// 回溯
		else if (k < n - 1)
			k++;
		else
		{
			res.push_back(vector<string>(n, string(n, '.')));
			for (int i = 0; i < n; i++)
				res.back()[i][q[i]] = 'Q';
		}
	}
	return res;
}
