using System;
using System.Runtime.InteropServices;

static class Move {
    // On iOS, where plug-ins are linked statically, this is "__Internal".
    const string Library = "tic_tac_table";
    const int Bytes = 1 << 20, Win = 2;

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr tictac_new(int width, int height, int line, IntPtr memory, UIntPtr bytes);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern int tictac_best_move(IntPtr solver, ulong mine, ulong theirs);
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern int tictac_evaluate(IntPtr solver, ulong mine, ulong theirs, out int plies);

    static void Main() {
        // Not a managed array, which the collector may move.
        IntPtr memory = Marshal.AllocHGlobal(Bytes);
        IntPtr solver = tictac_new(6, 6, 4, memory, (UIntPtr)Bytes);
        ulong mine = 1UL << 14 | 1UL << 15, theirs = 1UL << 0 | 1UL << 1;
        int plies, square = tictac_best_move(solver, mine, theirs);
        if (tictac_evaluate(solver, mine, theirs, out plies) == Win)
            Console.WriteLine($"square {square} wins in {plies}");
        Marshal.FreeHGlobal(memory);
    }
}
