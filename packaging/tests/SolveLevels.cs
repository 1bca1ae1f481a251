// A user's C# program, which answers compare.py.
using System;
using System.Collections.Generic;
using System.Linq;

static class SolveLevels
{
    static readonly Queue<string> Words = new Queue<string>(
        Console.In.ReadToEnd().Split(new char[0], StringSplitOptions.RemoveEmptyEntries));

    static int Number() => int.Parse(Words.Dequeue());

    static void Read(Waygrid.Grid grid, Waygrid.Query query)
    {
        for (int cell = 0; cell < grid.Rows * grid.Cols; ++cell)
        {
            int row = cell / grid.Cols, col = cell % grid.Cols;
            grid[row, col] = (Waygrid.Terrain)Number();
            grid.SetCost(row, col, Number());
            int kind = Number(), letter = Number();
            if (kind != 0) grid.SetPuzzle(row, col, (Waygrid.Puzzle)kind, (char)letter);
        }
        for (int left = Number(); left > 0; --left) query.Set(Words.Dequeue(), Words.Dequeue());
        for (int left = Number(); left > 0; --left)
        {
            query.SetCells(Words.Dequeue(), Enumerable.Range(0, Number())
                .Select(_ => new Waygrid.Cell(Number(), Number())).ToArray());
        }
    }

    static string Answer(Waygrid.Solver solver, Waygrid.Grid grid, Waygrid.Query query)
    {
        try
        {
            Waygrid.Route route = solver.Route(grid, query);
            return route == null ? "none" : FormattableString.Invariant(
                $"{route.Cost:G17} {route.Start.Row} {route.Start.Col} {route.Letters}");
        }
        catch (Waygrid.Error error) when (error.Status == Waygrid.Status.Unsupported)
        {
            return "refused";
        }
    }

    static void Main()
    {
        var solver = new Waygrid.Solver();
        while (Words.Count != 0)
        {
            using (var grid = new Waygrid.Grid(Number(), Number()))
            using (var query = new Waygrid.Query())
            {
                Read(grid, query);
                Console.WriteLine(Answer(solver, grid, query));
            }
        }
    }
}
