// Data Structures lab 3: N-Queens with our own stack
#include <string>
#include <vector>

struct Node {
    int row, col;
    Node* below;
};

class Stack {
public:
    Node* top = nullptr;
    int size = 0;
    void push(int r, int c) { top = new Node{r, c, top}; size++; }
    int pop() {
        Node* old = top;
        int c = old->col;
        top = old->below;
        delete old;
        size--;
        return c;
    }
};

std::vector<std::vector<std::string>> solveNQueens(int n) {
    std::vector<std::vector<std::string>> found;
    Stack s;
    int col = 0;
    while (s.size > 0 || col < n) {
        if (col == n) {
            col = s.pop() + 1;
            continue;
        }
        Node* p = s.top;
        while (p && p->col != col && p->row + p->col != s.size + col && p->row - p->col != s.size - col)
            p = p->below;
        if (p) {
            col++;
            continue;
        }
        s.push(s.size, col);
        col = 0;
        if (s.size == n) {
            std::vector<std::string> b(n, std::string(n, '.'));
            for (p = s.top; p; p = p->below) b[p->row][p->col] = 'Q';
            found.push_back(b);
            col = s.pop() + 1;
        }
    }
    return found;
}
