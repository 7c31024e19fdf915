#include<bits/stdc++.h>
using namespace std;
int vis[3][50],a[15],tot;//0列 1,2对角线
int rec[3000][15];
void dfs(int step,int n)
{
	if(step>n){tot++;memcpy(rec[tot],a,sizeof a);return;}
	for(int i=1;i<=n;i++)
	{
		if((!vis[0][i])&&(!vis[1][step+i])&&(!vis[2][step-i+n]))
		{
			a[step]=i;
			vis[0][i]++;vis[1][step+i]++;vis[2][step-i+n]++;
			dfs(step+1,n);
			vis[0][i]--;vis[1][step+i]--;vis[2][step-i+n]--;//回溯
		}
	}
}
vector<vector<string> > solveNQueens(int n)
{
	tot=0;
	dfs(1,n);
	vector<vector<string> > v(tot,vector<string>(n,string(n,'.')));
	for(int k=1;k<=tot;k++)for(int i=1;i<=n;i++)v[k-1][i-1][rec[k][i]-1]='Q';
	return v;
}
