#include <iostream>
#include <vector>
using namespace std;
const int N = 20;
int n;
char g[N][N];
bool col[N], dg[N], udg[N];
vector<vector<string>> ans;

void dfs(int u)
{
    if (u == n)
    {
        vector<string> t;
        for (int i = 0; i < n; i ++ ) t.push_back(string(g[i], g[i] + n));
        ans.push_back(t);
        return;
    }
    for (int i = 0; i < n; i ++ )
        if (!col[i] && !dg[u + i] && !udg[n - u + i])
        {
            g[u][i] = 'Q';
            col[i] = dg[u + i] = udg[n - u + i] = true;
            dfs(u + 1);
            col[i] = dg[u + i] = udg[n - u + i] = false;
            g[u][i] = '.';
        }
}

vector<vector<string>> solveNQueens(int _n)
{
    n = _n;
    ans.clear();
    for (int i = 0; i < n; i ++ )
        for (int j = 0; j < n; j ++ )
            g[i][j] = '.';
    dfs(0);
    return ans;
}
