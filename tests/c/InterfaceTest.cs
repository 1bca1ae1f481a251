// What the C# class adds to the C interface: marshalling, buffers, exceptions and lifetimes.
using System;
using System.Linq;
using System.Runtime.CompilerServices;
using static Waygrid;

static class InterfaceTest
{
    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"line {line} does not hold");
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); } catch (T thrown) { return thrown; }
        throw new Exception($"no {typeof(T)} was thrown");
    }

    static void ReusedBuffers()
    {
        var grid = new Grid(2, 300);
        var query = new Query();
        var solver = new Solver();
        var route = new Route();
        Cell[] cells = null;
        var avoid = new[] { new Cell(0, 1), new Cell(1, 1) };
        var field = new int[600];
        Action<int> frame = col =>
        {
            query.From(0, 0).To(0, col).Set("limit", 1000 + col).SetCells("avoid", avoid, 1);
            Expect(solver.Route(grid, query, route) && route.Moves == col + 2 && route[0] == 'D');
            Expect(route.Waypoints(grid, query, ref cells) == col + 3 && cells[col + 2] == route.End);
            Expect(route.Turns(grid, query, ref cells) >= 4 && cells[1] == new Cell(1, 0));
            solver.Field(grid, query.Set("partial", false), "goal", field);
        };
        frame(299);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int col = 299; col >= 2; --col) frame(col);
        Expect(GC.GetAllocatedBytesForCurrentThread() == before);

        Expect(route.Letters == "DRRU");
        Route own = solver.Route(grid, query);
        frame(3);
        Expect(solver.Route(grid, query).Letters == route.Letters && own.Letters == "DRRU");
        Expect(!solver.Route(grid, query.SetCells("avoid", avoid), route) && route.Moves == 5);
        Thrown<IndexOutOfRangeException>(() => Console.Write(route[5]));
        Thrown<ArgumentOutOfRangeException>(() => query.SetCells("avoid", avoid, 3));
        foreach (long wait in new[] { -1, -120, long.MinValue })
        {
            Expect(Thrown<Error>(() => query.Set("wait", wait)).Message.Contains($"'{wait}'"));
        }
    }

    static void Questions()
    {
        var grid = new Grid(2, 3) { [0, 1] = Terrain.Wall };
        var query = new Query().From(0, 0).To(0, 2);
        var solver = new Solver();
        var start = new Cell(0, 0);
        Replay replay = solver.Check(grid, query, "DRU");
        Expect(!replay.Wins && replay.FailedAt == 3 && replay.Cost == 2 && replay.Why.Contains("wall"));
        Expect(solver.Check(grid, query, "DRRU").Wins);
        Expect(solver.Hint(grid, query, start, "D") == "RRU");
        Expect(solver.Hint(grid, query, start, "R") == null);
        Expect(solver.Hint(new Grid(1, 2003), query, new Cell(0, 2002), "") == new string('L', 2000));
        Expect(solver.Visible(grid, query, start, new Cell(1, 0)));
        Expect(!solver.Visible(grid, query, start, new Cell(1, 1)));

        Cell[] corners = null;
        Reached[] reached = null;
        Chokepoint[] chokepoints = null;
        Expect(solver.Smooth(grid, query, solver.Route(grid, query), ref corners) == 4);
        Expect(corners[2] == new Cell(1, 2));
        Expect(solver.Reachable(grid, query, ref reached) == 5);
        Expect(reached[4].Cost == 4 && reached[4].Cell == new Cell(0, 2) && reached[4].LastMove == 'U');
        Expect(solver.Chokepoints(grid, query, ref chokepoints) == 3);
        Expect(chokepoints[2].Cell == new Cell(1, 2) && chokepoints[2].Start == -1);

        Report report = solver.Report(grid, query.Set("breaks", 1), out var budgets, out var stuck);
        Expect(report.Cost == 2 && report.Unique && report.Why == "" && stuck.Length == 0);
        Expect(budgets.Length == 2 && budgets[1].Breaks == 1 && budgets[1].Cost == 2);
        query.Reset("breaks").Set("treat", "pit=wall; wall=floor cost 2");
        Expect(solver.Cost(grid, query) == 3);
        Expect(Thrown<Error>(() => query.Set("treat", "lava=wall")).Message.Contains("lava"));
    }

    static void RoutesOutlastEdits()
    {
        var grid = new Grid(3, 4);
        var query = new Query().From(0, 0).To(2, 3).Set("move", "slide");
        var solver = new Solver();
        grid[2, 0] = Terrain.Wall;
        grid[1, 3] = Terrain.Rough;
        grid[0, 1] = Terrain.Wall;
        Route slid = solver.Route(grid, query);
        query.Reset("move");
        grid.SetPuzzle(1, 0, Puzzle.Portal, 'p');
        grid.SetPuzzle(2, 2, Puzzle.Portal, 'p');
        var ported = new Route();
        Expect(solver.Route(grid, query, ported));
        Route left = solver.Route(grid, query.From(1, 1).Set("to", "edge"));
        grid.LoadTerrain(Enumerable.Repeat(Terrain.Bedrock, 12).ToArray());
        Expect(string.Concat(slid.Waypoints(grid, query)) == "(0, 0)(1, 0)(1, 3)(2, 3)");
        Expect(string.Concat(ported.Waypoints(grid, query)) == "(0, 0)(2, 2)(2, 3)");
        Expect(string.Concat(ported.Turns(grid, query)) == "(0, 0)(1, 0)(2, 2)(2, 3)");
        Expect(left.Moves == 2 && left.Waypoints(grid, query).SequenceEqual(new[] { left.Start, left.End }));
    }

    static void Interrupts()
    {
        var grid = new Grid(200, 200);
        var query = new Query().From(0, 0);
        var solver = new Solver();
        Reached[] cells = null;
        solver.SetInterrupt(() => throw new TimeoutException());
        Thrown<TimeoutException>(() => solver.Reachable(grid, query, ref cells));
        solver.SetInterrupt(() => true);
        GC.Collect();
        Expect(Thrown<Error>(() => solver.Reachable(grid, query, ref cells)).Status ==
               Status.Interrupted);
        solver.SetInterrupt(null);
        Expect(solver.Reachable(grid, query, ref cells) == 40000);
    }

    static void Main()
    {
        ReusedBuffers();
        Questions();
        RoutesOutlastEdits();
        Interrupts();
        var grid = new Grid(2, 3) { [0, 1] = Terrain.Wall };
        var query = new Query().From(0, 0).To(0, 2);
        var solver = new Solver();
        Route route = solver.Route(grid, query);
        Expect(route.Letters == "DRRU" && route.Moves == 4 && route.Cost == 4 && route.Solved);
        Expect(route.Start == new Cell(0, 0) && route.End == new Cell(0, 2));
        Expect(string.Concat(route.Turns(grid, query)) == "(0, 0)(1, 0)(1, 2)(0, 2)");
        Expect(route.Waypoints(grid, query)[2] == new Cell(1, 1));
        Expect(Waygrid.Version.Split('.').Length == 3);

        var whole = new int[6];
        solver.Field(grid, query, "goal", whole);
        Expect(whole.SequenceEqual(new[] { 4, -1, 0, 3, 2, 1 }));
        var real = new double[6];
        solver.Field(grid, query, "start", real);
        real[2] = -10;
        solver.Relax(grid, query, real);
        Expect(real[0] == -6 && double.IsNaN(real[1]));

        grid.LoadCosts(new ushort[] { 1, 1, 1, 2, 3, 65535 });
        grid.SetCost(0, 2, 5);
        Expect(grid.GetCost(1, 2) == 65535 && solver.Cost(grid, query) == 65545);
        Expect(solver.Cost(grid, query.Set("limit", 9)) == null);
        Expect(solver.Route(grid, query) == null);
        Expect(!solver.Route(grid, query.Set("partial", true)).Solved);
        Expect(solver.Route(grid, query.Reset("limit")).Solved);

        // A portal has more turns than moves, so the first buffer for them is short.
        grid.LoadTerrain(new[] { Terrain.Floor, Terrain.Floor, Terrain.Floor,
                                 Terrain.Pit, Terrain.Rough, Terrain.Floor });
        grid.SetPuzzle(0, 1, Puzzle.Portal, 'p');
        grid.SetPuzzle(1, 2, Puzzle.Portal, 'p');
        Expect(grid[1, 0] == Terrain.Pit);
        Expect(grid.GetPuzzle(1, 2, out char letter) == Puzzle.Portal && letter == 'p');
        Expect(solver.Route(grid, query).Turns(grid, query).Length == 4);

        var corridor = new Grid(1, 10000);
        Expect(solver.Route(corridor, query.To(0, 9999)).Letters == new string('R', 9999));

        Error error = Thrown<Error>(() => query.Set("größe", 1));
        Expect(error.Status == Status.BadInput && error.Message.Contains("'größe'"));
        Expect(Thrown<Error>(() => solver.Field(corridor, query, "goal", whole)).Status ==
               Status.ShortBuffer);
        Expect(Thrown<Error>(() => grid.LoadCosts(null)).Status == Status.NullArgument);
        Thrown<Error>(() => new Grid(0, 0));
        Thrown<ArgumentNullException>(() => solver.Cost(null, query));
        grid.Dispose();
        grid.Dispose();
        Thrown<ObjectDisposedException>(() => solver.Cost(grid, query));
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}
