#define V vector
class Solution{public:V<V<string>>o;V<string>b;
void f(int n,int c,int l,int r){int y=__builtin_popcount(c);if(y==n)o.push_back(b);for(int m=~(c|l|r)&~(-1u<<n),p,x;m;m-=p)p=m&-m,x=__builtin_popcount(p-1),b[y][x]=81,f(n,c|p,(l|p)*2,(r|p)/2),b[y][x]=46;}
V<V<string>>solveNQueens(int n){b.assign(n,string(n,46));f(n,0,0,0);return o;}};
