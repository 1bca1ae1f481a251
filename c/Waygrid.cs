// Waygrid for C#. Put this file in your project, and libwaygrid_c.so or waygrid_c.dll where the
// project finds native libraries. <waygrid/waygrid.h> says more of what each call does.
//
// All is nested in one class, since engines have a Grid and a Terrain of their own.
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

/// <summary>Exact shortest routes on grids that change.</summary>
public static class Waygrid
{
    public enum Status
    {
        Ok, NoRoute, BadInput, Unsupported, PastLimit, NullArgument, ShortBuffer, NoMemory,
        InternalError, Interrupted,
    }

    public enum Terrain : byte { Floor, Wall, Bedrock, Rough, Pit }

    public enum Puzzle { None, Up, Down, Left, Right, Key, Door, Portal }

    public static string Version => Text(waygrid_version());

    /// <summary>What bad input throws. Having no route is not bad input.</summary>
    public sealed class Error : Exception
    {
        internal Error(Status status) : base(Text(waygrid_message())) { Status = status; }

        public Status Status { get; }
    }

    /// <summary>Counted from 0 at the top left, so it is (y, x).</summary>
    public struct Cell : IEquatable<Cell>
    {
        public readonly int Row;
        public readonly int Col;

        public Cell(int row, int col) { Row = row; Col = col; }

        public bool Equals(Cell other) => Row == other.Row && Col == other.Col;
        public override bool Equals(object other) => other is Cell && Equals((Cell)other);
        public override int GetHashCode() => unchecked(Row * 1048583 + Col);
        public override string ToString() => $"({Row}, {Col})";
        public static bool operator ==(Cell one, Cell other) => one.Equals(other);
        public static bool operator !=(Cell one, Cell other) => !one.Equals(other);
    }

    // These are the structs of <waygrid/waygrid.h>, which says what each member means.
#pragma warning disable 649  // The library fills them in.

    public struct Reached
    {
        public readonly double Cost;
        public readonly Cell Cell;
        readonly int lastMove;

        public char LastMove => (char)lastMove;
    }

    public struct Chokepoint
    {
        public readonly Cell Cell;
        public readonly int Start;
    }

    public struct Replay
    {
        public readonly double Cost;
        public readonly long Moves, FailedAt;
        public readonly Cell Start;
        public readonly bool Wins;
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 256)] public readonly string Why;
    }

    public struct Report
    {
        public readonly double Cost;
        public readonly long FewestBreaks, LatestStart, Touched, BudgetCount, StuckCount;
        public readonly Cell Nearest;
        public readonly bool Unique;
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 256)] public readonly string Why;
    }

    public struct Budget
    {
        public readonly long Breaks;
        public readonly double Cost;
    }

    internal struct FoundRoute
    {
        public readonly double Cost;
        public readonly long Moves;
        public readonly Cell Start, End;
        public readonly int Solved;
    }
#pragma warning restore 649

    /// <summary>Native memory. Dispose frees it at once, and the collector does in time.</summary>
    public abstract class Handle : SafeHandle
    {
        readonly Action<IntPtr> destroy;

        internal Handle(Action<IntPtr> free) : base(IntPtr.Zero, true) { destroy = free; }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            destroy(handle);
            return true;
        }
    }

    /// <summary>A map, all floor at first. Threads may share one that none of them changes.</summary>
    public sealed class Grid : Handle
    {
        public Grid(int rows, int cols) : base(waygrid_grid_destroy)
        {
            Require(waygrid_grid_create(rows, cols, out handle));
            Rows = rows;
            Cols = cols;
        }

        public int Rows { get; }
        public int Cols { get; }

        public Terrain this[int row, int col]
        {
            get
            {
                Require(waygrid_grid_terrain(this, row, col, out int terrain));
                return (Terrain)terrain;
            }
            set { Require(waygrid_grid_set_terrain(this, row, col, (int)value)); }
        }

        public int GetCost(int row, int col)
        {
            Require(waygrid_grid_cost(this, row, col, out int cost));
            return cost;
        }

        public void SetCost(int row, int col, int cost) =>
            Require(waygrid_grid_set_cost(this, row, col, cost));

        public Puzzle GetPuzzle(int row, int col, out char letter)
        {
            Require(waygrid_grid_puzzle(this, row, col, out Puzzle kind, out int code));
            letter = (char)code;
            return kind;
        }

        public void SetPuzzle(int row, int col, Puzzle kind, char letter = '\0') =>
            Require(waygrid_grid_set_puzzle(this, row, col, kind, letter));

        /// <summary>Every cell at once, row by row.</summary>
        public void LoadTerrain(Terrain[] terrain) =>  // Mono pins bytes, but would copy enums.
            Require(waygrid_grid_load_terrain(this, (byte[])(object)terrain, Length(terrain)));

        public void LoadCosts(ushort[] costs) =>
            Require(waygrid_grid_load_costs(this, costs, Length(costs)));
    }

    /// <summary>Settings, by the names of the command's flags. Each call replaces a value.</summary>
    public sealed class Query : Handle
    {
        byte[] nameBytes;
        byte[] valueBytes;
        readonly Cell[] oneCell = new Cell[1];

        public Query() : base(waygrid_query_destroy) { Require(waygrid_query_create(out handle)); }

        public Query Set(string name, string value)
        {
            Require(waygrid_query_set(this, Bytes(name, ref nameBytes),
                                      Bytes(value, ref valueBytes)));
            return this;
        }

        public Query Set(string name, long value)
        {
            int length = value < 0 ? 2 : 1;  // ToString would leave garbage.
            for (long rest = value / 10; rest != 0; rest /= 10) ++length;
            byte[] text = Bytes("-", ref valueBytes);
            text[length] = 0;
            do text[--length] = (byte)('0' + Math.Abs(value % 10)); while ((value /= 10) != 0);
            Require(waygrid_query_set(this, Bytes(name, ref nameBytes), text));
            return this;
        }

        public Query Set(string name, bool value) => Set(name, value ? "yes" : "no");

        /// <summary>For "from", "to", "fire" and "avoid".</summary>
        public Query SetCells(string name, params Cell[] cells) =>
            SetCells(name, cells, cells?.Length ?? 0);

        /// <summary>The first so many of them.</summary>
        public Query SetCells(string name, Cell[] cells, int count)
        {
            if ((uint)count > (cells?.Length ?? 0))
                throw new ArgumentOutOfRangeException(nameof(count));
            Require(waygrid_query_set_cells(this, Bytes(name, ref nameBytes),
                                            ref First(cells), (UIntPtr)(uint)count));
            return this;
        }

        public Query From(int row, int col) => SetCell("from", row, col);
        public Query To(int row, int col) => SetCell("to", row, col);

        Query SetCell(string name, int row, int col)
        {
            oneCell[0] = new Cell(row, col);
            return SetCells(name, oneCell, 1);
        }

        /// <summary>Puts back the default.</summary>
        public Query Reset(string name) => Set(name, null);
    }

    /// <summary>A solver can fill one again and again, which leaves no garbage.</summary>
    public sealed class Route
    {
        internal FoundRoute found;
        internal byte[] letters = new byte[64];
        Cell[] legs = Array.Empty<Cell>();
        UIntPtr legCount;
        string text;

        public double Cost => found.Cost;
        public int Moves => (int)found.Moves;
        public Cell Start => found.Start;
        public Cell End => found.End;

        /// <summary>False if a "partial" route only comes as near to a goal as it can.</summary>
        public bool Solved => found.Solved != 0;

        /// <summary>U, D, L or R for each move, or for a diagonal its digit on a keypad.</summary>
        public string Letters => text ?? (text = Encoding.ASCII.GetString(letters, 0, Moves));

        /// <summary>One of those, counted from 0, without making the string.</summary>
        public char this[int move] =>
            (uint)move < Moves ? (char)letters[move] : throw new IndexOutOfRangeException();

        /// <summary>The start, and where each move ends, whatever becomes of the grid.</summary>
        public Cell[] Waypoints(Grid grid, Query query) => Cells(false);

        /// <summary>The start, each turn, both ends of each portal, and the end.</summary>
        public Cell[] Turns(Grid grid, Query query) => Cells(true);

        /// <summary>These fill your array, replace it if it is short, and give the count.</summary>
        public int Waypoints(Grid grid, Query query, ref Cell[] cells) => Cells(false, ref cells);
        public int Turns(Grid grid, Query query, ref Cell[] cells) => Cells(true, ref cells);

        Cell[] Cells(bool onlyTurns)
        {
            var cells = new Cell[Moves + 1];
            Array.Resize(ref cells, Cells(onlyTurns, ref cells));
            return cells;
        }

        int Cells(bool onlyTurns, ref Cell[] cells) =>
            Filled(waygrid_route_cells(ref found, letters, ref First(legs), legCount, onlyTurns,
                ref First(cells), Length(cells), out UIntPtr count), ref cells, count)
                ? (int)count : Cells(onlyTurns, ref cells);

        internal Route Copy()
        {
            var copy = (Route)MemberwiseClone();
            copy.letters = Prefix(letters, Moves + 1);
            copy.legs = Prefix(legs, (int)legCount);
            return copy;
        }

        internal bool Find(Solver solver, Grid grid, Query query)
        {
            Status status = waygrid_solver_route_with_legs(solver, grid, query, out FoundRoute route,
                letters, Length(letters), ref First(legs), Length(legs), out UIntPtr count);
            if (status == Status.ShortBuffer)  // What they hold stays, since the next call may fail.
            {
                if (letters.Length <= route.Moves) Array.Resize(ref letters, Roomy(route.Moves));
                if (legs.Length < (long)count) Array.Resize(ref legs, Roomy((long)count));
                return Find(solver, grid, query);
            }
            if (!Found(status)) return false;
            found = route;
            legCount = count;
            text = null;
            return true;
        }
    }

    /// <summary>Keeps its buffers between searches, so keep one for each thread.</summary>
    public sealed class Solver : Handle
    {
        readonly Route latest = new Route();
        byte[] textBytes;
        byte[] hintBytes = new byte[1024];
        Func<bool> saysStop;
        GCHandle self;

        public Solver() : base(waygrid_solver_destroy)
        {
            Require(waygrid_solver_create(out handle));
        }

        /// <summary>The cost of a best route, or null if there is none.</summary>
        public double? Cost(Grid grid, Query query) =>
            Found(waygrid_solver_cost(this, grid, query, out double cost)) ? cost : (double?)null;

        /// <summary>A best route, or null if there is none.</summary>
        public Route Route(Grid grid, Query query) =>
            latest.Find(this, grid, query) ? latest.Copy() : null;

        /// <summary>The same into a route of yours, which stays as it is with none.</summary>
        public bool Route(Grid grid, Query query, Route route) => route.Find(this, grid, query);

        /// <summary>A value for each cell, row by row. NaN is none.</summary>
        public void Field(Grid grid, Query query, string kind, double[] values) =>
            Require(waygrid_solver_field(this, grid, query, Bytes(kind, ref textBytes),
                                         values, Length(values)));

        /// <summary>The same in whole numbers: -1 is none, and int.MaxValue is infinite.</summary>
        public void Field(Grid grid, Query query, string kind, int[] values) =>
            Require(waygrid_solver_field_int32(this, grid, query, Bytes(kind, ref textBytes),
                                               values, Length(values)));

        /// <summary>Lowers each value to the least of any plus the cost of going there.</summary>
        public void Relax(Grid grid, Query query, double[] values) =>
            Require(waygrid_solver_relax(this, grid, query, values, Length(values)));

        /// <summary>Whether the runner could go straight from one centre to the other.</summary>
        public bool Visible(Grid grid, Query query, Cell from, Cell to)
        {
            Require(waygrid_solver_visible(this, grid, query, from.Row, from.Col,
                                           to.Row, to.Col, out bool visible));
            return visible;
        }

        /// <summary>These fill your array, replace it if it is short, and give the count.</summary>
        public int Smooth(Grid grid, Query query, Route route, ref Cell[] cells) =>
            Filled(waygrid_solver_smooth(this, grid, query, ref route.found, route.letters,
                ref First(cells), Length(cells), out UIntPtr count), ref cells, count)
                ? (int)count : Smooth(grid, query, route, ref cells);

        public int Reachable(Grid grid, Query query, ref Reached[] cells) =>
            Filled(waygrid_solver_reachable(this, grid, query, ref First(cells), Length(cells),
                                            out UIntPtr count), ref cells, count)
                ? (int)count : Reachable(grid, query, ref cells);

        public int Chokepoints(Grid grid, Query query, ref Chokepoint[] cells) =>
            Filled(waygrid_solver_chokepoints(this, grid, query, ref First(cells), Length(cells),
                                              out UIntPtr count), ref cells, count)
                ? (int)count : Chokepoints(grid, query, ref cells);

        /// <summary>Plays the moves from each start in turn.</summary>
        public Replay Check(Grid grid, Query query, string letters)
        {
            Require(waygrid_solver_check(this, grid, query, Bytes(letters, ref textBytes),
                                         out Replay replay));
            return replay;
        }

        /// <summary>A best way on after those moves, or null if there is none.</summary>
        public string Hint(Grid grid, Query query, Cell start, string letters)
        {
            Status status = waygrid_solver_hint(this, grid, query, start.Row, start.Col,
                Bytes(letters, ref textBytes), hintBytes, Length(hintBytes), out UIntPtr count);
            if (status == Status.NoRoute) return null;
            return Filled(status, ref hintBytes, count)
                ? Encoding.ASCII.GetString(hintBytes, 0, (int)count)
                : Hint(grid, query, start, letters);
        }

        /// <summary>A level designer's questions.</summary>
        public Report Report(Grid grid, Query query, out Budget[] budgets, out Cell[] stuck)
        {
            budgets = new Budget[64];
            stuck = new Cell[1024];
            while (true)
            {
                Status status = waygrid_solver_report(this, grid, query, out Report report,
                    ref First(budgets), Length(budgets), ref First(stuck), Length(stuck));
                if (status != Status.ShortBuffer) Require(status);
                Array.Resize(ref budgets, (int)report.BudgetCount);
                Array.Resize(ref stuck, (int)report.StuckCount);
                if (status == Status.Ok) return report;
            }
        }

        /// <summary>Later calls ask this often, and throw if it is true. Null is none.</summary>
        public void SetInterrupt(Func<bool> saysStop)
        {
            if (!self.IsAllocated) self = GCHandle.Alloc(this, GCHandleType.Weak);
            Require(waygrid_solver_set_interrupt(this, saysStop == null ? null : Asker,
                                                 GCHandle.ToIntPtr(self)));
            this.saysStop = saysStop;
        }

        static readonly Interrupt Asker = Ask;

        [MonoPInvokeCallback(typeof(Interrupt))]
        static int Ask(IntPtr solver)
        {
            try { return ((Solver)GCHandle.FromIntPtr(solver).Target).saysStop() ? 1 : 0; }
            catch (Exception thrown) { thrownByInterrupt = thrown; }
            return 1;
        }

        protected override bool ReleaseHandle()
        {
            if (self.IsAllocated) self.Free();
            return base.ReleaseHandle();
        }
    }

    // Ahead-of-time compilers know a callback by this attribute's name.
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    // It may not pass through the library, so it is thrown again once that has returned.
    [ThreadStatic] static Exception thrownByInterrupt;

    static void Require(Status status)
    {
        if (status == Status.Ok) return;
        Exception thrown = thrownByInterrupt;
        thrownByInterrupt = null;
        if (thrown != null) ExceptionDispatchInfo.Capture(thrown).Throw();
        throw new Error(status);
    }

    static bool Found(Status status)
    {
        if (status != Status.NoRoute) Require(status);
        return status == Status.Ok;
    }

    static UIntPtr Length(Array array) => (UIntPtr)(uint)(array?.Length ?? 0);

    // Structs go as a reference to the first, since Mono would copy an array of them both ways.
    static class Spare<T> { public static readonly T[] Items = new T[1]; }
    static ref T First<T>(T[] items) => ref (items?.Length > 0 ? items : Spare<T>.Items)[0];

    /// <summary>If not, the array was short. It is replaced, so call again.</summary>
    static bool Filled<T>(Status status, ref T[] items, UIntPtr count)
    {
        if (status == Status.ShortBuffer) items = new T[Roomy((long)count)];
        else Require(status);
        return status == Status.Ok;
    }

    static T[] Prefix<T>(T[] items, int count)
    {
        T[] copy = count == 0 ? Array.Empty<T>() : new T[count];
        Array.Copy(items, copy, count);
        return copy;
    }

    static int Roomy(long count) => checked((int)(count + count / 2 + 1));

    /// <summary>UTF-8 and a zero byte, in a buffer that is kept for the next text.</summary>
    static byte[] Bytes(string text, ref byte[] buffer)
    {
        if (text == null) return null;
        int most = 3 * text.Length + 32;  // With room for any number.
        if (buffer == null || buffer.Length < most) buffer = new byte[2 * most];
        int length = 0;
        for (; length < text.Length && text[length] < 0x80; ++length)
            buffer[length] = (byte)text[length];
        if (length < text.Length) length = Encoding.UTF8.GetBytes(text, 0, text.Length, buffer, 0);
        buffer[length] = 0;
        return buffer;
    }

    static string Text(IntPtr pointer)
    {
        int length = 0;
        while (Marshal.ReadByte(pointer, length) != 0) ++length;
        var bytes = new byte[length];
        Marshal.Copy(pointer, bytes, 0, length);
        return Encoding.UTF8.GetString(bytes);
    }

#if WAYGRID_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL))
    const string Library = "__Internal";  // The library is linked into the program.
#else
    const string Library = "waygrid_c";
#endif
    const CallingConvention C = CallingConvention.Cdecl;

    [UnmanagedFunctionPointer(C)]
    delegate int Interrupt(IntPtr context);

    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr waygrid_message();
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr waygrid_version();
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_create(int rows, int cols, out IntPtr grid);
    [DllImport(Library, CallingConvention = C)]
    static extern void waygrid_grid_destroy(IntPtr grid);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_set_terrain(Grid grid, int row, int col, int terrain);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_terrain(Grid grid, int row, int col, out int terrain);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_set_cost(Grid grid, int row, int col, int cost);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_cost(Grid grid, int row, int col, out int cost);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_set_puzzle(
        Grid grid, int row, int col, Puzzle kind, int letter);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_puzzle(
        Grid grid, int row, int col, out Puzzle kind, out int letter);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_load_terrain(Grid grid, byte[] terrain, UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_grid_load_costs(Grid grid, ushort[] costs, UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_query_create(out IntPtr query);
    [DllImport(Library, CallingConvention = C)]
    static extern void waygrid_query_destroy(IntPtr query);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_query_set(Query query, byte[] name, byte[] value);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_query_set_cells(
        Query query, byte[] name, ref Cell first, UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_create(out IntPtr solver);
    [DllImport(Library, CallingConvention = C)]
    static extern void waygrid_solver_destroy(IntPtr solver);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_cost(
        Solver solver, Grid grid, Query query, out double cost);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_route_with_legs(
        Solver solver, Grid grid, Query query, out FoundRoute route, [Out] byte[] letters,
        UIntPtr capacity, ref Cell legs, UIntPtr legCapacity, out UIntPtr legCount);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_field(
        Solver solver, Grid grid, Query query, byte[] kind, [Out] double[] values,
        UIntPtr capacity);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_field_int32(
        Solver solver, Grid grid, Query query, byte[] kind, [Out] int[] values, UIntPtr capacity);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_relax(
        Solver solver, Grid grid, Query query, [In, Out] double[] values, UIntPtr capacity);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_route_cells(
        ref FoundRoute route, byte[] letters, ref Cell legs, UIntPtr legCount, bool onlyTurns,
        ref Cell first, UIntPtr capacity, out UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_set_interrupt(
        Solver solver, Interrupt saysStop, IntPtr context);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_smooth(
        Solver solver, Grid grid, Query query, ref FoundRoute route, byte[] letters,
        ref Cell first, UIntPtr capacity, out UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_visible(
        Solver solver, Grid grid, Query query, int row, int col, int toRow, int toCol,
        out bool visible);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_reachable(
        Solver solver, Grid grid, Query query, ref Reached first, UIntPtr capacity,
        out UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_chokepoints(
        Solver solver, Grid grid, Query query, ref Chokepoint first, UIntPtr capacity,
        out UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_check(
        Solver solver, Grid grid, Query query, byte[] letters, out Replay replay);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_hint(
        Solver solver, Grid grid, Query query, int row, int col, byte[] letters, [Out] byte[] hint,
        UIntPtr capacity, out UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern Status waygrid_solver_report(
        Solver solver, Grid grid, Query query, out Report report, ref Budget budgets,
        UIntPtr budgetCapacity, ref Cell stuck, UIntPtr stuckCapacity);
}
