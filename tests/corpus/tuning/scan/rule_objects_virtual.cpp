#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Position {
    int row;
    int column;
};

class IAttackRule {
public:
    virtual ~IAttackRule() = default;
    virtual bool Conflicts(const Position& a, const Position& b) const = 0;
};

class ColumnRule final : public IAttackRule {
public:
    bool Conflicts(const Position& a, const Position& b) const override { return a.column == b.column; }
};

class DiagonalRule final : public IAttackRule {
public:
    bool Conflicts(const Position& a, const Position& b) const override {
        return std::abs(a.row - b.row) == std::abs(a.column - b.column);
    }
};

class NQueensSolver {
public:
    NQueensSolver();
    std::vector<std::vector<std::string>> solveNQueens(int n);

private:
    bool IsLegal(const Position& candidate) const;
    void Explore(int row);
    void Record();

    int m_size = 0;
    std::vector<std::unique_ptr<IAttackRule>> m_rules;
    std::vector<Position> m_queens;
    std::vector<std::vector<std::string>> m_results;
};

NQueensSolver::NQueensSolver() {
    m_rules.push_back(std::make_unique<ColumnRule>());
    m_rules.push_back(std::make_unique<DiagonalRule>());
}

std::vector<std::vector<std::string>> NQueensSolver::solveNQueens(int n) {
    if (n < 0) throw std::invalid_argument("Board size must not be negative");
    m_size = n;
    m_results.clear();
    Explore(0);
    return m_results;
}

bool NQueensSolver::IsLegal(const Position& candidate) const {
    for (const auto& rule : m_rules)
        for (const auto& queen : m_queens)
            if (rule->Conflicts(queen, candidate)) return false;
    return true;
}

void NQueensSolver::Explore(int row) {
    if (row == m_size) return Record();
    for (Position p{row, 0}; p.column < m_size; ++p.column) {
        if (!IsLegal(p)) continue;
        m_queens.push_back(p);
        Explore(row + 1);
        m_queens.pop_back();
    }
}

void NQueensSolver::Record() {
    std::vector<std::string> rows(m_size, std::string(m_size, '.'));
    for (const auto& queen : m_queens) rows.at(queen.row).at(queen.column) = 'Q';
    m_results.push_back(std::move(rows));
}
