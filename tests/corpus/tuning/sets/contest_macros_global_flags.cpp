#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define pb push_back
#define fastio ios::sync_with_stdio(false); cin.tie(nullptr)
typedef long long ll;
typedef vector<string> vs;
const int N = 40;
int m;
char g[N][N];
bool col[N], dg[N], udg[N];
vector<vs> ans;

void dfs(int u) {
    if (u == m) { vs t; rep(i, 0, m) t.pb(g[i]); ans.pb(t); return; }
    rep(i, 0, m) if (!col[i] && !dg[u + i] && !udg[m - u + i]) {
        g[u][i] = 'Q'; col[i] = dg[u + i] = udg[m - u + i] = 1;
        dfs(u + 1);
        g[u][i] = '.'; col[i] = dg[u + i] = udg[m - u + i] = 0;
    }
}

vector<vs> solveNQueens(int n) {
    m = n; ans.clear(); memset(g, 0, sizeof g);
    rep(i, 0, n) rep(j, 0, n) g[i][j] = '.';
    dfs(0);
    return ans;
}

signed main() {
    fastio;
    int n = 0; cin >> n;
    for (auto &b : solveNQueens(n)) { for (auto &s : b) cout << s << '\n'; cout << '\n'; }
}
