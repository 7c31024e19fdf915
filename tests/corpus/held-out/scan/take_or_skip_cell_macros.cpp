#include <bits/stdc++.h>
using namespace std;
#define pb push_back
#define ff first
#define ss second
#define sz(x) (int)(x).size()
#define trav(a,x) for(auto&a:x)
typedef pair<int,int> pii;
typedef vector<string> vs;
struct Solution{
    vector<pii> qs; vector<vs> ans; int N;
    void f(int i,int j){
        if(i==N){
            vs g(N,string(N,'.'));
            trav(p,qs) g[p.ff][p.ss]='Q';
            ans.pb(g); return;
        }
        if(j==N) return;
        int bad=0;
        trav(p,qs) bad+=(p.ss==j)+(abs(p.ff-i)==abs(p.ss-j));
        if(!bad){ qs.pb({i,j}); f(i+1,0); qs.pop_back(); } // pick
        f(i,j+1); // not pick
    }
    vector<vs> solveNQueens(int n){ N=n; f(0,0); return ans; }
};
