using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Espalier
{
    internal sealed class GameHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        [Preserve]
        public GameHandle() : base(true) { }

        protected override bool ReleaseHandle()
        {
            Native.espalier_free(handle);
            return true;
        }
    }

    internal sealed class PlayerHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        [Preserve]
        public PlayerHandle() : base(true) { }

        protected override bool ReleaseHandle()
        {
            Native.espalier_player_free(handle);
            return true;
        }
    }

    // Unity's linker keeps whatever has an attribute of this name: here, constructors that only the marshaller calls.
    [AttributeUsage(AttributeTargets.Constructor)]
    internal sealed class PreserveAttribute : Attribute { }

    // The marshaller's own strings follow the code page on Windows.
    internal static unsafe class Utf8
    {
        [ThreadStatic] private static byte[] scratch;

        public static byte[] Copy(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        // Valid until this thread borrows again.
        public static byte[] Borrow(string text, string parameter)
        {
            if (text == null)
                throw new ArgumentNullException(parameter);
            int size = Encoding.UTF8.GetByteCount(text) + 1;
            if (scratch == null || scratch.Length < size)
                scratch = new byte[Math.Max(size, 256)];
            scratch[Encoding.UTF8.GetBytes(text, 0, text.Length, scratch, 0)] = 0;
            return scratch;
        }

        public static string Read(byte[] text) => Encoding.UTF8.GetString(text, 0, Array.IndexOf(text, (byte)0));

        public static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero)
                return null;
            int length = 0;
            while (((byte*)text)[length] != 0)
                ++length;
            return Encoding.UTF8.GetString((byte*)text, length);
        }

        // The owner must not be finalised while its text is read.
        public static string Read(IntPtr text, SafeHandle owner)
        {
            string read = Read(text);
            GC.KeepAlive(owner);
            return read;
        }

        public static bool Is(IntPtr text, string ascii)
        {
            for (int index = 0; index < ascii.Length; ++index)
            {
                if (((byte*)text)[index] != ascii[index])
                    return false;
            }
            return ((byte*)text)[ascii.Length] == 0;
        }
    }

    // The calls that write up to a capacity and return a count.
    internal static class Lists<T>
    {
        [ThreadStatic] private static T[] scratch;

        // The subject is handed on so that `call` need capture nothing, which would allocate.
        public static void Fill<TSubject>(List<T> list, TSubject subject, Func<TSubject, T[], int> call,
            string parameter)
        {
            if (list == null)
                throw new ArgumentNullException(nameof(list));
            scratch = scratch ?? new T[32];
            int count;
            while ((count = Checked.Count(call(subject, scratch), parameter)) > scratch.Length)
                scratch = new T[2 * count];
            list.Clear();
            for (int index = 0; index < count; ++index)
                list.Add(scratch[index]);
        }

        public static T[] Fetch(Func<T[], int> call, string parameter)
        {
            var list = new List<T>();
            Fill(list, call, (inner, items) => inner(items), parameter);
            return list.ToArray();
        }

        public static T[] Make(int count, Func<int, T> item)
        {
            var items = new T[count];
            for (int index = 0; index < count; ++index)
                items[index] = item(index);
            return items;
        }
    }

    // Turns the runtime's -1, NULL and false into exceptions, where only a wrong argument gives them.
    internal static class Checked
    {
        public static void That(bool succeeded, string parameter)
        {
            if (!succeeded)
                throw new ArgumentOutOfRangeException(parameter);
        }

        public static int Count(int count, string parameter)
        {
            That(count >= 0, parameter);
            return count;
        }

        public static string Text(IntPtr text, SafeHandle owner, string parameter)
        {
            That(text != IntPtr.Zero, parameter);
            return Utf8.Read(text, owner);
        }
    }
}
