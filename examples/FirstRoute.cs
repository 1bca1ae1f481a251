// A route round a wall and a swamp, from C#.
using System;

static class FirstRoute
{
    static void Main()
    {
        var grid = new Waygrid.Grid(3, 5);  // Rows and columns, all floor.
        grid[0, 2] = Waygrid.Terrain.Wall;
        grid.SetCost(1, 2, 9);

        var query = new Waygrid.Query().From(0, 0).To(0, 3).Set("diagonals", "clear");
        var solver = new Waygrid.Solver();  // Keep it, so that it keeps its buffers.
        Waygrid.Route route = solver.Route(grid, query);  // Null if there is none.
        Console.WriteLine($"{route.Letters} costs {route.Cost:F2}");
        foreach (Waygrid.Cell cell in route.Waypoints(grid, query)) Console.WriteLine(cell);

        var next = new int[grid.Rows * grid.Cols];  // A flow field, for a crowd.
        solver.Field(grid, query, "next", next);
        Console.WriteLine($"From the start, go {next[0]} on the keypad");
    }
}
