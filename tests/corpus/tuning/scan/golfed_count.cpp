int q[20];int f(int n,int r){int s=r==n;for(int c=0;r<n&&c<n;c++){int k=1;for(int i=0;i<r;i++)k&=q[i]!=c&&q[i]-c!=r-i&&c-q[i]!=r-i;if(k)q[r]=c,s+=f(n,r+1);}return s;}
int totalNQueens(int n){return f(n,0);}
