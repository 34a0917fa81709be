// Hard plays itself on a board that is too large to solve, within 10 ms a move.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.InteropServices;

static class Deadline {
    // On iOS, where plug-ins are linked statically, this is "__Internal".
    const string Library = "tic_tac_table";
    const int Bytes = 1 << 23, Hard = 100;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate ulong Clock();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr tictac_new(int width, int height, int line, IntPtr memory, UIntPtr bytes);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern int tictac_set_max_time(IntPtr solver, ulong microseconds, Clock clock);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern int tictac_choose_move(IntPtr solver, ulong mine, ulong theirs, int level, uint random);

    // In Unity, mark this [AOT.MonoPInvokeCallback(typeof(Clock))].
    static ulong Microseconds() {
        return (ulong)(Stopwatch.GetTimestamp() * 1e6 / Stopwatch.Frequency);
    }

    // The solver keeps the pointer, so the collector must not take the delegate.
    static readonly Clock clock = Microseconds;

    static void Main() {
        IntPtr memory = Marshal.AllocHGlobal(Bytes);
        IntPtr solver = tictac_new(12, 5, 5, memory, (UIntPtr)Bytes);
        tictac_set_max_time(solver, 10000, clock);
        var random = new Random();
        var times = new List<ulong>();
        for (int game = 0; game < 10; game++) {
            ulong mine = 0, theirs = 0;
            for (;;) {
                ulong started = Microseconds();
                int square = tictac_choose_move(solver, mine, theirs, Hard, (uint)random.Next());
                if (square < 0) break;
                times.Add(Microseconds() - started);
                ulong moved = mine | 1UL << square;
                mine = theirs;
                theirs = moved;
            }
        }
        times.Sort();
        Console.WriteLine($"{times.Count} moves, 99% of them within {times[times.Count * 99 / 100]} microseconds");
        Marshal.FreeHGlobal(memory);
    }
}
