struct Solution{int totalNQueens(int n,int c=0,int l=0,int r=0){int m=(1<<n)-1,s=c==m,b;for(m&=~(c|l|r);m;m^=b)b=m&-m,s+=totalNQueens(n,c|b,(l|b)*2,(r|b)/2);return s;}};
