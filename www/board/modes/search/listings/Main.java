// The fewest knight hops, for each case of R C GR GC LR LC on standard input.
import java.util.*;

public class Main {
  static final int[][] HOPS = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};
  static int rows, cols;

  // Squares are numbered from 0, row after row.
  static int square(int row, int col) { return (row - 1) * cols + col - 1; }

  static List<Integer> hopsFrom(int from) {
    List<Integer> squares = new ArrayList<>();
    for (int[] hop : HOPS) {
      int row = from / cols + 1 + hop[0], col = from % cols + 1 + hop[1];
      if (1 <= row && row <= rows && 1 <= col && col <= cols) squares.add(square(row, col));
    }
    return squares;
  }

  // A square is marked by having a distance. The parents lead back along the path.
  static int search(int start, int goal) {
    int[] dist = new int[rows * cols];
    int[] parent = new int[rows * cols];
    Arrays.fill(dist, -1);
    dist[start] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(start);
    while (!queue.isEmpty()) {
      int here = queue.remove();
      if (here == goal) return dist[here];
      for (int to : hopsFrom(here)) {
        if (dist[to] >= 0) continue;
        parent[to] = here;
        dist[to] = dist[here] + 1;
        queue.add(to);
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    StringBuilder out = new StringBuilder();
    while (in.hasNextInt()) {
      rows = in.nextInt();
      cols = in.nextInt();
      int hops = search(square(in.nextInt(), in.nextInt()), square(in.nextInt(), in.nextInt()));
      out.append(hops < 0 ? "impossible" : hops).append("\n");
    }
    System.out.print(out);
  }
}
