int q[16];int f(int n,int r){int s=r==n;for(int c=0;r<n&&c<n;c++){int b=0;for(int i=r;i--;)b|=q[i]==c|q[i]-c==r-i|c-q[i]==r-i;if(!b)q[r]=c,s+=f(n,r+1);}return s;}
int totalNQueens(int n){return f(n,0);}
