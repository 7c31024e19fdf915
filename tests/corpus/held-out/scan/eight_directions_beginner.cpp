class Solution {
public:
    int dx[8] = {-1,-1,-1,0,0,1,1,1};
    int dy[8] = {-1,0,1,-1,1,-1,0,1};
    vector<vector<string>> finalAns;
    bool canKeep(vector<vector<char>>& g, int r, int c){
        bool flag = true;
        for(int d=0; d<8; d++){
            int x = r + dx[d], y = c + dy[d];
            while(x>=0 && y>=0 && x<g.size() && y<g.size()){
                if(g[x][y]=='Q'){ flag = false; }
                x += dx[d]; y += dy[d];
            }
            if(flag == false) break;
        }
        if(flag == true) return true;
        else return false;
    }
    void fun(vector<vector<char>>& g, int r, int queens){
        if(queens == 0){
            vector<string> t;
            for(auto v : g){
                string s = "";
                for(auto ch : v) s = s + ch;
                t.push_back(s);
            }
            if(find(finalAns.begin(), finalAns.end(), t) == finalAns.end()) finalAns.push_back(t);
            return;
        }
        if(r >= g.size()) return;
        for(int c=0; c<g.size(); c++){
            if(g[r][c]=='.' && canKeep(g,r,c)==true){
                g[r][c]='Q';
                fun(g,r+1,queens-1);
                g[r][c]='.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        if(n==1) return {{"Q"}};
        if(n==2 || n==3) return {};
        vector<vector<char>> g(n, vector<char>(n,'.'));
        fun(g,0,n);
        return finalAns;
    }
};
