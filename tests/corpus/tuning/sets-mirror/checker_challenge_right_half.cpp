/*
TASK: checker
LANG: C++
*/
#include <cstring>
#define FOR(i,a,b) for(int i=a;i<=b;i++)
int n_,vis[3][50],tot;
void put(int r,int c,int v){vis[0][c]=vis[1][r+c]=vis[2][r-c+n_]=v;}
void dfs(int cur){
    if(cur>n_){tot++;return;}
    FOR(i,1,n_)if(!(vis[0][i]|vis[1][cur+i]|vis[2][cur-i+n_])){
        put(cur,i,1);dfs(cur+1);put(cur,i,0);
    }
}
int totalNQueens(int n){
    n_=n;memset(vis,0,sizeof(vis));
    int ans=0;
    FOR(i,n/2+1,n){
        tot=0;
        put(1,i,1);dfs(2);put(1,i,0);
        ans+=i+i==n+1?tot:tot+tot;
    }
    return ans;
}
