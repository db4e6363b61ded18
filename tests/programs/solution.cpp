// A right solution. The tests make each faulty one by changing a line or two, as a student would.
#include <cstdio>
#include <cstring>
#include <queue>

struct Entry { int row, col, hops; };

const int DOWN[] = {1, 2, -1, -2, 1, 2, -1, -2}, RIGHT[] = {2, 1, 2, 1, -2, -1, -2, -1};
bool seen[104][104];
std::queue<Entry> queue;

int fewest_hops(int rows, int cols, Entry start, int goal_row, int goal_col) {
    std::memset(seen, 0, sizeof seen);
    queue = {};
    queue.push(start);
    seen[start.row][start.col] = true;
    while (!queue.empty()) {
        Entry at = queue.front();
        queue.pop();
        if (at.row == goal_row && at.col == goal_col) return at.hops;
        for (int hop = 0; hop < 8; hop++) {
            int row = at.row + DOWN[hop], col = at.col + RIGHT[hop];
            if (row < 1 || row > rows || col < 1 || col > cols || seen[row][col]) continue;
            seen[row][col] = true;
            queue.push({row, col, at.hops + 1});
        }
    }
    return -1;
}

int main() {
    int rows, cols, a, b, c, d;
    while (std::scanf("%d %d %d %d %d %d", &rows, &cols, &a, &b, &c, &d) == 6) {
        int hops = fewest_hops(rows, cols, {a, b, 0}, c, d);
        if (hops < 0) std::printf("impossible\n");
        else std::printf("%d\n", hops);
    }
}
