#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);++i)
#define all(v) v.begin(),v.end()

vector<vector<string>> solveNQueens(int n){
  vector<int> p(n);
  iota(all(p),0);
  vector<vector<string>> ans;
  do{ // 順列全探索
    bool ok=true;
    for(int i=0;i<n&&ok;++i) rep(j,i) if(abs(p[i]-p[j])==i-j) ok=false;
    if(!ok) continue;
    vector<string> s(n,string(n,'.'));
    rep(i,n) s[i][p[i]]='Q';
    ans.push_back(s);
  }while(next_permutation(all(p)));
  return ans;
}
