#if NETCOREAPP
using System;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

namespace Espalier
{
    internal static partial class Native
    {
        // Godot loads a game's assembly from memory, so .NET does not know to look for the library beside it.
        static Native()
        {
            AssemblyLoadContext.GetLoadContext(typeof(Native).Assembly).ResolvingUnmanagedDll += (assembly, name) =>
                name == Library
                    ? NativeLibrary.Load(System.IO.Path.Combine(AppContext.BaseDirectory, FileName))
                    : IntPtr.Zero;
        }

        private static string FileName =>
            RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "espalier.dll"
            : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "libespalier.dylib"
            : "libespalier.so";
    }
}
#endif
