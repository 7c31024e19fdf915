#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace chess {
class IPiece {
public:
    virtual ~IPiece() = default;
    virtual bool Threatens(int rank, int file) const = 0;
    virtual void Draw(std::vector<std::string>& canvas) const = 0;
};

class Queen final : public IPiece {
public:
    Queen(int rank, int file) : m_rank(rank), m_file(file) {}
    bool Threatens(int rank, int file) const override {
        const int dr = rank - m_rank, df = file - m_file;
        return dr == 0 || df == 0 || dr * dr == df * df;
    }
    void Draw(std::vector<std::string>& canvas) const override { canvas.at(m_rank).at(m_file) = 'Q'; }
private:
    int m_rank, m_file;
};

class Board {
public:
    explicit Board(int size) : m_size(size) {
        if (size < 1) throw std::invalid_argument("size must be positive");
    }
    int GetSize() const noexcept { return m_size; }
    int GetPieceCount() const noexcept { return static_cast<int>(m_pieces.size()); }
    bool IsThreatened(int rank, int file) const {
        for (const auto& piece : m_pieces)
            if (piece->Threatens(rank, file)) return true;
        return false;
    }
    void Add(std::unique_ptr<IPiece> piece) { m_pieces.push_back(std::move(piece)); }
    void Undo() { m_pieces.pop_back(); }
    std::vector<std::string> Render() const {
        std::vector<std::string> canvas(m_size, std::string(m_size, '.'));
        for (const auto& piece : m_pieces) piece->Draw(canvas);
        return canvas;
    }
private:
    int m_size;
    std::vector<std::unique_ptr<IPiece>> m_pieces;
};
}  // namespace chess

class Solution {
public:
    std::vector<std::vector<std::string>> solveNQueens(int n) {
        chess::Board board(n);
        Explore(board);
        return m_results;
    }
private:
    void Explore(chess::Board& board) {
        const int rank = board.GetPieceCount();
        if (rank == board.GetSize()) { m_results.push_back(board.Render()); return; }
        for (int file = 0; file < board.GetSize(); ++file) {
            if (board.IsThreatened(rank, file)) continue;
            board.Add(std::make_unique<chess::Queen>(rank, file));
            Explore(board);
            board.Undo();
        }
    }
    std::vector<std::vector<std::string>> m_results;
};
