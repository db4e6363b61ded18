// The fewest knight hops, for each case of R C GR GC LR LC on standard input.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int HOPS[8][2] = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
int rows, cols;

// Squares are numbered from 0, row after row.
int square(int row, int col) { return (row - 1) * cols + col - 1; }

vector<int> hopsFrom(int from) {
  vector<int> squares;
  for (auto hop : HOPS) {
    int row = from / cols + 1 + hop[0], col = from % cols + 1 + hop[1];
    if (1 <= row && row <= rows && 1 <= col && col <= cols) squares.push_back(square(row, col));
  }
  return squares;
}

// A square is marked by having a distance. The parents lead back along the path.
int search(int start, int goal) {
  vector<int> dist(rows * cols, -1);
  vector<int> parent(rows * cols);
  dist[start] = 0;
  queue<int> waiting;
  waiting.push(start);
  while (!waiting.empty()) {
    int here = waiting.front();
    waiting.pop();
    if (here == goal) return dist[here];
    for (int to : hopsFrom(here)) {
      if (dist[to] >= 0) continue;
      parent[to] = here;
      dist[to] = dist[here] + 1;
      waiting.push(to);
    }
  }
  return -1;
}

int main() {
  int row, col, goalRow, goalCol;
  while (cin >> rows >> cols >> row >> col >> goalRow >> goalCol) {
    int hops = search(square(row, col), square(goalRow, goalCol));
    if (hops < 0) cout << "impossible\n";
    else cout << hops << "\n";
  }
}
